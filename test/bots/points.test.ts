// Games that are played for points, by the hints `reward` and `score`.
import { defineGame, highestSeats, integerFrom } from 'tapete';
import { searchBot } from 'tapete/bots';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { range } from '../support/play';
import { highStakes } from './poker';
import { firstView, roads } from './toys';

describe.each(['reward', 'score'])('playing for chips, by %s', (hint) => {
  const game = highStakes(hint);
  function facingBet(card) {
    const dealt = game.setup({ players: 2, stack: [['8', card]] });
    return game.view(game.reduce(dealt, { type: 'bet', player: 0 }), 1);
  }

  test.each(['easy', 'medium', 'hard'])(
    '%s folds the second lowest card to a bet of 100',
    (level) => {
      for (const seed of range(5)) {
        expect(searchBot(game, { seed, level, iterations: 60 }).choose(facingBet('3')).type).toBe(
          'fold',
        );
      }
    },
  );

  test('calls with the second highest, and analyses both in order', () => {
    const bot = searchBot(game, { seed: 1 });
    const order = (card) => bot.analyse(facingBet(card)).map(({ action }) => action.type);
    expect([order('K'), order('3')]).toEqual([
      ['call', 'fold'],
      ['fold', 'call'],
    ]);
  });
});

test('a reward may rank a gamble above a sure win, but a score may not', () => {
  const list = [{ chance: 100 }, { chance: 50, after: 3 }];
  const prize = ({ road, result }, player) => (result?.winners.includes(player) ? 1 + 9 * road : 0);
  const pick = (hints) => {
    const game = roads(list, hints);
    return searchBot(game, { seed: 1, iterations: 100 }).choose(firstView(game)).road;
  };
  expect([pick({ reward: prize }), pick({ score: prize })]).toEqual([1, 0]);
});

/** In each of five rounds player 0 takes some points, and gives 1 to each other player. */
function rounds({ endRound, hints, shared = false }) {
  return defineGame({
    schema: {
      id: 'rounds',
      version: 1,
      cards: [1, 2],
      players: { min: 1, max: 3 },
      phases: ['playing'],
      endings: ['done'],
      fields: { round: z.int(), points: z.array(z.int()) },
      actions: { take: { points: integerFrom(2, 3) } },
      events: { took: {} },
    },
    rules: {
      initial: ({ players }) => ({ round: 0, points: Array(players).fill(10) }),
      start: (_, table) => table.shuffle(),
      actions: {
        take: {
          choices: { points: () => [2, 3] },
          apply(state, { points }, table) {
            state.points = state.points.map(
              (total, seat) => total + (shared || !seat ? points : 1),
            );
            table.emit({ type: 'took' });
            if (++state.round < 5) return endRound(table);
            table.end({
              winners: highestSeats(state.points),
              scores: state.points,
              reason: 'done',
            });
          },
        },
      },
    },
    hints: { score: ({ points }, player) => points[player], ...hints },
  });
}

describe.each([
  ['table.nextRound', (table) => table.nextRound()],
  ['a shuffle of the whole deck', (table) => table.shuffle()],
])('score, where a round ends with %s', (_, endRound) => {
  function values(settings, players = 3) {
    const game = rounds({ endRound, ...settings });
    const analysis = searchBot(game, { seed: 1, iterations: 20 }).analyse(firstView(game, players));
    return analysis.map(({ value }) => value);
  }

  test('judges the round by the lead gained', () => {
    expect(values({})).toEqual([2, 1]);
  });

  test('counts the points themselves, alone or where all share them', () => {
    expect(values({}, 1)).toEqual([3, 2]);
    expect(values({ shared: true })).toEqual([3, 2]);
  });

  test('gives way to horizon and to reward', () => {
    expect(values({ hints: { reward: ({ round }) => round } })).toEqual([1, 1]);
    const hints = { horizon: ({ round }) => round === 3, reward: ({ round }) => round };
    expect(values({ hints })).toEqual([3, 3]);
  });

  test('must be a finite number', () => {
    const { code, details } = thrown(() => values({ hints: { score: () => undefined } }));
    expect([code, details.field]).toEqual(['invalid-definition', 'hints.score']);
  });
});
