// What a language says for every game.

import type { Card } from '../core/cards';
import type { ErrorDetails } from '../core/errors';
import type { StandardCard, Suit } from '../core/standard-deck';

/** A word's forms by `Intl.PluralRules` category. `other` stands in for any that is left out. */
export type PluralForms = Readonly<
  Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }
>;

/** The ways to show one card. */
export interface CardWords {
  /** Short, to print on the card: `10♥`. */
  readonly face: string;
  /** To read aloud: `ten of hearts`. */
  readonly name: string;
  /** The name as it stands in a sentence: `the ten of hearts`. */
  readonly phrase: string;
}

/** What a message builds its sentence with. Each member throws `invalid-argument` on bad input. */
export interface Say<C extends Card = Card> {
  /** A player's name. */
  player(seat: number): string;
  /** `Ana, Ben and Cy`. */
  players(seats: readonly number[]): string;
  /** `the ten of hearts`, or `a hidden card` for `null`. */
  card(card: C | null): string;
  /** `the ten of hearts and 2 hidden cards`. */
  cards(cards: readonly (C | null)[]): string;
  /** `10♥`. */
  face(card: C | null): string;
  /** An action type as an infinitive: `bid`. */
  verb(type: string): string;
  /** `12,345.6`, never rounded. */
  number(value: number): string;
  /** The form that goes with the number: `tricks`. */
  plural(value: number, forms: PluralForms): string;
  /** The number with its form: `2 tricks`. */
  count(value: number, forms: PluralForms): string;
  /** `a, b and c`. */
  and(items: readonly string[]): string;
  /** `a, b or c`. */
  or(items: readonly string[]): string;
}

type Message<Subject> = (subject: Subject, say: Say) => string;

/** The words that all games share, in one language. */
export interface Language {
  /** A BCP 47 tag, which sets the plurals, the lists and the numbers. */
  readonly locale: string;
  /** The name of a player who was given none. `number` counts from 1. */
  readonly player: Message<number>;
  /** A card that the viewer cannot see. */
  readonly hiddenCard: CardWords;
  /** Two or more of those, within a sentence. */
  readonly hiddenCards: Message<number>;
  /** The suits' names, for games with the standard deck. */
  readonly suits: Readonly<Record<Suit, string>>;
  /** A card of the standard deck. */
  readonly standardCard: (card: StandardCard) => CardWords;
  /** The name of the phase `'over'`. */
  readonly over: string;
  /** The status when the viewer may act. It is given the phase's `awaited`. */
  readonly yourTurn: Message<string>;
  /** The status when only others may act. */
  readonly waiting: Message<{ readonly players: readonly number[]; readonly awaited: string }>;
  /** The event `shuffled`. */
  readonly shuffled: string;
  /** A deal to one player, some of whose cards the viewer sees. */
  readonly dealt: Message<{ readonly player: number; readonly cards: readonly (Card | null)[] }>;
  /** A deal of `count` hidden cards to each of the players. */
  readonly dealtHidden: Message<{ readonly players: readonly number[]; readonly count: number }>;
  /** The event `drew`. */
  readonly drew: Message<{ readonly player: number; readonly card: Card | null }>;
  /** Every error that the library itself raises, from its `details`. */
  readonly errors: { readonly [Code in keyof ErrorDetails]: Message<ErrorDetails[Code]> };
}
