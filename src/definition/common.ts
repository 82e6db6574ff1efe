// What the options, actions and views of all games share.
import type { Seed } from '../base/keys';
import type { Result } from '../base/result';
import type { Viewer } from '../base/seats';
import type { Card } from '../cards/cards';
import type { Remembered, ToldFact } from '../cards/piles';

/**
 * One chosen shuffle: its top cards, top first, with `null` for a card left to chance; or, by
 * player, cards that the player is to be dealt from it.
 */
export type StackedShuffle<C extends Card = Card> =
  readonly (C | null)[] | { readonly hands: readonly (readonly C[])[] };

/** The options that every game has. */
export interface CommonOptions<C extends Card = Card> {
  /** How many play. */
  readonly players: number;
  /**
   * Fixes every deal. Default: 256 random bits. A short seed can be guessed from one hand, so
   * leave it out in live play.
   */
  readonly seed?: Seed | undefined;
  /** `stack[k]` chooses cards of shuffle k. At most 10,000 shuffles and 100,000 cards in all. */
  readonly stack?: readonly StackedShuffle<C>[] | undefined;
}

/** What every action has. */
export interface BaseAction {
  readonly type: string;
  readonly player: number;
}

/** One way to go on with an action: set the field to, or append to it, one of these values. */
export type NextChoice =
  | { readonly field: string; readonly values: readonly unknown[] }
  | {
      readonly field: string;
      readonly min: number;
      readonly max: number;
      /** The values are `min`, `min + step` and so on. It is left out when it is 1. */
      readonly step?: number;
    };

/** What every view has. */
export interface BaseView<
  Id extends string = string,
  Options = { players: number },
  Phase extends string = string,
  C extends Card = Card,
  Action = BaseAction,
  Ending = Result,
> {
  /** The game's `id`. */
  readonly game: Id;
  readonly viewer: Viewer;
  /** With defaults filled in, and never `seed` or `stack`. */
  readonly options: Readonly<Options>;
  /** Actions applied so far. */
  readonly moves: number;
  readonly phase: Phase | 'over';
  /** The seat that play has reached. To know who is awaited, read `activePlayers`. */
  readonly turn: number;
  readonly activePlayers: readonly number[];
  /** The viewer's, optional ones included. */
  readonly legalActions: readonly Action[];
  /** True when there are too many to list, and `legalActions` has only some: use `nextChoices`. */
  readonly moreActions: boolean;
  readonly result: Ending | null;
  /** By player: the cards that the viewer sees or remembers there, and `null` for each other. */
  readonly hands: readonly (readonly (C | null)[])[];
  /** The top card is last. */
  readonly stock: readonly (C | null)[];
  readonly stockCount: number;
  /** The cards that the viewer has followed out of sight. Any other card in a pile is seen. */
  readonly remembered: readonly Remembered<C>[];
  /** What `table.tell` has told the viewer, as far as it still holds. Absent if that is nothing. */
  readonly toldFacts?: readonly ToldFact<C>[] | undefined;
}
