import { toReducer } from 'tapete';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { json } from '../support/play';

const state = whist22.setup({ players: 3, seed: 1 });
const reducer = toReducer(whist22, state);
const initial = reducer(undefined, { type: '@@init' });
const bid = { type: 'bid', player: 0, tricks: 1 };
const act = (payload) => ({ type: 'whist22/act', payload });

test('starts from the given state, with no error', () => {
  expect(initial).toEqual({ state, error: null });
});

test('applies an action', () => {
  expect(reducer(initial, act(bid))).toEqual({ state: whist22.reduce(state, bid), error: null });
});

test.each([
  [{ ...bid, player: 1 }, 'not-your-turn'],
  [undefined, 'invalid-action'],
])('holds the error of %j, keeps the state, and clears it on success', (payload, code) => {
  const store = reducer(initial, act(payload));
  expect(store.state).toBe(state);
  expect(store.error.code).toBe(code);
  expect(json(store)).toStrictEqual(store);
  expect(reducer(store, act(bid)).error).toBeNull();
});

test.each([bid, { type: 'knock/act', payload: bid }, undefined])('ignores %j', (action) => {
  expect(reducer(initial, action)).toBe(initial);
});

test('takes a store back from JSON, and does not throw on a broken one', () => {
  expect(reducer(json(initial), act(bid))).toEqual(reducer(initial, act(bid)));
  expect(reducer({ state: {}, error: null }, act(bid)).error.code).toBe('invalid-state');
});
