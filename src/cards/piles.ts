import type { Card } from './cards';

/** A pile, as a game declares it. */
export interface PileDefinition {
  /** One pile for each player. Default: one for the table. */
  readonly per?: 'player';
  /** A numbered row of that many piles, for the table or for each player. Default: a single one. */
  readonly row?: number | ((options: never) => number);
  /**
   * Who sees its cards. `'others'` is all but its owner, and `'rule'` leaves it to `rules.sees`.
   * Default: its owner, or nobody if it has none.
   */
  readonly seenBy?: 'all' | 'owner' | 'others' | 'nobody' | 'rule';
  /** Kept from low to high, like a hand, so that a card has no position. Default: only hands. */
  readonly sorted?: boolean;
  /** Its cards can be turned face up one by one, which `state.faceUp` records. Default: false. */
  readonly turnable?: boolean;
  /** Its name in a `Place`. Default: its own, and `'hand'` for the hands. */
  readonly zone?: string;
  /** Makes it a deck apart from the stock: `table.shuffle()` gathers these cards here. */
  readonly deck?: readonly Card[];
  /** With `false`, views do not show what is remembered of it, so players must count for themselves. */
  readonly remembered?: boolean;
}

/** A pile, as events and views name it. */
export interface Place<Zone extends string = string> {
  readonly zone: Zone;
  /** Whose, unless the pile is the table's. */
  readonly player?: number | undefined;
  /** Which one of a row. */
  readonly index?: number | undefined;
  /**
   * In an event, for an ordered pile: the position of each card, from 0 at the bottom. Absent when
   * the cards are simply the top ones.
   */
  readonly positions?: readonly number[] | undefined;
}

/** A card that a viewer does not see, but has been able to follow. */
export interface Remembered<C extends Card = Card, Zone extends string = string> {
  readonly card: C;
  /** The piles where it may be. With just one, it is there for certain. */
  readonly places: readonly Place<Zone>[];
  /** Its position in that one pile, if the pile is ordered and they know it. */
  readonly position?: number | undefined;
}

/** Something that a viewer has been told of a pile, as far as it still holds. */
export interface ToldFact<C extends Card = Card, Zone extends string = string> {
  readonly place: Place<Zone>;
  /** Each kind of card once, from low to high. Some of them may be known to lie elsewhere. */
  readonly among: readonly C[];
  /** At least this many of the pile's cards, shown or hidden, are among those. */
  readonly atLeast: number;
  /** Which cards they are, if the pile is ordered and the viewer knows. */
  readonly positions?: readonly number[] | undefined;
}

/** The facts of one pile, as a state holds them. */
export interface PackedFacts {
  readonly place: Place;
  /** A bit for each seat that has them, and then one for a spectator. */
  readonly viewers: number;
  /** The bits of each fact's `among`, one fact after another. */
  readonly sets: readonly number[];
  /** Each fact's `atLeast`. */
  readonly counts: readonly number[];
  /** The `positions` of each fact that has any. Those facts come first. */
  readonly positions: readonly (readonly number[])[];
}
