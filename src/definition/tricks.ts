// What the author of a trick-taking game writes, and what the library hands back.
import type * as z from 'zod/mini';
import type { Card } from '../cards/cards';
import type { StandardCard, Suit } from '../cards/standard-deck';
import type { CardIn, DetailsIn, PhaseIn, Position } from './infer';
import type { Refusal } from './rules';
import type { Schema } from './schema';
import type { Table } from './table';

/** Cards from low to high. Those in an inner list are equal. Among equals, the first played wins. */
export type Ranking<C extends Card = Card> = readonly (C | readonly C[])[];

/** How cards follow and beat one another. It lists every card of the deck, and may list others. */
export interface TrickOrder<C extends Card = Card> {
  /** The cards of each suit. One that is also among `trumps` is a trump, and not of this suit. */
  readonly suits: readonly Ranking<C>[];
  /** They are a suit of their own, which beats all others. Default: none. */
  readonly trumps?: Ranking<C>;
  /** Cards that lose to any other, such as a fool. If one is led, the next card sets the suit. */
  readonly suitless?: readonly C[];
}

/** A card in a trick, with the seat whose hand it came from. */
export interface Play<C extends Card = Card> {
  readonly player: number;
  readonly card: C;
}

/** The trick on the table, as the player on turn finds it. */
export interface Trick<C extends Card = Card> {
  /** The cards so far, from the lead. */
  readonly plays: readonly Play<C>[];
  /** The best of them, or `null` before the lead. */
  readonly winning: Play<C> | null;
  /** Whether that was played by the team of the player on turn. */
  readonly partnerIsWinning: boolean;
  /** How many are still to play to it, counting the player on turn. */
  readonly cardsToCome: number;
  /** Whether the card is a trump. */
  isTrump(card: C): boolean;
  /** Whether the card is of the suit that was led. */
  follows(card: C): boolean;
  /** Whether the card would be the best so far. */
  wouldWin(card: C): boolean;
  /** The cards of this one's suit in play, from low to high. For a trump, they are the trumps. */
  suitWith(card: C): readonly C[];
}

/** A trick that has just been taken. */
export interface WonTrick<C extends Card = Card> {
  /** The player who took it. */
  readonly winner: number;
  /** The winner's team, by `teamOf`. */
  readonly team: number;
  /** Its cards, from the lead. */
  readonly plays: readonly Play<C>[];
}

/** The codes of the errors that need no details. */
type BareCode<S extends Schema> = {
  [Code in keyof DetailsIn<S>]: Record<never, never> extends DetailsIn<S>[Code] ? Code : never;
}[keyof DetailsIn<S>];

type DutyCards<S extends Schema> =
  | readonly CardIn<S>[]
  | ((card: CardIn<S>, trick: Trick<CardIn<S>>, state: Position<S>) => boolean);

/**
 * Cards that a player must `play`, or must `lead`, if they can. A duty narrows the cards that earlier
 * ones have left, unless that would leave none. Its functions read only public facts.
 */
export type Duty<S extends Schema> = {
  /** Whether the duty applies now. Default: always. */
  readonly when?: (state: Position<S>, trick: Trick<CardIn<S>>) => boolean;
  /** The error for a card that shirks the duty: its code, or a function that also gives details. */
  readonly otherwise: BareCode<S> | ((state: Position<S>, trick: Trick<CardIn<S>>) => Refusal<S>);
} & (
  | {
      /**
       * A list of cards, a test, or one of four names, which bind only once a suit has been led:
       * - `'suit-led'`: a card of that suit;
       * - `'trump'`: any trump;
       * - `'higher-trump'`: a trump above any in the trick;
       * - `'higher-card'`: any card that would be the best so far.
       */
      readonly play: 'suit-led' | 'trump' | 'higher-trump' | 'higher-card' | DutyCards<S>;
      readonly lead?: never;
    }
  | {
      /** A list of cards or a test, which binds only the player who leads to a trick. */
      readonly lead: DutyCards<S>;
      readonly play?: never;
    }
);

/** What `trickPlay` needs of a schema: a pile for the trick, and the two events that it emits. */
export interface TrickSchema extends Schema {
  readonly piles: Schema['piles'] & { readonly trick: { readonly seenBy: 'all' } };
  readonly events: Schema['events'] & {
    readonly played: Record<'player' | 'card', z.core.$ZodType>;
    readonly trickWon: Record<'player' | 'cards', z.core.$ZodType>;
  };
}

/** What decides the order of the cards: most often a suit, but it may be the name of a contract. */
export type Trump = string | number | null;

/** The rules of a game's tricks. Only `played` and `won` may change the state. */
export interface TrickRules<S extends Schema, T extends Trump = Suit | null> {
  /** The phase in which tricks are played. */
  readonly phase: PhaseIn<S>;
  /** What a player must play, the strongest duty first. */
  readonly duties: readonly Duty<S>[];
  /** Cards that may be played whatever the duties, and never count as a way to meet one. */
  readonly exempt?: readonly CardIn<S>[];
  /** Rules out a card, and says why. The duties then choose among the cards that are left. */
  refuse?(state: Position<S>, play: Play<CardIn<S>>): Refusal<S> | undefined;
  /** What is trumps now, from public facts. Default: `null`. */
  trump?(state: Position<S>): T;
  /** The order of the cards. It is asked once for each trump. Default: `standardOrder({ trump })`. */
  order?(trump: T): TrickOrder<CardIn<S> | StandardCard>;
  /** Who takes a full trick, where the order alone does not decide. Default: `trick.winning`'s player. */
  winner?(state: Position<S>, trick: Trick<CardIn<S>>): number;
  /**
   * A number for the player's team, from public facts. If it reads only the options, partners also
   * lose together when one concedes. Default: their seat.
   */
  teamOf?(state: Position<S>, player: number): number;
  /** Whether the player is skipped, from public facts. It may change only between tricks. */
  sitsOut?(state: Position<S>, player: number): boolean;
  /** The pile that a trick goes to. */
  takenTo(state: Position<S>, winner: number): readonly CardIn<S>[];
  /** Called as each card is played, just before it leaves the hand. */
  played?(state: Position<S>, play: Play<CardIn<S>>, table: Table<S>): void;
  /** Called once the trick has been taken away, with the winner on turn. */
  won(state: Position<S>, trick: WonTrick<CardIn<S>>, table: Table<S>): void;
}
