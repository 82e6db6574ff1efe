// JSON keeps only the items of a list, so a write to any other key of one would be lost.
import { createMatch, loadMatch, saveMatch } from 'tapete';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { accept } from '../support/matches';
import { range } from '../support/play';
import { sandbox } from '../support/sandbox';

const counts = z.array(z.int());
const { game, begin, perform, doing } = sandbox({
  schema: {
    fields: {
      points: counts,
      pair: z.tuple([z.int(), z.int()]),
      sheet: z.object({ rows: z.array(counts) }),
      long: counts,
      log: z.array(z.object({ bids: counts })),
      later: z.nullable(counts),
    },
  },
  rules: {
    initial: () => ({
      points: [0, 0],
      pair: [0, 0],
      sheet: { rows: [[1], []] },
      long: range(1000),
      log: range(100).map(() => ({ bids: [1] })),
      later: null,
    }),
  },
});

describe.each([-1, 0.5, 1.5, Number.NaN, undefined, null])('the key %j', (key) => {
  test.each([
    ['a list', 'points', (state) => state.points[key]++],
    ['a list that also changes', 'points', ({ points }) => (points[key] = ++points[0])],
    ['a tuple', 'pair', (state) => (state.pair[key] = 1)],
    ['an inner list', 'sheet', (state) => (state.sheet.rows[1][key] = 1)],
    ['a long list', 'long', (state) => (state.long[key] = 1)],
    ['a long list that was read', 'long', ({ long }) => (long[key] = long[1])],
    ['a list in a long list', 'log', (state) => (state.log[50].bids[key] = 1)],
    ['a new list', 'later', (state) => (state.later = Object.assign([], { [key]: 1 }))],
  ])('of %s is refused', (_, field, slip) => {
    expect(thrown(() => perform(begin(2), slip))).toMatchObject({
      code: 'invalid-definition',
      details: { field, action: 'act' },
    });
  });
});

test('the error does not give the key, which may tell of a hidden card', () => {
  expect(thrown(() => perform(begin(2), (state) => state.points[0.5]++)).message).toBe(
    "Invalid definition: points has a list with a key that is no index, such as -1 (in the action 'act').",
  );
});

test('the opening deal is held to the same', () => {
  const { game: broken } = sandbox({
    schema: { fields: { points: counts } },
    rules: { initial: () => ({ points: [0] }), start: (state) => state.points[-1]++ },
  });
  expect(thrown(() => broken.setup({ players: 1 })).details.field).toBe('points');
});

test('a list may be read at any key, and may grow', () => {
  const state = perform(begin(2), ({ points, long }) => {
    points[2] = points[-1] ?? 7;
    long[1000] = long[-1] ?? long[3];
  });
  const { points, long } = game.view(state, 0);
  expect([points, long.at(-1)]).toEqual([[0, 0, 7], 3]);
});

test('a save whose past had such a write still opens', () => {
  // What release 0.3.0 stored for that action is what an action without the write leaves.
  const start = createMatch(game, { players: 2, seed: 1 });
  const match = accept(
    game,
    start,
    doing(({ points }) => points[0]++),
  );
  doing(({ points }) => (points[-1] = ++points[0]));
  expect(loadMatch(game, saveMatch(match)).state).toEqual(match.state);
});
