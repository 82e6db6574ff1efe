import { type PlainError, RuleError } from '../base/errors';
import { isObject } from '../base/json';
import type { Result } from '../base/result';
import type { Place } from '../cards/piles';
import type { BaseView } from '../definition/common';
import type { Frame, Game, GameTypes, TypesOf } from '../game/game';
import { checkList, checkWords, find, lookUp, parse, readOptions, refuse } from './checks';
import { type DealtCard, dealLines } from './deal';
import type { Part } from './parts';
import { type AnyWords, createSpeaker, type Speaker } from './speaker';
import type { Text, TextOptions } from './text';
import type { Words } from './words';

type AnyEvent = GameTypes['event'] & { pile?: Place; card?: unknown; cards?: unknown };

function members(game: Game, words: AnyWords, { say, split, cardWords }: Speaker): Text {
  const { language } = words;
  const { schemas } = game;
  const common = language as unknown as Pick<AnyWords, 'events' | 'errors' | 'results'>;

  function readEvent(input: unknown): AnyEvent {
    if (isObject(input) && 'seenBy' in input) {
      refuse('event', 'shows hidden cards: pass the events of step through viewEvents first');
    }
    return parse('event', schemas.event, input);
  }

  function sentence(event: AnyEvent, view?: BaseView): string {
    if (event.type === 'dealt') return dealLines([event as AnyEvent & DealtCard], language, say)[0];
    if (event.type === 'ended') return ending(event as AnyEvent & Result);
    const own = find(words.events, event.type);
    if (own) return own(event, say, view);
    if (event.type === 'drew') return language.drew(event as AnyEvent & DealtCard, say);
    if (event.type === 'shuffled') {
      return event.pile ? language.pileShuffled(event.pile, say) : language.shuffled;
    }
    const cards = event.cards ?? [event.card];
    return lookUp('event.type', common.events, event.type)({ ...event, cards }, say);
  }

  function log(entries: readonly (AnyEvent | Frame)[]): string[] {
    const lines: string[] = [];
    let deal: DealtCard[] = [];
    for (const entry of checkList('entries', entries)) {
      const frame = isObject(entry) && 'type' in entry ? undefined : (entry as Frame | undefined);
      const event = readEvent(frame ? frame.event : entry);
      if (event.type === 'dealt') deal.push(event as AnyEvent & DealtCard);
      else {
        const view = frame && parse('view', schemas.view, frame.view);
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
    const message = find(words.errors, given.code) ?? find(common.errors, given.code);
    if (!message) return given.message;
    let cause: unknown;
    // Details have no schema, so only the message can find out that they are not what it needs.
    try {
      const text = isObject(given.details) ? message(given.details, say) : undefined;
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
    const endings = { ...common.results, ...words.results };
    return lookUp('result.reason', endings, result.reason)(result, say);
  }

  function phase(name: string): string {
    return name === 'over' ? language.over : lookUp('phase', words.phases, name).name;
  }

  function status(input: BaseView): string {
    const view = parse('view', schemas.view, input);
    const players = view.activePlayers;
    if (view.result) return ending(view.result);
    if (players.length === 0) return phase(view.phase);
    const { awaited } = lookUp('phase', words.phases, view.phase);
    return players.some((player) => player === (say.viewer ?? view.viewer))
      ? language.yourTurn(awaited, say)
      : language.waiting({ players, awaited }, say);
  }

  function action(input: GameTypes['action']): string {
    const valid = parse('action', schemas.action, input);
    return lookUp('action.type', words.actions, valid.type).label(valid, say);
  }

  const event = (input: AnyEvent): string => sentence(readEvent(input));
  // A result has the fields of the event that announces it.
  const result = (input: Result): string =>
    sentence(parse('result', schemas.event, { ...input, type: 'ended' }));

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

/**
 * The text of a game in the language of `words`, as in `createText(knock, knockEs, { names })`.
 * Make one for a table and keep it. Throws `invalid-argument` if the words are another game's,
 * and `missing-polyfill` if the engine lacks a part of `Intl`.
 */
export function createText<G extends Game, Extras = unknown>(
  game: G,
  words: Words<NoInfer<G>, Extras>,
  options: TextOptions = {},
): Text<TypesOf<G>> & Extras {
  checkWords(game, words);
  const anyWords = words as unknown as AnyWords;
  const speaker = createSpeaker(game, anyWords, readOptions(options));
  return { ...speaker.extras, ...members(game, anyWords, speaker) } as Text<TypesOf<G>> & Extras;
}
