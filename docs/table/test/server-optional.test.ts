import { setTimeout as sleep } from 'node:timers/promises';
import { defineGame, type Rules } from 'tapete';
import { expect, test } from 'vitest';
import { cheat } from '../../examples/games/cheat';
import { mayHaveOptionalAction } from '../server/optional-actions';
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

test('bots leave a person time for one, and do not wait while there is none', async () => {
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

test('the pause does not tell whether a player holds the card for it', () => {
  const { schema, rules } = cheat.definition;
  const withError = { ...schema, errors: { 'no-ace': () => 'It takes the ace of spades.' } };
  const house = rules as unknown as Rules<typeof withError>;
  const challenge: typeof house.actions.challenge = {
    ...house.actions.challenge,
    refuse: ({ hands }, { player }) =>
      hands[player].includes('AS') ? undefined : { code: 'no-ace' },
  };
  const actions = { ...house.actions, challenge };
  const game = defineGame({ schema: withError, rules: { ...house, actions } });
  const dealt = game.setup({ players: 4 });
  const claimed = game.reduce(dealt, game.legalActions(dealt, 0)[0]);
  const open = (state: typeof dealt) =>
    [0, 1, 2, 3].map((seat) => mayHaveOptionalAction(game, game.view(state, seat)));
  expect(open(dealt)).toEqual([false, false, false, false]);
  expect(open(claimed)).toEqual([false, true, true, true]);
});
