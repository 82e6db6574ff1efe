// reduce and the members that only read are pure functions of a state, whatever the rules get up to.
import fc from 'fast-check';
import { simulate } from 'tapete/bots';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { json } from '../support/play';
import { sandbox } from '../support/sandbox';

const numbers = z.array(z.int());
const { game, begin, perform } = sandbox({
  schema: {
    piles: { open: { seenBy: 'all' } },
    fields: {
      log: z.array(z.object({ cards: numbers })),
      a: numbers,
      b: numbers,
      shut: z.boolean(),
    },
  },
  rules: {
    initial: () => ({ log: [{ cards: [] }], a: [], b: [], shut: false }),
    sees: ({ shut }, player, place) => !shut && place.player === player,
  },
});

const WORKS = [
  ({ stock }, table) => stock.length > 0 && table.draw(0),
  ({ hands, open }, table) => table.moveAll(hands[0], open),
  ({ hands, open }, table) => table.moveAll(open, hands[1]),
  (_, table) => table.shuffle(),
  (state) => state.log.push({ cards: state.open }),
  (state) => state.log.push({ cards: state.a }),
  (state) => Object.assign(state, { a: state.open }),
  (state) => Object.assign(state, { a: state.b }),
  (state) => Object.assign(state, { b: state.log[0].cards }),
  (state) => Object.assign(state, { shut: !state.shut }),
  (state) => state.a.push(1),
];

function failHalfWay(state, table) {
  table.shuffle();
  table.deal(1);
  state.shut = !state.shut;
  throw new Error('A bug in the rules.');
}

test('a state gives the same next state as its JSON, whatever was done with it or its kin', () => {
  const step = fc.record({
    work: fc.constantFrom(...WORKS),
    back: fc.constantFrom(1, 1, 1, 2, 3),
    fails: fc.constantFrom(false, false, false, true),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 40 }), (steps) => {
      const states = [begin(2)];
      const copies = [json(states[0])];
      for (const { work, back, fails } of steps) {
        const state = states.at(-back) ?? states[0];
        if (fails) expect(() => perform(state, failHalfWay)).toThrow('A bug in the rules.');
        states.push(perform(state, work));
        copies.push(json(perform(json(state), work)));
      }
      expect(states).toEqual(copies);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('rules may reduce the very state that they are changing', () => {
  const start = begin(2);
  const draw = (_, table) => table.draw(0);
  let inner = start;
  const outer = perform(start, (state, table) => {
    draw(state, table);
    inner = perform(start, draw);
  });
  expect(inner).toEqual(outer);
  expect(game.view(outer, 0).hands[0]).toEqual([1]);
});

describe.each([
  ['sorts an ordered hand', ({ hands }) => hands[0].sort((a, b) => b - a), 'a pile by hand'],
  ['pops the stock', ({ stock }) => stock.pop(), 'a pile by hand'],
  ['reorders the hands', ({ hands }) => hands.reverse(), 'a pile by hand'],
  ['sets the phase', (state) => Object.assign(state, { phase: 'over' }), 'outside start and apply'],
  ['adds to a list', ({ list }) => list.push(1), 'outside start and apply'],
  ['sets a field', (state) => Object.assign(state, { count: 1 }), 'outside start and apply'],
])('a rule that should only read, but %s', (_, slip, words) => {
  let slipping = false;
  const refuse = (state) => void (slipping && slip(state));
  const { game: careless } = sandbox({
    schema: { piles: { hands: { sorted: false } }, fields: { count: z.int(), list: numbers } },
    rules: {
      initial: () => ({ count: 0, list: [] }),
      start(_, table) {
        table.shuffle();
        table.deal(2);
      },
      actions: { act: { refuse, apply: (_, __, table) => table.draw(0) } },
    },
  });
  const action = { type: 'act', player: 0 };

  test.each([
    ['legalActions', (state) => careless.legalActions(state, 0)],
    ['view', (state) => careless.view(state, 0)],
    ['reduce', (state) => careless.reduce(state, action)],
  ])('is refused by %s, and leaves no trace', (_, call) => {
    const state = careless.setup({ players: 2, seed: 1, stack: [[1, 2, 3, 4]] });
    const expected = call(json(state));
    slipping = true;
    const errors = [state, state, json(state)].map((it) => thrown(() => call(it)));
    slipping = false;
    for (const { code, message } of errors) {
      expect([code, message]).toEqual(['invalid-definition', expect.stringContaining(words)]);
    }
    expect(call(state)).toEqual(expected);
  });
});

test('the rules never read back a -0, which JSON lacks', () => {
  const signed = sandbox({
    schema: { fields: { count: z.int() } },
    rules: { initial: () => ({ count: 0 }) },
  });
  const negated = signed.begin(2, (state) => Object.assign(state, { count: -0, turn: -0 }));
  const read = [];
  signed.perform(negated, ({ count, turn }) => read.push(count, turn));
  expect(read).toEqual([0, 0]);
});

test('a list among the choices is copied before a playout hands it to the rules', () => {
  const { game: sorting } = sandbox({
    schema: { actions: { act: { cards: numbers } } },
    rules: {
      actions: {
        act: {
          choices: { cards: ({ stock }) => [stock] },
          refuse: (_, { cards }) => void cards.sort((a, b) => a - b),
          apply: ({ stock }, _, table) =>
            table.end({ winners: [], scores: [stock.at(-1)], reason: 'done' }),
        },
      },
    },
  });
  expect(simulate(sorting, { players: 1, stack: [[3]] }, { games: 5 }).scores).toEqual([3]);
});

describe('rules that cache', () => {
  const cache = new WeakMap();
  function copyOf(pile) {
    if (!cache.has(pile)) cache.set(pile, [...pile]);
    return cache.get(pile);
  }
  const { game: caching } = sandbox({
    schema: { piles: { open: { seenBy: 'all' } }, actions: { play: { card: z.int() } } },
    rules: {
      start(_, table) {
        table.shuffle();
        table.deal(3);
      },
      actions: {
        play: {
          choices: { card: ({ hands }, player) => copyOf(hands[player]) },
          apply({ hands, open }, { card }, table) {
            table.move(card, hands[0], open);
            if (hands[0].length === 0) table.end({ winners: [], scores: [0], reason: 'done' });
          },
        },
      },
    },
  });

  test('by pile get legal actions that are up to date', () => {
    const start = caching.setup({ players: 1, stack: [[1, 2, 3]] });
    const next = caching.reduce(start, caching.legalActions(start, 0)[0]);
    expect(caching.legalActions(next, 0).map(({ card }) => card)).toEqual([2, 3]);
    expect(caching.legalActions(start, 0)).toHaveLength(3);
  });

  test('fail checkGame, as the cache would go stale in a playout', () => {
    expect(() => checkGame(caching, { runs: 3, options: { players: 1 } })).toThrow("'playout'");
  });
});

test('a property that a rule sets on a pile does not reach the next call', () => {
  const start = begin(2);
  const count = (state) => {
    state.stock.uses = (state.stock.uses ?? 0) + 1;
    state.a.push(state.stock.uses);
  };
  const states = [1, 2, 3].map(() => perform(start, count));
  expect(states.map(({ position }) => position.a)).toEqual([[1], [1], [1]]);
  expect(perform(states[0], count).position.a).toEqual([1, 1]);
});
