/** How a game ended. */
export interface Result<Reason extends string = string> {
  /** Ascending, and final: a higher score need not be better. Empty if nobody wins. */
  readonly winners: readonly number[];
  /** By player. */
  readonly scores: readonly number[];
  readonly reason: Reason;
}

/** A player's part of the win, from 0 to 1. */
export function winShare({ winners }: Result, player: number): number {
  return winners.includes(player) ? 1 / winners.length : 0;
}
