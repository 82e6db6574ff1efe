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

test('a player without a connection keeps their seat in the rematch', async () => {
  const { url } = await serve();
  const { ana, ben, table } = await finishGame(url);
  ben.drop();
  ana.rematch();
  await ana.reach(3);
  const back = await join(url, { table, token: ben.token });
  expect((await back.reach(3)).view.legalActions).not.toEqual([]);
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
