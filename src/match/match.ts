import type { Seed } from '../base/keys';
import type { StackedShuffle } from '../definition/common';
import type { GameTypes, State } from '../game/game';
import type { History } from './history';

export interface Checkpoint<T extends GameTypes = GameTypes> {
  readonly moves: number;
  readonly state: State<T>;
  readonly check: number;
}

/** Checksums, by which a stored match shows damage, and a replay shows that the rules have changed. */
export interface Checks {
  /** The game's own fields and piles when the match began. `outcomes` leaves out any added since. */
  readonly fields: readonly string[];
  /** A few characters for the table after the deal and after each action, in pages. */
  readonly outcomes: readonly string[];
  readonly history: number;
  readonly state: number;
  readonly whole: number;
}

/** A game with its history: one plain, frozen JSON document, for the host alone. */
export interface Match<T extends GameTypes = GameTypes> {
  /** The version of this document's layout. */
  readonly format: number;
  readonly game: T['id'];
  readonly version: number;
  /** The deck that it needs, in a game that names its decks. */
  readonly deckName?: string;
  /** With defaults filled in, and without `seed` or `stack`. */
  readonly options: T['options'];
  readonly seed: Seed;
  readonly stack: readonly StackedShuffle<T['card']>[];
  /** It rises with every action, rewind and concession. */
  readonly revision: number;
  /** The revision of the opening deal: 1, except in a rematch. */
  readonly opened: number;
  /** Actions so far. */
  readonly moves: number;
  readonly state: State<T>;
  /** The actions so far, in pages: `history.flat()` lists them. */
  readonly history: History<T>;
  /** The revision that the latest rewind made, or 0. */
  readonly rewound: number;
  /** The player who ended it by conceding, or `null`. */
  readonly conceded: number | null;
  /** By player: the revision since which they have been due to act, or `null` if they are not. */
  readonly waitingSince: readonly (number | null)[];
  /** A few recent states, from which `feed` replays. */
  readonly checkpoints: readonly Checkpoint<T>[];
  readonly checks: Checks;
}

/** How many actions back `feed` can give frames for. */
export const FEED_WINDOW = 20;

/** The moves at which a match keeps a state: one to cover the window, and the last but one. */
export function checkpointMoves(moves: number): number[] {
  const latest = moves - (moves % FEED_WINDOW);
  const wanted = new Set([latest - FEED_WINDOW, latest, moves - 1]);
  return [...wanted].filter((at) => at >= 0 && at < moves);
}
