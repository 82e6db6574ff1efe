// In most games, points are only a means to win. A player who is far behind near the end should
// gamble, and one who is far ahead should not.
import { oddsOf } from './policy/odds';

export interface Stakes {
  /** What a win is worth, in points of `score`. */
  readonly win: number;
  /** By how much one point raises the logarithm of a player's odds of winning. */
  readonly steepness: number;
}

export const NO_STAKES: Stakes = { win: 0, steepness: 0 };

/** By player: the share of the win to expect from these scores, while the game goes on. */
export function chancesToWin(scores: readonly number[], steepness: number): number[] {
  return oddsOf(scores, steepness);
}
