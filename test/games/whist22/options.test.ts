import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { refusal, thrown } from '../../support/errors';
import { eventsFor, legalNow, playUntil, typesOf } from '../../support/play';
import { bid, bidAll, playRound, sweep, table, upToLastCard } from '../../support/whist22';

test('the defaults', () => {
  expect(table(whist22.setup({ players: 3, seed: 1, stack: [[1]] })).options).toStrictEqual({
    players: 3,
    firstPlayer: 0,
    startingPoints: 14,
    hook: false,
    cycle: 'restart',
    elimination: false,
  });
});

test.each([
  ['players', 1, { min: 2, max: 7 }],
  ['players', 8, { min: 2, max: 7 }],
  ['firstPlayer', 3, { min: 0, max: 2 }],
  ['startingPoints', 0, { min: 1, max: 1000 }],
  ['startingPoints', 1001, { min: 1, max: 1000 }],
  ['hook', 1, { values: [true, false] }],
  ['cycle', 'up', { values: ['restart', 'bounce'] }],
  ['elimination', 'yes', { values: [true, false] }],
])('option %s refuses %j, and says what it allows', (field, value, allowed) => {
  expect(thrown(() => whist22.setup({ players: 3, [field]: value }))).toMatchObject({
    code: 'invalid-options',
    details: { field, ...allowed },
  });
});

test('option startingPoints: everyone starts with them; ruling: 14 by default', () => {
  const points = (options) => table(whist22.setup({ players: 2, seed: 1, ...options })).points;
  expect(points({})).toEqual([14, 14]);
  expect(points({ startingPoints: 1000 })).toEqual([1000, 1000]);
});

test('option firstPlayer: that seat bids first', () => {
  const view = table(whist22.setup({ players: 7, firstPlayer: 6, seed: 1 }));
  expect(view).toMatchObject({ activePlayers: [6], dealer: 5 });
});

describe('option hook', () => {
  const start = (hook) => whist22.setup({ players: 4, hook, stack: [sweep(4, 5)], seed: 1 });
  const allowed = (state) => legalNow(whist22, state).map(({ tricks }) => tricks);

  test('the dealer may not make the bids add up to the tricks', () => {
    const state = bidAll(start(true), [1, 0, 2]);
    expect(allowed(state)).toEqual([0, 1, 3, 4, 5]);
    expect(refusal(whist22, state, bid(3, 2))).toMatchObject({
      code: 'bid-forbidden',
      details: { tricks: 2, handSize: 5 },
    });
    expect(whist22.defaultAction(whist22.view(bidAll(start(true), [5, 0, 0]), 3))).not.toEqual(
      bid(3, 0),
    );
  });

  test('it binds nobody else, nor a dealer when the bids are already over', () => {
    expect(allowed(bidAll(start(true), [1, 2]))).toEqual([0, 1, 2, 3, 4, 5]);
    expect(allowed(bidAll(start(true), [3, 3, 0]))).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('without it the bids may add up', () => {
    expect(allowed(bidAll(start(false), [1, 0, 2]))).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('bid-out-of-range comes before bid-forbidden', () => {
    const state = bidAll(start(true), [3, 3, 0]);
    expect(refusal(whist22, state, bid(3, -1)).code).toBe('bid-out-of-range');
  });
});

describe('option elimination', () => {
  const start = whist22.setup({
    players: 4,
    startingPoints: 3,
    elimination: true,
    hook: true,
    stack: [sweep(4, 5), sweep(3, 4), sweep(3, 3), sweep(3, 2), [7, 8, 9]],
    seed: 1,
  });
  // Seat 0, who would deal next, goes out.
  const second = playRound(start, [4, 0, 0, 5]);

  test('a player at 0 or below is out, and the rest play on', () => {
    const view = table(bidAll(second, [0, 0, 3]));
    expect(view).toMatchObject({
      result: null,
      phase: 'playing',
      points: [-1, 3, 3, 3],
      eliminated: [true, false, false, false],
      bids: [null, 3, 0, 0],
    });
    expect(view.hands.map(({ length }) => length)).toEqual([0, 4, 4, 4]);
    expect(refusal(whist22, second, bid(0, 0)).code).toBe('not-your-turn');
  });

  test('they are skipped as dealer, in the deal and in turn', () => {
    expect(table(second)).toMatchObject({ dealer: 1, activePlayers: [2] });
    expect(whist22.view(second, 1).hands[1]).toEqual([9, 10, 11, 12]);
    expect(whist22.activePlayers(bidAll(second, [0, 0]))).toEqual([1]);
    expect(refusal(whist22, bidAll(second, [0, 0]), bid(1, 4)).code).toBe('bid-forbidden');
  });

  test('their points are frozen, and hand sizes keep their cycle', () => {
    const view = table(playRound(second, [0, 1, 4]));
    expect(view).toMatchObject({ points: [-1, 3, 3, 2], handSize: 3, dealer: 2 });
    expect(view.scoreSheet[1]).toMatchObject({ bids: [null, 4, 0, 1], lost: [0, 0, 0, 1] });
  });

  test('they see what a spectator sees, even in the blind round', () => {
    const bids = [
      [0, 1, 4],
      [1, 0, 3],
      [1, 0, 2],
    ];
    const before = bids.slice(0, 2).reduce(playRound, second);
    const { state, action } = upToLastCard(before, bids[2]);
    const blind = whist22.reduce(state, action);
    expect(whist22.view(blind, 1).hands).toEqual([[], [null], [7], [8]]);
    expect(whist22.view(blind, 0)).toEqual({ ...table(blind), viewer: 0 });
    expect(eventsFor(whist22, state, action, 0)).toEqual(eventsFor(whist22, state, action));
    expect(table(playUntil(whist22, blind, ({ round }) => round === 6)).handSize).toBe(5);
  });

  test('the game ends when one player is left above 0', () => {
    const result = { winners: [1], scores: [-1, 3, 0, -1], reason: 'out-of-points' };
    expect(whist22.result(playRound(second, [3, 4, 4]))).toEqual(result);
  });

  test('if nobody is left, only those who played the last round can win', () => {
    const state = playRound(playRound(start, [3, 0, 0, 5]), [4, 4, 0]);
    expect(whist22.result(state)).toMatchObject({ winners: [1, 2, 3], scores: [0, -1, -1, -1] });
  });

  test('an event says who is out, after the score', () => {
    const { state, action } = upToLastCard(start, [4, 0, 0, 5]);
    const events = eventsFor(whist22, state, action);
    expect(typesOf(events).slice(2, 5)).toEqual(['scored', 'eliminated', 'shuffled']);
    expect(events[3]).toEqual({ type: 'eliminated', player: 0 });
  });
});
