// A value here is one key of an object or one item of a list, at any depth.
export const MAX_ACTION_VALUES = 2_000;
export const MAX_STACKED_CARDS = 100_000;
export const MAX_OPTION_VALUES = 120_000;
/** For a state or a view. Seven players fill it with some 25,000 rounds of a score sheet. */
export const MAX_STATE_VALUES = 1_000_000;
export const MAX_MATCH_ACTIONS = 1_000_000;
export const MAX_SAVE_LENGTH = 32_000_000;
export const MAX_SAVE_VALUES = 5_000_000;
/** Objects and lists, which take far more memory than other values. */
export const MAX_SAVE_CONTAINERS = 1_500_000;
