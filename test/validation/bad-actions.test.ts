import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { refusal } from '../support/errors';
import { json, legalNow, range } from '../support/play';
import { TABLES } from '../support/tables';

const LONG = '§'.repeat(100_000);

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

function explode() {
  throw new Error('A getter ran.');
}

/** Ways to spoil a legal action. */
const SPOILERS = {
  undefined: () => undefined,
  null: () => null,
  'a number': () => 7,
  'a bigint': () => 7n,
  'a symbol': () => Symbol('bid'),
  'a function': (action) => Object.assign(() => {}, action),
  'JSON text': JSON.stringify,
  'a list': (action) => [action],
  'a map': (action) => new Map(Object.entries(action)),
  'an empty object': () => ({}),
  'an unknown type': (action) => ({ ...action, type: 'cheat' }),
  'a type from Object.prototype': (action) => ({ ...action, type: 'constructor' }),
  'a type in a list': (action) => ({ ...action, type: [action.type] }),
  'no player': ({ player: _, ...action }) => action,
  'a player as text': (action) => ({ ...action, player: '0' }),
  'a negative player': (action) => ({ ...action, player: -1 }),
  'a fractional player': (action) => ({ ...action, player: 0.5 }),
  'a player of NaN': (action) => ({ ...action, player: Number.NaN }),
  'an unknown key': (action) => ({ ...action, extra: 1 }),
  'a constructor key': (action) => ({ ...action, constructor: { prototype: { polluted: 1 } } }),
  'a __proto__ key': (action) => ({ ...action, ...JSON.parse('{"__proto__":{"polluted":1}}') }),
  'inherited fields only': (action) => Object.create(action),
  'a getter that throws': (action) =>
    Object.defineProperty({ ...action }, 'player', { get: explode, enumerable: true }),
  'a revoked proxy': () => revoked({}),
  'a revoked proxy of a function': () => revoked(() => {}),
  'a cycle': (action) => {
    const copy = { ...action };
    return Object.assign(copy, { cards: [copy, copy] });
  },
  'deep nesting': (action) => ({ ...action, card: range(20_000).reduce((inner) => [inner], []) }),
  'a huge sparse list': (action) => ({ ...action, cards: Array(2 ** 32 - 1) }),
  'many keys': (action) => ({ ...action, ...range(5000) }),
  'a long type': (action) => ({ ...action, type: LONG }),
  'a long key': (action) => ({ ...action, [LONG]: LONG }),
  'many long keys': (action) => ({
    ...action,
    ...Object.fromEntries(range(50).map((index) => [LONG.slice(0, 30) + index, 1])),
  }),
  'long values': (action) => ({
    ...Object.fromEntries(Object.keys(action).map((key) => [key, LONG])),
    type: action.type,
  }),
};

test.each(Object.entries(SPOILERS))('%s is invalid-action, and echoes little', (_, spoil) => {
  for (const { game, options } of TABLES.slice(0, 3)) {
    const state = game.setup(options);
    const before = JSON.stringify(state);
    const error = refusal(game, state, spoil(legalNow(game, state)[0]), 0);
    expect(error.code).toBe('invalid-action');
    expect(json(error)).toStrictEqual(error);
    expect(JSON.stringify(error).split('§').length - 1).toBeLessThanOrEqual(100);
    expect(JSON.stringify(state)).toBe(before);
  }
  expect({}.polluted).toBeUndefined();
});

const state = whist22.setup({ players: 3, seed: 1 });
const bid = { type: 'bid', player: 0, tricks: 1 };

describe('the error names the cause', () => {
  test.each([
    [{ player: 0 }, { field: 'type', problem: 'missing' }],
    [
      { ...bid, type: 'fold' },
      { field: 'type', values: ['bid', 'play', 'playBlind', 'declareJoker'] },
    ],
    [
      { ...bid, player: 3 },
      { field: 'player', problem: 'invalid', min: 0, max: 2 },
    ],
    [
      { ...bid, player: 7 },
      { field: 'player', problem: 'invalid', min: 0, max: 2 },
    ],
    [
      { type: 'bid', player: 0 },
      { field: 'tricks', problem: 'missing' },
    ],
    [
      { type: 'bid', player: 0, trick: 1 },
      { field: 'trick', problem: 'unknown' },
    ],
  ])('%j', (action, details) => {
    const error = refusal(whist22, state, action, 0);
    expect(error.details).toMatchObject(details);
    expect(error.message).toContain(details.field);
  });

  test('a card within a list', () => {
    const start = knock.setup({ players: 2, seed: 1 });
    const fault = (cards) => refusal(knock, start, { type: 'play', player: 0, cards }).details;
    expect(fault(['2C', 'ZZ'])).toMatchObject({ field: 'cards[1]', problem: 'invalid' });
    expect(fault(['2C', '2C'])).toMatchObject({ field: 'cards', problem: 'repeated' });
  });
});

test('a getter is read once, so the action that is judged is the one that is applied', () => {
  let reads = 0;
  const shifty = Object.defineProperty({ ...bid }, 'tricks', {
    get: () => (reads++ === 0 ? 1 : 99),
    enumerable: true,
  });
  expect(whist22.reduce(state, shifty)).toEqual(whist22.reduce(state, bid));
});

test('-0 counts as 0, so the state and the events survive JSON', () => {
  const outcome = whist22.step(state, { type: 'bid', player: -0, tricks: -0 });
  expect(outcome.ok).toBe(true);
  expect(json(outcome)).toStrictEqual(outcome);
});

test("checkAction calls another seat's action wrong-player, after invalid-action", () => {
  for (const viewer of [1, 'spectator']) {
    const view = whist22.view(state, viewer);
    expect(whist22.checkAction(view, bid).error.code).toBe('wrong-player');
    expect(whist22.checkAction(view, { ...bid, tricks: 'x' }).error.code).toBe('invalid-action');
  }
});

test("errors do not follow the host's zod messages", () => {
  const before = whist22.step(state, { ...bid, tricks: 'x' });
  const { customError } = z.config();
  z.config({ customError: () => 'Ungültig' });
  try {
    expect(whist22.step(state, { ...bid, tricks: 'x' })).toEqual(before);
  } finally {
    z.config({ customError });
  }
});
