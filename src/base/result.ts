/** How a game ended. */
export interface Result<Reason extends string = string> {
  /**
   * The seats that won, ascending, or none. Go by these, since a higher score need not be better.
   */
  readonly winners: readonly number[];
  /** By player. */
  readonly scores: readonly number[];
  readonly reason: Reason;
}

/** The total of some numbers, or of each item's `worth`. */
export function sum(numbers: readonly number[]): number;
export function sum<Item>(items: readonly Item[], worth: (item: Item) => number): number;
export function sum(items: readonly unknown[], worth: (item: unknown) => number = Number): number {
  let total = 0;
  for (let index = 0; index < items.length; index++) total += worth(items[index]);
  return total;
}

/** A player's part of the win, from 0 to 1. */
export function winShare({ winners }: Result, player: number): number {
  return winners.includes(player) ? 1 / winners.length : 0;
}
