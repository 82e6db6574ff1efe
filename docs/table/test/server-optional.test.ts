import { setTimeout as sleep } from 'node:timers/promises';
import { defineGame } from 'tapete';
import { expect, test } from 'vitest';
import { cheat } from '../../examples/games/cheat';
import { join, NEVER, serve, until } from './support/server';

const create = { game: 'cheat', options: { players: 3 } };

test('a bot takes an optional action out of turn', async () => {
  // In this house, a challenge wins the game.
  const { rules } = cheat.definition;
  const challenge: typeof rules.actions.challenge = {
    ...rules.actions.challenge,
    apply: (_, { player }, table) =>
      table.end({ winners: [player], scores: [0, 0, 0], reason: 'out' }),
  };
  const actions = { ...rules.actions, challenge };
  const game = defineGame({ schema: cheat.definition.schema, rules: { ...rules, actions } });
  const { url, stored } = await serve({ games: [game], optionalMs: 0 });
  const ana = await join(url, { create, name: 'Ana' });
  await join(url, { table: ana.table, name: 'Ben' });
  ana.start();
  await ana.reach(1);
  ana.move();
  await ana.finish();
  const last = (await stored(ana.table)).match.history.flat().at(-1);
  expect(last?.action).toEqual({ type: 'challenge', player: 2 });
});

test('bots leave a lone person time for one, and do not wait while there is none', async () => {
  const { url, stored } = await serve({ optionalMs: NEVER });
  const ana = await join(url, { create, name: 'Ana' });
  ana.start();
  await ana.reach(1);
  ana.move();
  const canChallenge = () =>
    ana.feeds.at(-1)?.view.legalActions.some(({ type }) => type === 'challenge');
  await until(canChallenge);
  const { revision } = (await stored(ana.table)).match;
  await sleep(300);
  ana.act({ type: 'challenge', player: 0 });
  expect((await ana.reach(revision + 1)).frames[0].event).toMatchObject({
    type: 'challenged',
    player: 0,
  });
});

test('that time runs from when the chance is on their screen, and then play goes on', async () => {
  const { url } = await serve({ optionalMs: 200, catchUpMs: NEVER });
  const ana = await join(url, { create, name: 'Ana' });
  const ben = await join(url, { table: ana.table, name: 'Ben' });
  ana.start();
  await ana.reach(1);
  ana.shown(1);
  ana.move();
  await ben.reach(2);
  ben.move();
  await ana.reach(3);
  await sleep(400);
  const shownAt = performance.now();
  ana.shown(3);
  await ana.reach(4);
  expect(performance.now() - shownAt).toBeGreaterThanOrEqual(200);
});

test('with others there, the pause does not tell whether a player has the action', async () => {
  const { schema, rules } = cheat.definition;
  const challenge = { ...rules.actions.challenge, when: () => false };
  const game = defineGame({
    schema,
    rules: { ...rules, actions: { ...rules.actions, challenge } },
  });
  const { url, stored } = await serve({ games: [game], optionalMs: NEVER });
  const ana = await join(url, { create, name: 'Ana' });
  const eve = await join(url, { table: ana.table, name: 'Eve', spectate: true });
  ana.start();
  await ana.reach(1);
  ana.move();
  await eve.reach(2);
  await sleep(300);
  expect((await stored(ana.table)).match.moves).toBe(1);
  eve.drop();
  await ana.reach(3);
});
