import type { Random } from '../base/random';
import type { Card } from '../cards/cards';
import type { ActionIn, CardIn, Position } from './infer';
import type { Schema } from './schema';

/**
 * For each card of one of the state's piles, what it can be, going by what a player has been told,
 * or `null` if nothing has been told of it.
 */
export type CouldBe<C extends Card = Card> = (pile: readonly C[]) => (readonly C[] | null)[];

/** Optional advice for `searchBot`. It is only ever given sampled states, never the real one. */
export interface Hints<S extends Schema> {
  /**
   * A player's running score; higher is better. With it, a playout stops at the end of the round,
   * and is judged by the lead gained. `horizon` and `reward` come first.
   */
  score?(state: Position<S>, player: number): number;
  /** Whether one of the bot's legal actions deserves playouts. Default: all do. */
  promising?(state: Position<S>, action: ActionIn<S>): boolean;
  /** Whether a playout from `root` has gone far enough to be judged. Default: at the end. */
  horizon?(state: Position<S>, root: Position<S>): boolean;
  /** How well a playout went for `player`; higher is better. Default: their share of the win. */
  reward?(state: Position<S>, player: number, root: Position<S>): number;
  /** A quick, sensible, legal action for `player` in playouts. If none, a random one. */
  policy?(
    state: Position<S>,
    player: number,
    random: Random,
    couldBe: CouldBe<CardIn<S>>,
  ): ActionIn<S> | undefined;
  /** From 0 to 1: how well a sampled deal explains the others' play. Default: 1. */
  likelihood?(state: Position<S>, viewer: number): number;
  /** A policy from `train`, for bots to use at a table with these options. Default: none. */
  trained?(options: Position<S>['options']): object | undefined;
}
