import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { thrown } from '../support/errors';
import { json, range } from '../support/play';

function fault(options) {
  const { code, message, details } = thrown(() => whist22.setup(options));
  expect(code).toBe('invalid-options');
  expect(message).toContain(details.field);
  return details;
}

test.each([[undefined], [null], [4], ['4'], [[4]]])('%j is not an options object', (options) => {
  expect(fault(options).field).toBe('');
});

test('players is required', () => {
  expect(fault({})).toEqual({ field: 'players', problem: 'missing', min: 2, max: 7 });
});

test.each(['3', 2.5, Number.NaN, Number.POSITIVE_INFINITY, null])('players: %s', (players) => {
  expect(fault({ players })).toEqual({ field: 'players', problem: 'invalid', min: 2, max: 7 });
});

test('a misspelt option is named, with those that exist', () => {
  expect(fault({ player: 3 })).toMatchObject({
    field: 'player',
    problem: 'unknown',
    values: expect.arrayContaining(['players', 'hook', 'seed']),
  });
});

test.each([3, 7, -1])('firstPlayer: %i is told the seats of this table', (firstPlayer) => {
  expect(fault({ players: 3, firstPlayer })).toMatchObject({
    field: 'firstPlayer',
    min: 0,
    max: 2,
  });
});

test('an option of undefined takes its default, and -0 is 0', () => {
  const state = whist22.setup({ players: 3, hook: undefined, firstPlayer: -0, seed: -0 });
  expect(state).toStrictEqual(whist22.setup({ players: 3, seed: 0 }));
  expect(json(state)).toStrictEqual(state);
});

test.each([1.5, 2 ** 53, Number.NaN, null, true, 1n, {}])('seed: %s is refused', (seed) => {
  expect(fault({ players: 3, seed }).field).toBe('seed');
});

test('a seed may have 1,048,576 characters, and the error does not echo a longer one', () => {
  const error = thrown(() => whist22.setup({ players: 3, seed: '§'.repeat(2 ** 20 + 1) }));
  expect(error.message).toMatch(/seed.*1048576/);
  expect(JSON.stringify(error)).not.toContain('§');
});

test.each([
  ['stack', 'invalid', 'top'],
  ['stack[0]', 'invalid', [1, 2]],
  ['stack[1]', 'repeated', [[1], [2, 3, 2]]],
  ['stack[0][1]', 'invalid', [[1, 22]]],
  ['stack[0][0]', 'invalid', [['1']]],
])('a stack is refused at %s as %s', (field, problem, stack) => {
  expect(fault({ players: 3, stack })).toMatchObject({ field, problem });
});

test('a stack may have 10,000 shuffles and 100,000 cards, and no more', () => {
  const stack = Array(10_000).fill(range(10, 1));
  expect(whist22.view(whist22.setup({ players: 2, stack, seed: 1 }), 0).hands[0]).toContain(9);
  const limit = (value) => fault({ players: 3, stack: value });
  expect(limit(Array(10_001).fill([]))).toMatchObject({ field: 'stack', max: 10_000 });
  expect(limit([range(11, 1), ...stack.slice(1)])).toMatchObject({ field: 'stack', max: 100_000 });
  expect(limit(Array(9000).fill(range(20, 1)))).toMatchObject({ field: 'stack', max: 100_000 });
});

test('circular options are too large', () => {
  const options = { players: 3 };
  expect(fault(Object.assign(options, { hook: options })).problem).toBe('too-large');
});

test('a long key is cut short', () => {
  const error = thrown(() => whist22.setup({ players: 3, ['§'.repeat(1000)]: 1 }));
  expect(JSON.stringify(error).split('§').length - 1).toBeLessThanOrEqual(100);
});

test('setupFrames needs the seed, or it would show another deal', () => {
  expect(thrown(() => whist22.setupFrames({ players: 3 }, 0))).toMatchObject({
    code: 'invalid-options',
    details: { field: 'seed', problem: 'missing' },
  });
});
