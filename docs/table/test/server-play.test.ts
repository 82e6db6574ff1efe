import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { Client } from '@colyseus/sdk';
import { describe, expect, test } from 'vitest';
import { join, joinBare, post, serve, startWhist, until, WHIST } from './support/server';
import { wireTo } from './support/wire';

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
  expect(eve.names()).toEqual(names);
  expect(eve.seats.at(-1)).toMatchObject({ started: true, countdown: null });
  await expect(join(url, { table: ana.table, name: 'Cy' })).rejects.toThrow('is over');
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
    await until(() => ana.names()?.[1] === 'Ben');
    ben.leave();
    await until(() => ana.names()?.[1] === null);
    expect((await join(url, { table, name: 'Cy' })).viewer).toBe(1);
    await expect(join(url, { table, token: ben.token })).rejects.toThrow('that token');
  });

  test('a bot plays for a player who leaves, until they come back', async () => {
    const { url } = await serve();
    const { ana, ben, table } = await startWhist(url);
    ana.leave();
    expect((await ben.reach(2)).standIns).toEqual([{ player: 0, cause: 'left', after: 0 }]);
    expect(ben.seats.at(-1)?.occupants[0]).toEqual({ name: 'Ana', presence: 'left' });
    expect((await join(url, { table, token: ana.token })).viewer).toBe(0);
    await until(() => ben.presenceOf(0) === 'here');
  });

  test('a token moves the seat to a new connection, and closes the old one', async () => {
    const { url } = await serve();
    const { ana, ben, table } = await startWhist(url);
    const reloaded = await join(url, { table, token: ana.token });
    const { past, ...feed } = await reloaded.reach(1);
    expect(feed).toEqual({ ...ana.feeds[0], frames: [], reset: true });
    expect(past?.frames).toHaveLength(ana.feeds[0].frames.length);
    await until(() => ana.statuses.at(-1) === 'closed');
    reloaded.move();
    await ben.reach(2);
    expect(ana.causes).toEqual(['replaced']);
    expect(ben.presenceOf(0)).toBe('here');
  });

  test('a player who left before the deal has no part in the game', async () => {
    const { url } = await serve();
    const ana = await join(url, { create: WHIST, name: 'Ana' });
    const ben = await join(url, { table: ana.table, name: 'Ben' });
    await until(() => ana.presenceOf(1) === 'here');
    ben.leave();
    await until(() => !ana.presenceOf(1));
    ana.start();
    await ana.reach(1);
    expect(ana.names()).toEqual(['Ana', null]);
  });

  test('a seat is given up with no connection, once the server can be reached', async () => {
    const { url } = await serve();
    const wire = await wireTo(url);
    const { ana, ben } = await startWhist(url, wire.url);
    wire.setDown(true);
    await until(() => ben.presenceOf(0) === 'away');
    const told = ana.leave();
    await sleep(100);
    wire.setDown(false);
    expect(await told).toBe(true);
    await until(() => ben.presenceOf(0) === 'left');
  });

  test('only its token gives a seat up, and the connection that held it is told', async () => {
    const { url, stored } = await serve();
    const { ana, table } = await startWhist(url);
    for (const token of ['wrong', 7, undefined]) {
      const reply = await post(url, '/leave', { table, token });
      expect(await reply.json()).toMatchObject({ reason: 'unknown-token' });
    }
    await post(url, '/leave', { table, token: 'spectator' });
    expect((await stored(table)).seats.map((seat) => seat?.left)).toEqual([false, false]);
    await post(url, '/leave', { table, token: ana.token });
    expect(await until(() => ana.causes[0])).toBe('given-up');
  });

  test('a player who has left is still said to have, once the game is over', async () => {
    const { url } = await serve();
    const create = { game: 'trumps', options: { players: 2, tricksToWin: 1 } };
    const ana = await join(url, { create, name: 'Ana' });
    const ben = await join(url, { table: ana.table, name: 'Ben' });
    ana.start();
    await ana.reach(1);
    await ana.leave();
    await ben.finish();
    expect(ben.presenceOf(0)).toBe('left');
  });

  test('a new seat is free again if its taker drops before answering the welcome', async () => {
    const { url } = await serve();
    const ana = await join(url, { create: WHIST, name: 'Ana' });
    const { room } = await joinBare(url, ana.table, { name: 'Ben' });
    await until(() => ana.presenceOf(1));
    room.connection.close();
    await until(() => !ana.presenceOf(1));
    expect((await join(url, { table: ana.table, name: 'Cy' })).viewer).toBe(1);
  });

  test('a code may be typed in capitals and with spaces', async () => {
    const { url } = await serve();
    const { table } = await join(url, { create: WHIST, name: 'Ana' });
    const typed = ` ${table.slice(0, 8)} ${table.slice(8)}`.toUpperCase();
    expect(await join(url, { table: typed, name: 'Ben' })).toMatchObject({ table, viewer: 1 });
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
