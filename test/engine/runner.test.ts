import { defineGame } from 'tapete';
import { searchBot, simulate } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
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

const { schema, rules } = knock.definition;

test('playouts refuse a field that the schema lacks, which would pass from one to the next', () => {
  const start = (state, table) => {
    state.deals = (state.deals ?? 0) + 1;
    rules.start(state, table);
  };
  const game = defineGame({ schema, rules: { ...rules, start } });
  expect(thrown(() => simulate(game, { players: 2 }))).toMatchObject({
    code: 'invalid-definition',
    message: expect.stringContaining("schema.fields must declare 'deals'"),
  });
});

test.each([undefined, Number.NaN, '1'])('a reward of %s is refused', (value) => {
  const game = defineGame({ schema, rules, hints: { reward: () => value } });
  const view = game.view(game.setup({ players: 2, seed: 1 }), 0);
  expect(thrown(() => searchBot(game).analyse(view))).toMatchObject({
    code: 'invalid-definition',
    message: expect.stringContaining('hints.reward must give a finite number'),
  });
});
