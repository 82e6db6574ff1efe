import { type PlainError, RuleError } from '../base/errors';
import { isObject } from '../base/json';
import type { Result } from '../base/result';
import type { Place } from '../cards/piles';
import type { BaseView } from '../definition/common';
import type { Frame, Game, GameTypes, TypesOf } from '../game/game';
import { captionsOf, labelsOf } from './captions';
import { checkList, find, lookUp, OPTION_KEYS, readOptions, refuse } from './checks';
import { createSpeakers, type Speakers } from './choose-words';
import { type DealtCard, dealLines } from './deal';
import { awaitedIn } from './default-words';
import type { GameDescription } from './description';
import type { Part } from './parts';
import type { AnyWords } from './speaker';
import { readSubject, type Subject } from './subject';
import type { Captions, Text, TextOptions } from './text';
import type { PartialWords } from './words';

type AnyEvent = GameTypes['event'] & {
  pile?: Place;
  card?: unknown;
  cards?: unknown;
  audience?: readonly number[];
};

/** A game whose `extras` have `labels` keeps their exact type. */
type Labelled<Extras> = Extras extends { readonly labels: unknown }
  ? Extras
  : Extras & { readonly labels: Readonly<Record<string, string>> };

function members(
  subject: Subject,
  { chosen, fallback, split }: Speakers,
): Omit<Text, keyof Captions> {
  const { say, words, cardWords } = chosen;
  const { language } = words;
  const { events, reveals } = subject.description;
  const ownEvents = { ...events, ...reveals };
  const common = language as unknown as Pick<AnyWords, 'events' | 'errors' | 'results'>;

  function readEvent(input: unknown): AnyEvent {
    if (isObject(input) && 'seenBy' in input) {
      refuse('event', 'shows hidden cards: pass the events of step through viewEvents first');
    }
    return subject.event('event', input);
  }

  function sentence(event: AnyEvent, view?: BaseView): string {
    if (event.type === 'dealt') return dealLines([event as AnyEvent & DealtCard], language, say)[0];
    if (event.type === 'ended') return ending(event as AnyEvent & Result);
    const own = find(words.events, event.type);
    if (own) return own(event, say, view);
    const isLibrarys = find(common.events, event.type) || /^(drew|shuffled)$/.test(event.type);
    if (!isLibrarys || find(ownEvents, event.type)) {
      return lookUp('event.type', fallback.words.events, event.type)(event, fallback.say, view);
    }
    if (event.type === 'drew') return language.drew(event as AnyEvent & DealtCard, say);
    if (event.type === 'shuffled') {
      return event.pile ? language.pileShuffled(event.pile, say) : language.shuffled;
    }
    const cards = event.cards ?? [event.card];
    const isForAll = view && event.audience?.length === view.options.players;
    const audience = isForAll && event.type !== 'secretSet' ? 'all' : event.audience;
    return common.events[event.type]({ ...event, cards, audience }, say);
  }

  function log(entries: readonly (AnyEvent | Frame)[]): string[] {
    const lines: string[] = [];
    let deal: DealtCard[] = [];
    for (const entry of checkList('entries', entries)) {
      const frame = isObject(entry) && 'type' in entry ? undefined : (entry as Frame | undefined);
      const event = readEvent(frame ? frame.event : entry);
      if (event.type === 'dealt') deal.push(event as AnyEvent & DealtCard);
      else {
        const view = frame && subject.view(frame.view);
        lines.push(...dealLines(deal, language, say), sentence(event, view));
        deal = [];
      }
    }
    return [...lines, ...dealLines(deal, language, say)];
  }

  function error(given: PlainError): string {
    if (!isObject(given) || typeof given.code !== 'string' || typeof given.message !== 'string') {
      refuse('error', 'must have a code and a message');
    }
    const own = find(words.errors, given.code) ?? find(common.errors, given.code);
    const message = own ?? find(fallback.words.errors, given.code);
    if (!message) return given.message;
    let cause: unknown;
    // Details have no schema, so only the message can find out that they are not what it needs.
    try {
      const text = isObject(given.details)
        ? message(given.details, own ? say : fallback.say)
        : undefined;
      if (typeof text === 'string') return text;
    } catch (thrown) {
      cause = thrown;
    }
    const misfit = new RuleError({
      code: 'invalid-argument',
      message: 'Invalid argument: error.details do not fit the code.',
      details: { field: 'error.details', problem: 'invalid' },
    });
    throw Object.assign(misfit, { cause });
  }

  function ending(result: Result): string {
    const own = find({ ...common.results, ...words.results }, result.reason);
    if (own) return own(result, say);
    return lookUp('result.reason', fallback.words.results, result.reason)(result, fallback.say);
  }

  function phase(name: string): string {
    return name === 'over' ? language.over : lookUp('phase', words.phases, name).name;
  }

  function status(input: BaseView): string {
    const view = subject.view(input);
    const players = view.activePlayers;
    if (view.result) return ending(view.result);
    if (players.length === 0) return phase(view.phase);
    const speaker = lookUp('phase', words.phases, view.phase).awaited ? chosen : fallback;
    const { awaited = awaitedIn(view, subject.description, fallback.say) } =
      speaker.words.phases[view.phase];
    return players.some((player) => player === (say.viewer ?? view.viewer))
      ? speaker.words.language.yourTurn(awaited, speaker.say)
      : speaker.words.language.waiting({ players, awaited }, speaker.say);
  }

  function action(input: GameTypes['action']): string {
    const valid = subject.action(input);
    const speaker = lookUp('action.type', words.actions, valid.type).label ? chosen : fallback;
    const { label, verb } = speaker.words.actions[valid.type];
    return label?.(valid, speaker.say) ?? verb;
  }

  const event = (input: AnyEvent): string => sentence(readEvent(input));
  // A result has the fields of the event that announces it.
  const result = (input: Result): string =>
    sentence(subject.event('result', { ...input, type: 'ended' }));

  function inParts<Input>(write: (input: Input) => string): (input: Input) => Part[] {
    return (input) => split(() => [write(input)])[0];
  }

  return {
    title: words.title,
    locale: language.locale,
    player: say.player,
    number: say.number,
    card(card) {
      const { face, name } = cardWords(card);
      return { face, name };
    },
    action,
    event,
    log,
    error,
    result,
    phase,
    status,
    parts: {
      action: inParts(action),
      event: inParts(event),
      log: (entries) => split(() => log(entries)),
      error: inParts(error),
      result: inParts(result),
      status: inParts(status),
    },
  };
}

function isOptions(given: unknown): boolean {
  return (
    isObject(given) &&
    !Array.isArray(given) &&
    Object.keys(given).every((key) => OPTION_KEYS.includes(key))
  );
}

/**
 * The text of a game, or of its description. With no `words` it is English, made from the names in
 * the schema. `words` replace any part of that, and may be a list with one entry for each language.
 * Make one text for a table and keep it. Throws `invalid-argument` if the words are another game's,
 * and `missing-polyfill` if the engine lacks a part of `Intl`.
 */
export function createText<G extends Game, Extras = unknown>(
  game: G | GameDescription<G>,
  words?: PartialWords<NoInfer<G>, Extras> | readonly PartialWords<NoInfer<G>, Extras>[],
  options?: TextOptions,
): Text<TypesOf<G>> & Labelled<Extras>;
/** The English text of a game that has no words of its own, as in `createText(game, { names })`. */
export function createText<G extends Game>(
  game: G | GameDescription<G>,
  options: TextOptions,
): Text<TypesOf<G>> & Labelled<unknown>;
export function createText(game: unknown, second?: unknown, third?: unknown): Text {
  const hasNoWords = third === undefined && isOptions(second);
  const [words, options = {}] = hasNoWords ? [undefined, second] : [second, third];
  const subject = readSubject(game);
  const speakers = createSpeakers(subject, words, readOptions(options));
  const { description } = subject;
  const extras = { ...speakers.fallback.extras, ...speakers.chosen.extras };
  const labelled = { ...extras, labels: labelsOf(description, speakers) };
  return { ...captionsOf(description, speakers), ...labelled, ...members(subject, speakers) };
}
