// A trained bot plays to win, unless the game is one for points.
import { defineGame, highestSeats } from 'tapete';
import { searchBot, train } from 'tapete/bots';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { kuhn } from './poker';

const TWO = { players: 2 };
const ROUNDS = 3;

/**
 * In each round both players save, for 10 points, or gamble, for 38 one time in four, or give
 * the other 5. Dice that change nothing give the game too many positions to learn by heart.
 */
function savings({ canFold = false, hints }) {
  function endTurn(state, table) {
    state.noise = [table.random.below(12), table.random.below(12), table.random.below(12)];
    state.turn = 1 - state.turn;
    table.emit({ type: 'acted' });
    if (state.turn === 1) return;
    if (++state.round < ROUNDS) table.nextRound();
    else table.end({ winners: highestSeats(state.points), scores: state.points, reason: 'done' });
  }
  return defineGame({
    schema: {
      id: 'savings',
      version: 1,
      cards: [1],
      players: { min: 2, max: 2 },
      phases: ['playing'],
      endings: ['done'],
      fields: { round: z.int(), points: z.array(z.int()), noise: z.array(z.int()) },
      actions: { save: {}, gamble: {}, fold: {}, give: {} },
      events: { acted: {} },
    },
    rules: {
      initial: () => ({ round: 0, points: [0, 0], noise: [] }),
      start: (_, table) => table.shuffle(),
      actions: {
        save: {
          apply(state, { player }, table) {
            state.points[player] += 10;
            endTurn(state, table);
          },
        },
        gamble: {
          apply(state, { player }, table) {
            if (table.random.below(4) === 0) state.points[player] += 38;
            endTurn(state, table);
          },
        },
        give: {
          apply(state, { player }, table) {
            state.points[1 - player] += 5;
            endTurn(state, table);
          },
        },
        fold: {
          when: () => canFold,
          apply: ({ points }, { player }, table) =>
            table.end({ winners: [1 - player], scores: points, reason: 'done' }),
        },
      },
    },
    hints: { score: ({ points }, player) => points[player], ...hints },
  });
}

/** What the second player sees before the last action of the game, after these. */
function lastView(game, types) {
  const state = types.reduce(
    (state, type, at) => game.reduce(state, { type, player: at % 2 }),
    game.setup({ ...TWO, seed: 1 }),
  );
  return game.view(state, 1);
}

const BEHIND = ['save', 'save', 'save', 'give', 'save'];
const CLOSE = ['save', 'save', 'save', 'give', 'give'];

describe('where points are a means to win', () => {
  const game = savings({});
  const policy = train(game, TWO, { seed: 1, effort: 0.03 });
  const bot = searchBot(game, { seed: 1, policy });

  test('training finds that a lead helps', () => {
    expect(policy.stakes.win).toBeGreaterThan(10);
    expect(policy.stakes.steepness).toBeGreaterThan(0.02);
  });

  test('a bot gambles when nothing else can win, and saves when that shares the win', () => {
    expect(lastView(game, BEHIND).points).toEqual([35, 10]);
    expect([BEHIND, CLOSE].map((types) => bot.choose(lastView(game, types)).type)).toEqual([
      'gamble',
      'save',
    ]);
  });
});

test.each([
  ['a player can fold', savings({ canFold: true })],
  ['there is a reward', savings({ hints: { reward: ({ points }, player) => points[player] } })],
  ['there are few decisions', kuhn],
])('training adds nothing for a win where %s', (_, game) => {
  expect(train(game, TWO, { seed: 1, effort: 0.03 }).stakes.win).toBe(0);
});
