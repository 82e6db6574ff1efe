import type { ValueDescription } from 'tapete/text';

/** What a field holds, or what each item does if it is a list. */
export const itemOf = (value: ValueDescription): ValueDescription => value.item ?? value;
