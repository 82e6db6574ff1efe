// Binds a game, its words and the players' names into the `say` that messages are given.
import type { Card } from '../cards/cards';
import { type Company, checkList, checkSeat, lookUp, refuse } from './checks';
import { createGrammar } from './grammar';
import type { Language } from './language';
import type { Marker } from './parts';
import type { CardWords, Message, Say, VerbForms } from './say';
import type { Subject } from './subject';
import type { Table } from './tables';

/** `Words` without the game's types. */
export interface AnyWords {
  readonly language: Language;
  readonly title: string;
  readonly labels: Table<string>;
  readonly card: (card: Card, say: Say) => CardWords;
  readonly phases: Table<{ readonly name: string; readonly awaited?: string }>;
  readonly actions: Table<{ readonly verb: string; readonly label?: Message }>;
  readonly events: Table<Message>;
  readonly errors: Table<Message>;
  readonly results: Table<Message>;
  readonly extras?: ((say: Say) => object) | undefined;
}

export interface Speaker {
  readonly say: Say;
  readonly extras: object | undefined;
  readonly words: AnyWords;
  /** The labels that the author wrote, in the words or in their `extras`. */
  readonly labels: Table<string>;
  cardWords(card: Card | null): CardWords;
}

export function createSpeaker(
  { description, data }: Subject,
  words: AnyWords,
  { names, viewer }: Company,
  mention: Marker['mention'],
): Speaker {
  const { language } = words;
  const grammar = createGrammar(language);
  const deck = new Set(description.cards);
  const known = new Map<Card, CardWords>();

  function cardWords(card: Card | null): CardWords {
    if (card === null) return language.hiddenCard;
    let found = known.get(card);
    if (!found) {
      if (!deck.has(card)) refuse('card', 'does not belong to this game');
      found = words.card(card, say);
      known.set(card, found);
    }
    return found;
  }

  function player(seat: number): string {
    const text = names[checkSeat('player', seat)] ?? language.player(seat + 1, say);
    return mention({ type: 'player', player: seat, text });
  }

  const you = (player: number, text: string): string => mention({ type: 'player', player, text });
  const capitalise = (word: string): string =>
    word.charAt(0).toLocaleUpperCase(language.locale) + word.slice(1);

  /** `open` is given the first word, unless that is a name: names stay as they are. */
  function clause(
    who: number | readonly number[],
    verb: VerbForms,
    open: typeof capitalise,
  ): string {
    const seats = typeof who === 'number' ? [who] : checkList('players', who);
    if (seats.length === 0) return `${open(language.nobody)} ${grammar.plural(1, verb)}`;
    const others = seats.filter((seat) => seat !== viewer).map(player);
    if (viewer === undefined || others.length === seats.length) {
      return `${grammar.and(others)} ${grammar.plural(others.length, verb)}`;
    }
    const subject = grammar.and([you(viewer, open(language.you.subject)), ...others]);
    if (others.length > 0) return `${subject} ${verb.youAll ?? verb.other}`;
    return language.you.implied ? open(verb.you) : `${subject} ${verb.you}`;
  }

  function cards(given: readonly (Card | null)[]): string {
    const shown = checkList('cards', given).filter((card) => card !== null);
    const phrases = shown.map(say.card);
    const hidden = given.length - shown.length;
    if (hidden > 0) phrases.push(hidden === 1 ? say.card(null) : language.hiddenCards(hidden, say));
    return grammar.and(phrases);
  }

  const say: Say & { readonly game: object } = {
    ...grammar,
    game: data,
    viewer,
    player,
    players: (seats) => grammar.and(checkList('players', seats).map(player)) || language.nobody,
    does: (who, verb) => clause(who, verb, capitalise),
    clause: (who, verb) => clause(who, verb, (word) => word),
    whom: (seat) =>
      checkSeat('player', seat) === viewer ? you(seat, language.you.object) : player(seat),
    card: (card) => mention({ type: 'card', card, text: cardWords(card).phrase }),
    cards,
    face: (card) => mention({ type: 'card', card, text: cardWords(card).face }),
    verb: (type) => lookUp('action.type', words.actions, type).verb,
  };
  const extras = words.extras?.(say);
  const labels = { ...(extras as Partial<AnyWords> | undefined)?.labels, ...words.labels };
  Object.assign(say, extras, { labels });
  return { say, extras, words, labels, cardWords };
}
