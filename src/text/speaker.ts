// Binds a game, its words and the players' names into the `say` that messages are given.
import type { Card } from '../core/cards';
import type { Game } from '../core/game';
import { checkList, lookUp, parse, refuse } from './checks';
import { createGrammar } from './grammar';
import type { CardWords, Language, Say } from './language';

type Table<Entry> = Readonly<Record<string, Entry>>;
type Message = (subject: object, say: Say, view?: object) => string;

/** `Words` without the game's types. */
export interface AnyWords {
  readonly language: Language;
  readonly title: string;
  readonly card: (card: Card, say: Say) => CardWords;
  readonly phases: Table<{ readonly name: string; readonly awaited: string }>;
  readonly actions: Table<{ readonly verb: string; readonly label: Message }>;
  readonly events: Table<Message>;
  readonly errors: Table<Message>;
  readonly results: Table<Message>;
  readonly extras?: (say: Say) => object;
}

export interface Speaker {
  readonly say: Say;
  readonly extras: object | undefined;
  cardWords(card: Card | null): CardWords;
}

export function createSpeaker(
  game: Game,
  words: AnyWords,
  names: readonly (string | undefined)[],
): Speaker {
  const { language } = words;
  const grammar = createGrammar(language.locale);
  const known = new Map<Card, CardWords>();

  function cardWords(card: Card | null): CardWords {
    if (card === null) return language.hiddenCard;
    let found = known.get(card);
    if (!found) {
      // A game has no schema for a card alone, but every game can deal one.
      const places = { from: { zone: 'stock' }, to: { zone: 'hand' } };
      parse('card', game.schemas.event, { type: 'dealt', player: 0, card, ...places });
      found = words.card(card, say);
      known.set(card, found);
    }
    return found;
  }

  function player(seat: number): string {
    if (!Number.isSafeInteger(seat) || seat < 0) refuse('player', 'must be a seat number');
    return names[seat] ?? language.player(seat + 1, say);
  }

  function cards(given: readonly (Card | null)[]): string {
    const shown = checkList('cards', given).filter((card) => card !== null);
    const phrases = shown.map(say.card);
    const hidden = given.length - shown.length;
    if (hidden > 0) phrases.push(hidden === 1 ? say.card(null) : language.hiddenCards(hidden, say));
    return grammar.and(phrases);
  }

  const say: Say & { readonly game: Game } = {
    ...grammar,
    game,
    player,
    players: (seats) => grammar.and(checkList('players', seats).map(player)),
    card: (card) => cardWords(card).phrase,
    cards,
    face: (card) => cardWords(card).face,
    verb: (type) => lookUp('action.type', words.actions, type).verb,
  };
  const extras = words.extras?.(say);
  Object.assign(say, extras);
  return { say, extras, cardWords };
}
