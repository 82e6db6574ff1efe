// What a message builds its sentence with.
import type { Card } from '../cards/cards';

/** A word's forms by `Intl.PluralRules` category. `other` stands in for any that is left out. */
export type PluralForms = Readonly<
  Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }
>;

/** A verb by its subject: `you` for the viewer, `youAll` (default: `other`) with others. */
export type VerbForms = PluralForms & { readonly you: string; readonly youAll?: string };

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
  /** The seat that is addressed as "you", if any. */
  readonly viewer?: number | undefined;
  /** A player's name, even the viewer's. */
  player(seat: number): string;
  /** `Ana, Ben and Cy`, or `nobody`. */
  players(seats: readonly number[]): string;
  /** A subject and its verb, to open a sentence: `Ana bids`, `You bid`, `You and Ben bid`. */
  does(who: number | readonly number[], verb: VerbForms): string;
  /** The same within a sentence: `you bid`. */
  clause(who: number | readonly number[], verb: VerbForms): string;
  /** A player after a preposition: `Ana`, or `you`. */
  whom(seat: number): string;
  /** `the ten of hearts`, or `a hidden card` for `null`. */
  card(card: C | null): string;
  /** `the ten of hearts and 2 hidden cards`. */
  cards(cards: readonly (C | null)[]): string;
  /** `10♥`. */
  face(card: C | null): string;
  /** An action type as an infinitive: `bid`. */
  verb(type: string): string;
  /** `12,345.6`, never rounded unless `format` asks for it. */
  number(value: number, format?: Intl.NumberFormatOptions): string;
  /** The form that goes with the number: `tricks`. */
  plural(value: number, forms: PluralForms): string;
  /** The number with its form: `2 tricks`. */
  count(value: number, forms: PluralForms): string;
  /** `a, b and c`. */
  and(items: readonly string[]): string;
  /** `a, b or c`. */
  or(items: readonly string[]): string;
  /** A small word in the form that suits what follows, and that: `ad Anna` for `a` and `Anna`. */
  before(word: string, next: string): string;
}

/** Any of a game's messages, without the game's types. */
export type Message = (subject: object, say: Say, view?: object) => string;
