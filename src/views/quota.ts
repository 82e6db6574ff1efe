/** By the number of a hidden card, whether it is in the set. */
export type Flags = readonly boolean[];

/** At least `needed` of one pile's gaps are to hold cards of a set. */
export interface Quota {
  readonly gaps: readonly number[];
  readonly cards: Flags;
  readonly needed: number;
}
