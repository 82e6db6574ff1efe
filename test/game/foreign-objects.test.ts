// Stores hand the library proxies and drafts, and databases hand back JSON with parts dropped.
import { types } from 'node:util';
import { createDraft, finishDraft } from 'immer';
import * as tapete from 'tapete';
import { playBots, randomBot, searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { createTrumps, trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { thrown } from '../support/errors';

const json = (value) => JSON.parse(JSON.stringify(value));
const isObject = (value) => typeof value === 'object' && value !== null;

/** Every object in a value. A proxy is not looked into. */
function objectsIn(value) {
  if (!isObject(value)) return [];
  return types.isProxy(value) ? [value] : [value, ...Object.values(value).flatMap(objectsIn)];
}

/** As Vue's `reactive`: a proxy of the object, and of each object read from it. */
function reactive(value) {
  if (!isObject(value) || Object.isFrozen(value)) return value;
  return new Proxy(value, { get: (target, key) => reactive(target[key]) });
}

function callsOf(game) {
  const options = { players: 3, seed: 1, stack: [[game.definition.schema.cards[5]]] };
  const opened = tapete.createMatch(game, options);
  const bot = randomBot(game, { seed: 1 });
  const first = game.defaultAction(game.view(opened.state, 0));
  const { match } = tapete.submit(game, opened, { player: 0, revision: 1, action: first });
  const { state, revision } = match;
  const [player] = game.activePlayers(state);
  const view = game.view(state, player);
  const [action] = view.legalActions;
  const ended = playBots(game, opened, [bot, bot, bot]);
  const on =
    (work) =>
    (...rest) =>
      work(game, ...rest);
  return {
    setup: [game.setup, options],
    setupFrames: [game.setupFrames, options, 0],
    reduce: [game.reduce, state, action],
    step: [game.step, state, action],
    'a refused step': [game.step, state, { ...action, player: (player + 1) % 3 }],
    frames: [game.frames, state, action, 0],
    activePlayers: [game.activePlayers, state],
    legalActions: [game.legalActions, state, player],
    view: [game.view, state, player],
    openView: [game.openView, state],
    result: [game.result, ended.state],
    parseState: [game.parseState, state],
    viewEvents: [game.viewEvents, game.step(state, action).events, 0],
    checkAction: [game.checkAction, view, { ...action, player: (player + 1) % 3 }],
    nextChoices: [game.nextChoices, view, { type: action.type }],
    defaultAction: [game.defaultAction, view],
    sample: [game.sample, view, 1],
    randomBot: [bot.choose, view],
    searchBot: [searchBot(game, { seed: 1, iterations: 10 }).analyse, view],
    createMatch: [on(tapete.createMatch), options],
    submit: [on(tapete.submit), match, { player, revision, action }],
    'a duplicate': [on(tapete.submit), match, { player: 0, revision: 1, action: first }],
    feed: [on(tapete.feed), match, 0, { since: 1 }],
    replay: [(given) => [...tapete.replay(game, given, 0)], match],
    stateAt: [on(tapete.stateAt), match, 1],
    rewind: [on(tapete.rewind), match, 0],
    undo: [on(tapete.undo), match, 0],
    concede: [on(tapete.concede), match, 0],
    playBots: [(given) => playBots(game, given, []), match],
    createTrumps: [(deck) => createTrumps(deck).deck, trumps.deck],
  };
}

describe.each([whist22, knock, trumps])('$id', (game) => {
  test.each(Object.entries(callsOf(game)))(
    '%s gives the same for copies, proxies and drafts, and keeps none of them',
    (_, [call, ...given]) => {
      const expected = json(call(...given));
      const [plain, raw] = [json(given), json(given)];
      const draft = createDraft(json(given));
      const results = [call(...plain), call(...reactive(raw)), call(...draft)];
      finishDraft(draft);

      const callers = new Set([...objectsIn(plain), ...objectsIn(raw)]);
      const kept = objectsIn(results).filter((it) => types.isProxy(it) || callers.has(it));
      expect(kept.length).toBe(0);
      expect([...callers].filter(Object.isFrozen)).toEqual([]);
      expect(json(results)).toEqual([expected, expected, expected]);
    },
  );

  test('a state or a match that lost its nulls and empty lists, as in Firebase, is refused', () => {
    const dropEmpty = (_, value) => (value === null || value?.length === 0 ? undefined : value);
    const match = JSON.parse(JSON.stringify(tapete.createMatch(game, { players: 3 }), dropEmpty));
    expect(thrown(() => game.parseState(match.state)).code).toBe('invalid-state');
    expect(thrown(() => tapete.feed(game, match, 0)).code).toBe('invalid-state');
  });
});
