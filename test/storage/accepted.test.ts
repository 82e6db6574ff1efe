// Whatever an action is allowed to leave can be stored, read back, and played on alike.
import fc from 'fast-check';
import { createMatch, loadMatch, readMatch, saveMatch, submit } from 'tapete';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { json, range } from '../support/play';
import { sandbox } from '../support/sandbox';

const { game, begin, perform, doing } = sandbox({
  schema: {
    piles: { open: { seenBy: 'all', turnable: true } },
    fields: {
      pot: z.int(),
      chips: z.array(z.number()),
      pair: z.array(z.int()).check(z.length(2)),
      even: z.object({ a: z.int(), b: z.int() }).check(z.refine(({ a, b }) => a === b)),
      exact: z.strictObject({ a: z.int() }),
      loose: z.unknown(),
    },
    secrets: { cup: z.array(z.int()) },
  },
  rules: {
    initial: () => ({
      pot: 3,
      chips: [1, 2],
      pair: [0, 0],
      even: { a: 0, b: 0 },
      exact: { a: 0 },
      loose: {},
    }),
    imagine: { cup: () => [] },
    start(_, table) {
      table.shuffle();
      table.setSecret('cup', 1, [6]);
      table.move({ top: 1 }, _.stock, _.open);
    },
  },
});
const set = (changes) => (state) => Object.assign(state, changes);
const nested = (depth) => range(depth).reduce((inner) => [inner], 0);
const circle = {};
circle.self = circle;

describe.each([
  ['half of an odd pot', 'pot', (state) => Object.assign(state, { pot: state.pot / 2 })],
  ['a turn that was not wrapped', 'turn', set({ turn: 2 })],
  ['a turn below 0', 'turn', set({ turn: -1 })],
  ['NaN from a missing index', 'chips[2]', ({ chips }) => chips.push(chips[0] + chips[9])],
  ['a hole in a list', 'chips[2]', ({ chips }) => Object.assign(chips, { 3: 1 })],
  ['a misspelt phase', 'phase', set({ phase: 'plaing' })],
  ["the phase 'over' with no result", 'phase', set({ phase: 'over' })],
  ['a field set to undefined', 'pot', set({ pot: undefined })],
  ['a loose field set to undefined', 'loose', set({ loose: undefined })],
  ['a field that was deleted', 'pot', (state) => delete state.pot],
  ['a list of the wrong length', 'pair', ({ pair }) => pair.push(0)],
  ['a part that breaks a check of the whole', 'even', ({ even }) => Object.assign(even, { a: 1 })],
  ['an unknown key', 'exact.b', ({ exact }) => Object.assign(exact, { b: 1 })],
  ['Infinity in a loose field', 'loose.a', set({ loose: { a: 1 / 0 } })],
  ['a function in a loose field', 'loose', set({ loose: () => 1 })],
  ['a Set in a loose field', 'loose', set({ loose: new Set([1]) })],
  ['a circular value', 'loose', set({ loose: circle })],
  ['a secret set by assignment', 'cup', ({ cup }) => Object.assign(cup, { 0: [1] })],
  ['a secret changed in place', 'cup', ({ cup }) => cup[1].pop()],
  ['a secret that its schema refuses', 'cup', (_, table) => table.setSecret('cup', 0, [0.5])],
  ['a secret shown by assignment', 'shownTo', ({ shownTo }) => shownTo.cup[1].unshift(0)],
  ['a card turned up by assignment', 'faceUp', ({ faceUp }) => faceUp.open.fill(true)],
  ['a result set by assignment', 'result', set({ phase: 'over', result: { winners: [0] } })],
  ['a stock sorted before a draw', 'stock', ({ stock }, table) => stock.sort() && table.draw(0)],
  [
    'a stock sorted between two draws',
    'stock',
    ({ stock }, table) => table.draw(0) && stock.sort() && table.draw(0),
  ],
  [
    'a phase set after the end',
    'phase',
    (state, table) => {
      table.end({ winners: [], scores: [0, 0], reason: 'done' });
      state.phase = 'playing';
    },
  ],
])('%s', (_, field, slip) => {
  test('is refused by submit, which names the field and the action, and the match goes on', () => {
    const match = createMatch(game, { players: 2, seed: 1 });
    const outcome = submit(game, match, { player: 0, action: doing(slip), revision: 1 });
    expect(outcome.error).toMatchObject({
      code: 'invalid-definition',
      message: expect.stringContaining("the action 'act'"),
      details: { field, action: 'act' },
    });
    const action = doing((_, table) => table.draw(0));
    const next = submit(game, match, { player: 0, action, revision: 1 }).match;
    expect(readMatch(game, json(next))).toEqual(next);
  });
});

test('a field may pass through a bad value on its way to a good one', () => {
  const action = doing((state, table) => {
    state.pot /= 2;
    table.draw(0);
    state.pot = Math.floor(state.pot);
    table.draw(1);
  });
  expect(game.frames(begin(2), action, 0).map(({ view }) => view.pot)).toEqual([1.5, 1]);
});

test('setup refuses a first state that could not be read', () => {
  const { game: broken } = sandbox({
    schema: { fields: { pot: z.int() } },
    rules: { initial: () => ({ pot: 0.5 }) },
  });
  expect(thrown(() => broken.setup({ players: 1 })).message).toBe(
    'Invalid definition: pot must be an integer (in rules.start).',
  );
});

test('any JSON that is accepted is read back to the same bytes', () => {
  const start = begin(2);
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 4 }), fc.jsonValue({ maxDepth: 4 }), (first, second) => {
      const state = perform(perform(start, set({ loose: first })), set({ loose: second }));
      expect(JSON.stringify(game.parseState(json(state)))).toBe(JSON.stringify(state));
    }),
    { seed: 1, numRuns: 200 },
  );
});

describe('the limits of a read are those of an action', () => {
  const start = begin(2);
  const isAccepted = (state, work) => game.step(state, doing(work)).ok;

  test('on depth', () => {
    const deepest = perform(start, set({ loose: nested(15) }));
    expect(game.parseState(json(deepest))).toEqual(deepest);
    expect(isAccepted(start, set({ loose: nested(16) }))).toBe(false);
  });

  test('on the number of values, however slowly it is reached', () => {
    const count = (value) =>
      Object.values(value ?? {}).reduce(
        (sum, part) => sum + 1 + (typeof part === 'object' ? count(part) : 0),
        0,
      );
    const room = 1_000_000 - count(start);
    const add = ({ chips }) => chips.push(1);
    let state = perform(start, set({ loose: new Array(room - 3).fill(0) }));
    for (const _ of range(3)) state = perform(state, add);
    expect(game.parseState(json(state)).position.chips).toHaveLength(5);
    expect(game.step(state, doing(add)).error).toMatchObject({
      code: 'invalid-definition',
      details: { problem: 'too-large', max: 1_000_000, action: 'act' },
    });
  });
});

describe('a state in memory and the same state read from JSON', () => {
  const { game: auction } = sandbox({
    schema: {
      actions: { bid: { amount: z.int() }, count: {} },
      fields: {
        bid: z.nullable(z.object({ amount: z.int() })),
        votes: z.record(z.enum(['north', 'south']), z.int()),
        order: z.record(z.string(), z.int()),
      },
      events: { bid: {} },
    },
    rules: {
      initial: () => ({ bid: null, votes: { north: 0, south: 0 }, order: { a: 0, b: 0 } }),
      actions: {
        bid: {
          when: ({ bid }) => bid === null,
          choices: { amount: () => [1, 2] },
          apply(state, action, table) {
            state.bid = action;
            state.order = { b: 0, a: 0 };
            if (state.options.players === 2) state.votes = { south: 1, north: 1 };
            table.emit({ type: 'bid' });
          },
        },
        count: {
          when: ({ bid }) => bid !== null,
          apply({ votes, options }, _, table) {
            const winners = [Object.keys(votes)[0] === 'north' ? 0 : 1];
            table.end({ winners, scores: range(options.players), reason: 'done' });
          },
        },
      },
    },
  });
  const action = { type: 'bid', player: 0, amount: 2 };
  const { match } = submit(auction, createMatch(auction, { players: 2 }), {
    player: 0,
    action,
    revision: 1,
  });

  test('have the same keys, so that the save loads', () => {
    expect(auction.view(match.state, 0).bid).toStrictEqual({ amount: 2 });
    expect(loadMatch(auction, saveMatch(match)).state).toStrictEqual(match.state);
  });

  test('have their keys in the same order, and so the same winner', () => {
    const [kept, read] = [match.state, json(match.state)].map((state) =>
      auction.reduce(state, { type: 'count', player: 0 }),
    );
    expect(JSON.stringify(kept)).toBe(JSON.stringify(read));
    expect(Object.keys(kept.position.order)).toEqual(['b', 'a']);
  });

  test('checkGame accepts the stripped keys, but not a winner that playouts would get wrong', () => {
    checkGame(auction, { runs: 3, options: { players: 3 } });
    expect(() => checkGame(auction, { runs: 3, options: { players: 2 } })).toThrow("'playout'");
  });
});
