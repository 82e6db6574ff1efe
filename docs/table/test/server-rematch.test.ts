import { CloseCode, matchMaker } from '@colyseus/core';
import { expect, test } from 'vitest';
import { join, serve, until } from './support/server';
import { wireTo } from './support/wire';

const create = { game: 'trumps', options: { players: 3, tricksToWin: 1 } };

/** The first trick ends the game, at revision 2. */
async function finishGame(url: string, urlOfFirst = url) {
  const ana = await join(urlOfFirst, { create, name: 'Ana' });
  const ben = await join(url, { table: ana.table, name: 'Ben' });
  ana.start();
  await ana.reach(1);
  ana.move();
  await Promise.all([ana.finish(), ben.finish()]);
  return { ana, ben, table: ana.table };
}

test('a rematch waits for every connected player, and then the next seat leads', async () => {
  const { url, stored } = await serve();
  const { ana, ben, table } = await finishGame(url);
  const eve = await join(url, { table, name: 'Eve', spectate: true });
  const { match: old } = await stored(table);
  await eve.finish();
  eve.rematch();
  ana.rematch();
  await until(() => ben.seats.at(-1)?.ready.length);
  expect(ben.seats.at(-1)?.ready).toEqual([0]);
  expect((await stored(table)).match).toBe(old);

  ben.rematch();
  for (const client of [ana, ben, eve]) {
    const { opened, view, frames } = await client.reach(3);
    expect([opened, view.activePlayers, frames[0].event.type]).toEqual([3, [1], 'shuffled']);
    expect(client.seats.at(-1)?.ready).toEqual([]);
  }
  expect((await stored(table)).match.seed).not.toBe(old.seed);

  // Having asked for one rematch is not asking for the next.
  ben.move();
  await ben.reach(4);
  ben.rematch();
  await until(() => ana.seats.at(-1)?.ready.length);
  expect(ana.seats.at(-1)?.ready).toEqual([1]);
});

test('a bot takes the seat of a player who leaves instead', async () => {
  const { url } = await serve();
  const { ana, ben, table } = await finishGame(url);
  ana.rematch();
  await until(() => ben.seats.at(-1)?.ready.length);
  ben.leave();
  expect((await ana.reach(4)).standIns).toEqual([]);
  expect(ana.names()).toEqual(['Ana', null, null]);
  await expect(join(url, { table, token: ben.token })).rejects.toThrow('that token');
});

test('it waits for a player who reloads, who still sees the result', async () => {
  const { url, stored } = await serve();
  const { ana, ben, table } = await finishGame(url);
  ana.rematch();
  ben.drop();
  await until(() => ana.seats.at(-1)?.countdown?.player === 1);
  const back = await join(url, { table, token: ben.token });
  expect((await back.reach(2)).view.result).not.toBeNull();
  expect((await stored(table)).match.opened).toBe(1);
  back.rematch();
  await ana.reach(3);
});

test('after a restart, it waits for the players who are not yet back', async () => {
  const { url, stored } = await serve();
  const wire = await wireTo(url);
  const { ana, ben, table } = await finishGame(url, wire.url);
  ben.rematch();
  await until(() => ana.seats.at(-1)?.ready.length);
  wire.setDown(true);
  await Promise.all(matchMaker.disconnectAll(CloseCode.MAY_TRY_RECONNECT));
  await until(() => ben.statuses.length > 2 && ben.seats.at(-1)?.countdown?.player === 0);
  expect((await stored(table)).match.opened).toBe(1);
});

test('a player who stays away keeps their seat in it, and is told the result', async () => {
  const { url } = await serve({ awayMs: 200 });
  const { ana, ben, table } = await finishGame(url);
  const { view: end } = await ben.finish();
  const droppedAt = performance.now();
  ben.drop();
  ana.rematch();
  await ana.reach(3);
  expect(performance.now() - droppedAt).toBeGreaterThanOrEqual(200);
  const back = await join(url, { table, token: ben.token });
  expect(await back.reach(3)).toMatchObject({ opened: 3, missedEnd: end });
  const present = await join(url, { table, token: ana.token });
  expect((await present.reach(3)).missedEnd).toBeUndefined();
});

test('a request for a rematch outlasts a lost connection', async () => {
  const { url } = await serve();
  const wire = await wireTo(url);
  const { ana, ben } = await finishGame(url, wire.url);
  wire.lose('requests');
  ana.rematch();
  wire.cut();
  await until(() => ben.seats.at(-1)?.ready.length);
  ben.rematch();
  expect((await ana.reach(3)).opened).toBe(3);
});

test('the moves made for a player in one game are not told in the next', async () => {
  const { url, stored } = await serve({ awayMs: 5 });
  const ana = await join(url, { create, name: 'Ana' });
  const ben = await join(url, { table: ana.table, name: 'Ben' });
  ben.start();
  await ana.reach(1);
  ana.drop();
  expect((await ben.finish()).standIns).toHaveLength(1);
  ben.rematch();
  expect((await ben.reach(3)).standIns).toEqual([]);
  expect((await stored(ana.table)).standIns).toEqual([]);
});
