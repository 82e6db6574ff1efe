// What a language says for every game.

import type { ErrorDetails } from '../base/errors';
import type { Result } from '../base/result';
import type { Card } from '../cards/cards';
import type { Place } from '../cards/piles';
import type { StandardCard, Suit } from '../cards/standard-deck';
import type { CardWords, Say } from './say';

type Message<Subject> = (subject: Subject, say: Say) => string;
type Cards = { readonly cards: readonly (Card | null)[] };
type Secret = { readonly name: string; readonly player: number; readonly value: unknown };
type Shown = { readonly audience: readonly number[] | 'all' };

/** What a language is told of each event that any game may have. One card comes as a list too. */
export interface LibraryEvents {
  conceded: { readonly player: number };
  moved: Cards & { readonly from: Place; readonly to: Place };
  swapped: { readonly from: Place; readonly to: Place };
  revealed: Cards & Shown & { readonly at: Place };
  turnedUp: Cards & { readonly at: Place };
  /** Its `audience` is empty when the secret is cleared. */
  secretSet: Secret & Partial<Shown>;
  secretRevealed: Secret & Shown;
}

/** The words that all games share, in one language. */
export interface Language {
  /** A BCP 47 tag, which sets the plurals, the lists and the numbers. */
  readonly locale: string;
  /** The name of a player who was given none. `number` counts from 1. */
  readonly player: Message<number>;
  /** The viewer as a subject and after a preposition. `implied`: alone, the verb is enough. */
  readonly you: { readonly subject: string; readonly object: string; readonly implied?: boolean };
  /** An empty list of players. */
  readonly nobody: string;
  /** A small word's form before `next`, for lists and `say.before`. Default: it never changes. */
  readonly euphony?: (word: string, next: string) => string;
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
  /** The same, when only one pile is shuffled. */
  readonly pileShuffled: Message<Place>;
  /** A deal to one player, some of whose cards the viewer sees. */
  readonly dealt: Message<{ readonly player: number; readonly cards: readonly (Card | null)[] }>;
  /** A deal of `count` hidden cards to each of the players. */
  readonly dealtHidden: Message<{ readonly players: readonly number[]; readonly count: number }>;
  /** The event `drew`. */
  readonly drew: Message<{ readonly player: number; readonly card: Card | null }>;
  /** The library's other events. A game's words may have their own for any of them. */
  readonly events: { readonly [Type in keyof LibraryEvents]: Message<LibraryEvents[Type]> };
  /** The ending that every game has. */
  readonly results: { readonly conceded: Message<Result> };
  /** Every error that the library itself raises, from its `details`. */
  readonly errors: { readonly [Code in keyof ErrorDetails]: Message<ErrorDetails[Code]> };
}
