import { defineGame } from 'tapete';
import { searchBot } from 'tapete/bots';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { range } from '../support/play';

test.each([3, 500])('a playout that rewrites a history of %i leaves the next its own', (length) => {
  const game = defineGame({
    schema: {
      id: 'ledger',
      version: 1,
      cards: [],
      players: { min: 1, max: 1 },
      phases: ['adding'],
      endings: ['added'],
      fields: { lines: z.array(z.object({ total: z.int() })) },
      actions: { add: { amount: z.int() } },
    },
    rules: {
      initial: () => ({ lines: range(length).map(() => ({ total: 10 })) }),
      start() {},
      actions: {
        add: {
          choices: { amount: () => [1, 2] },
          apply({ lines }, { amount }, table) {
            lines[0].total += amount;
            lines.push({ total: 0 });
            const scores = [lines[0].total + lines.length];
            table.end({ winners: [], scores, reason: 'added' });
          },
        },
      },
    },
    hints: { reward: ({ result }) => result.scores[0] },
  });
  const view = game.view(game.setup({ players: 1 }), 0);
  const analysis = searchBot(game, { seed: 1, iterations: 50 }).analyse(view);
  expect(analysis.map(({ value }) => value).sort()).toEqual([length + 12, length + 13]);
});
