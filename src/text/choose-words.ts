// Picks a language from the words given, and fills in what they leave out with English.
import { isObject } from '../base/json';
import type { StandardCard } from '../cards/standard-deck';
import { type Company, find, refuse } from './checks';
import { defaultWords, namedCard, standardCardsOf } from './default-words';
import type { GameDescription } from './description';
import { createMarker, type Marker } from './parts';
import type { CardWords, Say } from './say';
import { type AnyWords, createSpeaker, type Speaker } from './speaker';
import type { Subject } from './subject';
import { mapValues, type Table, tableOf } from './tables';
import { isEnglish } from './values';

const TABLES = ['language', 'labels', 'phases', 'actions', 'events', 'errors', 'results'];
const HOOKS = ['card', 'extras'];

type GivenWords = Partial<Omit<AnyWords, 'card'>> & {
  readonly card?: (card: never, say: Say) => string | CardWords | undefined;
};

export interface Speakers {
  /** Speaks the language that was chosen, and may lack words. */
  readonly chosen: Speaker;
  /** Speaks English, and lacks none. It is the same speaker if English was chosen. */
  readonly fallback: Speaker;
  readonly split: Marker['split'];
}

function readWords(words: unknown, { id }: GameDescription): GivenWords {
  if (!isObject(words))
    refuse('words', "must be a game's words in one language, or a list of them");
  if (words.game === undefined) {
    const parts = ['game', 'title', ...HOOKS, ...TABLES];
    const stray = Object.keys(words).find((key) => !parts.includes(key));
    if (stray) refuse(`words.${stray}`, `is not one of ${parts.join(', ')}`, 'unknown');
  } else if (words.game !== id) {
    const rule = `are for another game than '${id}'; to reuse them, set their game`;
    refuse('words', rule, 'inconsistent');
  }
  for (const part of [...TABLES, ...HOOKS]) {
    const value = words[part];
    const isTable = TABLES.includes(part);
    if (value === undefined || (isTable ? isObject(value) : typeof value === 'function')) continue;
    refuse(`words.${part}`, isTable ? 'must be an object' : 'must be a function');
  }
  return words as GivenWords;
}

const inEnglish = ({ language }: GivenWords): boolean => !language || isEnglish(language);

/** The words for that very locale, or else for its language in any region. */
function wordsFor(locale: string, all: readonly GivenWords[]): GivenWords | undefined {
  const tags = all.map(({ language }) => (language?.locale ?? 'en').toLowerCase());
  const wanted = locale.toLowerCase();
  const sameLanguage = (tag: string): boolean => tag.split('-')[0] === wanted.split('-')[0];
  return all[tags.indexOf(wanted)] ?? all[tags.findIndex(sameLanguage)];
}

/** An entry that is `undefined` counts as left out. */
function merge<Entry extends object>(base: Entry | undefined, own: Entry | undefined): Entry {
  const given = Object.entries(own ?? {}).filter(([, value]) => value !== undefined);
  return { ...base, ...Object.fromEntries(given) } as Entry;
}

function mergeEntries<Entry extends object>(
  base: Table<Entry>,
  own: Table<Entry> = {},
): Table<Entry> {
  return tableOf(Object.keys({ ...base, ...own }), (key) => merge(find(base, key), find(own, key)));
}

function overlay(base: AnyWords, own: GivenWords, { piles }: GameDescription): AnyWords {
  const { language = base.language, title = base.title, labels = {}, extras } = own;
  // A pile is labelled by its name, and events know it by its zone.
  const zones = piles.map(({ name, zone }) => [zone, find(labels, name)]);
  return {
    language,
    title,
    extras,
    labels: merge<Table<string>>(merge({}, Object.fromEntries(zones)), labels),
    card(card, say) {
      const words = own.card?.(card as never, say) ?? base.card(card, say);
      if (typeof words !== 'string') return words;
      return isEnglish(language) ? namedCard(words) : { face: words, name: words, phrase: words };
    },
    phases: mergeEntries(base.phases, own.phases),
    actions: mergeEntries(base.actions, own.actions),
    events: merge(base.events, own.events),
    errors: merge(base.errors, own.errors),
    results: merge(base.results, own.results),
  };
}

export function createSpeakers(subject: Subject, words: unknown, company: Company): Speakers {
  const game = subject.description;
  const all = [words ?? []].flat().map((one) => readWords(one, game));
  const wanted = company.locale === undefined ? all[0] : wordsFor(company.locale, all);
  const ownEnglish = (wanted && inEnglish(wanted) ? wanted : all.find(inEnglish)) ?? {};

  const { min, max } = game.players;
  const players = min === max ? min : company.names.length || undefined;
  const defaults = defaultWords(game, players);
  const english = overlay({ ...defaults, errors: subject.errors }, ownEnglish, game);
  const { mention, split } = createMarker();
  const fallback = createSpeaker(subject, english, company, mention);
  if (!wanted?.language || inEnglish(wanted)) return { chosen: fallback, fallback, split };

  // Names are borrowed from English. Sentences are not: the fallback speaks those whole.
  const { language } = wanted;
  const standard = standardCardsOf(game);
  const borrowed: AnyWords = {
    ...english,
    card: (card) =>
      standard.has(card)
        ? language.standardCard(card as StandardCard)
        : { ...fallback.cardWords(card), phrase: fallback.cardWords(card).name },
    phases: mapValues(english.phases, ({ name }) => ({ name })),
    actions: mapValues(english.actions, ({ verb }) => ({ verb })),
    events: {},
    errors: {},
    results: {},
  };
  const chosen = createSpeaker(subject, overlay(borrowed, wanted, game), company, mention);
  return { chosen, fallback, split };
}
