// What the table reports, so that memory and events can be worked out. Playouts have no watcher.
import type { Audience } from '../base/audience';
import type { JsonObject } from '../base/json';
import type { CardBits } from '../cards/card-bits';
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';
import type { AnyEvent } from '../definition/erased';

/**
 * One card's move from one place to another, or to the same one. Sorted piles have no positions.
 */
export interface CardMove {
  readonly card: Card;
  readonly from: Pile;
  readonly fromPosition: number;
  readonly wasFaceUp: boolean;
  readonly to: Pile;
  readonly toPosition: number;
  readonly isFaceUp: boolean;
}

/** Something that has just happened to cards. */
export interface Change {
  readonly moves: readonly CardMove[];
  /** True if cards left their positions, so that those above moved down or up. */
  readonly shifts: boolean;
  /** Who is shown the cards besides those who see either end. */
  readonly audience: Audience;
  /** The event's type and public fields. The cards go under `key`, and `places` follow them. */
  readonly announcement?: {
    readonly event: AnyEvent;
    readonly key: 'card' | 'cards';
    readonly places: JsonObject;
  };
}

/**
 * A fact that some of a pile's cards are in `among`: `atLeast` that many if it is given, or else
 * those at `positions`, or else all of them.
 */
export interface Telling {
  readonly pile: Pile;
  readonly among: CardBits;
  readonly atLeast: number | undefined;
  readonly positions: readonly number[] | undefined;
  readonly audience: Audience;
}

export interface Watcher {
  /** Called before the table does anything, as the rules may have changed who sees what. */
  look(): void;
  /** True if cards may go from one pile to the other with no report, as nobody needs one. */
  needsNoReport?(from: Pile, to: Pile): boolean;
  changed(change: Change): void;
  /** Each pile's cards have gone to the next, all at once. There is a change for each pile. */
  exchanged(piles: readonly Pile[], changes: readonly Change[]): void;
  heard(telling: Telling): void;
  /** With no pile, every card has been gathered into its deck, and the stock shuffled. */
  shuffled(pile: Pile | undefined): void;
  /** An event without cards. A secret's `value` is for `audience` alone. */
  emitted(event: AnyEvent, audience?: Audience): void;
}
