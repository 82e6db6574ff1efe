import { matchMaker } from '@colyseus/core';
import { Client } from '@colyseus/sdk';
import { type Game, stateAt } from 'tapete';
import { knock } from 'tapete/knock';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hearts } from '../hearts';
import { memoryStore, type Store } from '../server/store';
import { join, NEVER, serve, until, wireTo } from './server-support';

const WHIST = { game: 'whist22', options: { players: 2 } };

async function startWhist(url: string, urlOfFirst = url) {
  const ana = await join(urlOfFirst, { create: WHIST, name: 'Ana' });
  const ben = await join(url, { table: ana.table, name: 'Ben' });
  ana.start();
  await Promise.all([ana.reach(1), ben.reach(1)]);
  return { ana, ben, table: ana.table };
}

test.each([
  ['whist22', { players: 4, startingPoints: 2 }],
  ['knock', { players: 3, knockLimit: 0 }],
  ['trumps', { players: 3, variant: 1 }],
  ['trumps', { players: 3, variant: 2 }],
  ['trumps', { players: 4, variant: 3, rounds: 1 }],
  ['hearts', { players: 4, limit: 1 }],
])('two players, bots and a spectator see out %s %j', async (game, options) => {
  const { url, stored } = await serve();
  const ana = await join(url, { create: { game, options }, name: 'Ana' }, true);
  const ben = await join(url, { table: ana.table, name: 'Ben' }, true);
  const eve = await join(url, { table: ana.table, name: 'Eve', spectate: true });
  expect([ana.viewer, ben.viewer, eve.viewer, eve.game]).toEqual([0, 1, 'spectator', game]);
  await until(() => eve.seats[0]);
  ana.start();

  const endings = await Promise.all([ana, ben, eve].map((client) => client.finish()));
  const { match } = await stored(ana.table);
  for (const { view } of endings) expect(view.result).toEqual(endings[0].view.result);
  expect(endings.map(({ revision }) => revision)).toEqual(Array(3).fill(match.revision));
  expect(eve.feeds).toHaveLength(match.revision);
  expect(eve.feeds[0].frames[0].event.type).toBe('shuffled');
  const names = ['Ana', 'Ben', ...Array(options.players - 2).fill(null)];
  expect(eve.seats.at(-1)).toEqual({ names, started: true, deadline: null });
});

describe('seats', () => {
  test('there is no card and no move before the start, and no new player after it', async () => {
    const { url } = await serve();
    const ana = await join(url, { create: WHIST, name: 'Ana' });
    ana.act({ type: 'bid', player: 0 });
    expect((await until(() => ana.refusals[0])).code).toBe('not-started');
    expect(ana.feeds).toEqual([]);
    ana.start();
    await ana.reach(1);
    await expect(join(url, { table: ana.table, name: 'Ben' })).rejects.toThrow('has started');
  });

  test('a seat left before the start goes to the next comer, with a new token', async () => {
    const { url } = await serve();
    const ana = await join(url, { create: WHIST, name: 'Ana' });
    const { table } = ana;
    const ben = await join(url, { table, name: 'Ben' });
    await expect(join(url, { table, name: 'Cy' })).rejects.toThrow('is full');
    await until(() => ana.seats.at(-1)?.names[1] === 'Ben');
    ben.leave();
    await until(() => ana.seats.at(-1)?.names[1] === null);
    expect((await join(url, { table, name: 'Cy' })).viewer).toBe(1);
    await expect(join(url, { table, token: ben.token })).rejects.toThrow('that token');
  });

  test('a bot plays for a player who leaves, until they come back', async () => {
    const { url } = await serve();
    const { ana, ben, table } = await startWhist(url);
    ana.leave();
    await ben.reach(2);
    expect(ben.seats.at(-1)?.names).toEqual([null, 'Ben']);
    expect((await join(url, { table, token: ana.token })).viewer).toBe(0);
    await until(() => ben.seats.at(-1)?.names[0] === 'Ana');
  });

  test('a token moves the seat to a new connection, and closes the old one', async () => {
    const { url } = await serve();
    const { ana, ben, table } = await startWhist(url);
    const reloaded = await join(url, { table, token: ana.token });
    expect(await reloaded.reach(1)).toEqual({ ...ana.feeds[0], frames: [], reset: true });
    await until(() => ana.statuses.at(-1) === 'closed');
    reloaded.move();
    await ben.reach(2);
    expect(ben.seats.at(-1)?.names).toEqual(['Ana', 'Ben']);
  });
});

test.each(['requests', 'replies'] as const)(
  'an action is applied once when a connection loses its %s and drops',
  async (traffic) => {
    const { url, stored } = await serve();
    const wire = await wireTo(url);
    const { ana, ben, table } = await startWhist(url, wire.url);
    wire.lose(traffic);
    ana.move();
    if (traffic === 'replies') await ben.reach(2);
    wire.cut();

    await ben.reach(2);
    ben.move();
    await ana.reach(3);
    const { match } = await stored(table);
    expect(match.history.flat().map(({ action }) => action)).toEqual([...ana.sent, ...ben.sent]);
    expect(ana.feeds.slice(1).flatMap(({ frames }) => frames)).toHaveLength(2);
    expect(ana.statuses).toEqual(['online', 'reconnecting', 'online']);
    expect(ana.refusals).toEqual([]);
  },
);

describe('the turn timer', () => {
  test('plays the default action for a player who does nothing', async () => {
    const { url, stored } = await serve({ turnMs: 5 });
    const create = { game: 'knock', options: { players: 2, knockLimit: 0 } };
    const ana = await join(url, { create, name: 'Ana' });
    await join(url, { table: ana.table, name: 'Ben' });
    ana.start();
    await ana.finish();
    const { match } = await stored(ana.table);
    const game: Game = knock;
    for (const [moves, { action }] of match.history.flat().entries()) {
      const view = game.view(stateAt(game, match, moves), action.player);
      expect(action).toEqual(game.defaultAction(view));
    }
    expect(match.moves).toBeGreaterThan(1);
  });

  test('moves for each of several players who are due at once', async () => {
    const { url, stored } = await serve({ turnMs: 5 });
    const create = { game: hearts.id, options: { players: 4 } };
    const ana = await join(url, { create, name: 'Ana' });
    for (const name of ['Ben', 'Cy', 'Di']) await join(url, { table: ana.table, name });
    ana.start();
    await ana.reach(5);
    const passes = (await stored(ana.table)).match.history[0].slice(0, 4);
    expect(passes.map(({ action }) => action.player).sort()).toEqual([0, 1, 2, 3]);
  });

  test('keeps its deadline while others move, and takes a move sent before theirs', async () => {
    const { url } = await serve();
    const create = { game: hearts.id, options: { players: 4 } };
    const ana = await join(url, { create, name: 'Ana' });
    const wire = await wireTo(url);
    const ben = await join(wire.url, { table: ana.table, name: 'Ben' });
    ana.start();
    await Promise.all([ana.reach(3), ben.reach(3)]);
    wire.lose('replies');
    ana.move();
    await ana.reach(4);
    const deadlines = ana.seats.filter(({ started }) => started).map(({ deadline }) => deadline);
    expect([...new Set(deadlines)]).toEqual([expect.any(Number)]);

    expect(ben.feeds.at(-1)?.revision).toBe(3);
    ben.move();
    expect((await ana.reach(5)).view.phase).toBe('playing');
  });
});

describe('the store', () => {
  test('has an action before anybody is shown it, even if the first write fails', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const memory = memoryStore(NEVER);
    const save = vi.fn<Store['save']>(memory.save);
    const { url, stored } = await serve({ store: { ...memory, save } });
    const { ana, ben, table } = await startWhist(url);

    save.mockRejectedValue(new Error('The store is down.'));
    ana.move();
    await until(() => ben.statuses.includes('reconnecting'));
    expect([ana.feeds.length, ben.feeds.length]).toEqual([1, 1]);
    expect(logged).toHaveBeenCalled();

    save.mockImplementation(memory.save);
    await ben.reach(2);
    expect((await stored(table)).match.history.flat()).toMatchObject([{ action: ana.sent[0] }]);
  });

  test('forgets an abandoned table, and its room closes', async () => {
    const { url, store } = await serve({ keepMs: 2000 });
    const ana = await join(url, { create: WHIST, name: 'Ana' });
    await until(() => ana.statuses.at(-1) === 'closed');
    expect(await store.load(ana.table)).toBeUndefined();
    await until(() => matchMaker.stats.local.roomCount === 0);
  });
});

test('of two rooms for one table, one gives way and play goes on', async () => {
  const { url } = await serve();
  const { ana, ben, table } = await startWhist(url);
  const second = await matchMaker.create('table', { table, claim: { token: 'spectator' } });
  const room = await new Client(url).consumeSeatReservation(second);
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  await until(() => ben.statuses.includes('reconnecting'));
  ana.move();
  await ben.reach(2);
  expect(await matchMaker.query()).toMatchObject([{ roomId: second.roomId }]);
});
