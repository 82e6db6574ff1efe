// The piles that the built-in games' views list, beside the fields that they had first.
import { concede, createMatch } from 'tapete';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { playout, range, viewersOf } from '../support/play';
import { TABLES } from '../support/tables';

const cardsOf = (plays) => plays.map(({ card }) => card);

test.each(TABLES)('$name lists every action, and hides the stock', ({ game, options }) => {
  for (const { next, action } of playout(game, options)) {
    const { moreActions, stock, stockCount } = game.view(next, action.player);
    expect([moreActions, stock]).toEqual([false, Array(stockCount).fill(null)]);
  }
});

test("Whist 22's piles follow its tricks, and no card goes out of sight", () => {
  const options = { players: 6, startingPoints: 3, elimination: true, cycle: 'bounce', seed: 1 };
  const frames = playout(whist22, options).flatMap(({ state, action }) =>
    viewersOf(2).flatMap((viewer) => whist22.frames(state, action, viewer)),
  );
  expect(frames.some(({ view }) => view.blind)).toBe(true);
  for (const { view } of frames) {
    const taken = (seat) => view.completedTricks.filter(({ winner }) => winner === seat);
    expect([view.laid, view.won, view.remembered]).toEqual([
      cardsOf(view.trick),
      range(6).map((seat) => taken(seat).flatMap(({ plays }) => cardsOf(plays))),
      [],
    ]);
  }
});

test('a concession is won by the others, with the scores as they stand', () => {
  const conceded = (game) => concede(game, createMatch(game, { players: 3 }), 1).state;
  const result = (scores) => ({ winners: [0, 2], scores, reason: 'conceded' });
  expect(whist22.result(conceded(whist22))).toEqual(result([14, 14, 14]));
  const view = knock.view(conceded(knock), 'spectator');
  expect(view.result).toEqual(result([5, 5, 5]));
  expect(view.hands.flat()).not.toContain(null);
});
