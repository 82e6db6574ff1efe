import { defineGame } from 'tapete';
import { simulate } from 'tapete/bots';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { quickRandom } from '../../src/base/random';
import { Chance, fromTheStart } from '../../src/engine/chance';
import { Runner } from '../../src/engine/runner';
import { engineOf } from '../../src/game/engine-of';
import { thrown } from '../support/errors';

function start(state, table) {
  state.log.push('start');
  table.shuffle();
  table.deal(1);
}

const gameOf = (apply, opening = start) =>
  defineGame({
    schema: {
      id: 'rounds',
      version: 1,
      cards: [1, 2, 3],
      players: { min: 1, max: 1 },
      phases: ['playing'],
      endings: ['done'],
      fields: { log: z.array(z.string()) },
      actions: { go: {} },
    },
    rules: { initial: () => ({ log: [] }), start: opening, actions: { go: { apply } } },
  });
const GO = { type: 'go', player: 0 };
const END = { winners: [0], scores: [0], reason: 'done' };
const logAfterOne = (game) => game.view(game.reduce(game.setup({ players: 1 }), GO), 0).log;

test('the next round starts once the action is done', () => {
  const game = gameOf((state, _, table) => {
    table.nextRound();
    state.log.push('scored');
  });
  expect(logAfterOne(game)).toEqual(['start', 'scored', 'start']);
});

test('later rounds may start in a way of their own', () => {
  const game = gameOf((_, __, table) => table.nextRound((state) => state.log.push('later')));
  expect(logAfterOne(game)).toEqual(['start', 'later']);
});

test('no round starts after the end of the game', () => {
  const game = gameOf((_, __, table) => {
    table.nextRound();
    table.end(END);
  });
  expect(logAfterOne(game)).toEqual(['start']);
});

test('a deal may be thrown in, but not for ever', () => {
  const redealing = (times) =>
    gameOf(
      (_, __, table) => table.end(END),
      (state, table) => {
        start(state, table);
        if (state.log.length <= times) table.nextRound();
      },
    );
  expect(logAfterOne(redealing(2))).toHaveLength(3);
  const error = thrown(() => simulate(redealing(Number.POSITIVE_INFINITY), { players: 1 }));
  expect(error.message).toMatch(/table.nextRound has started 1000 rounds/);
});

test('a search can stop at the end of a round, before the deal', () => {
  const engine = engineOf(gameOf((_, __, table) => table.nextRound()));
  const chance = new Chance(fromTheStart([]), () => quickRandom(1));
  const runner = new Runner(engine, { players: 1 }, chance);
  runner.stopsAtRoundEnd = true;
  runner.prepare();
  runner.start();
  runner.perform(GO);
  expect([runner.roundEnded, chance.shuffles, runner.state.moves]).toEqual([true, 1, 1]);
  runner.prepare();
  expect(runner.roundEnded).toBe(false);
});
