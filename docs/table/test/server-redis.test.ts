import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { redisStore } from '../server/redis';
import { startProcess, startRedis } from './support/programs';
import { join, NEVER, post, startWhist, until, WHIST } from './support/server';

test('killing the process that holds a match loses no action, and play goes on', async () => {
  const { url: redisUrl } = await startRedis();
  const store = redisStore(redisUrl, NEVER);
  onTestFinished(store.close);
  const processes = await Promise.all([startProcess(redisUrl), startProcess(redisUrl)]);
  const urls = processes.map(({ url }) => url);

  // Always 120 moves long. Seat 3 is a bot.
  const create = { game: 'trumps', options: { players: 4, variant: 3, rounds: 3 } };
  const ana = await join(urls, { create, name: 'Ana' }, true);
  const { table } = ana;
  const ben = await join(urls.toReversed(), { table, name: 'Ben' }, true);
  const cy = await join(urls, { table, name: 'Cy' }, true);
  const eve = await join(urls.toReversed(), { table, name: 'Eve', spectate: true });
  const clients = [ana, ben, cy, eve];
  const reservation = await (await post(urls[0], '/join', { table, token: 'spectator' })).json();
  const holder = processes[urls.indexOf(`ws://${reservation.publicAddress}`)];

  ana.start();
  await eve.reach(20);
  await holder.stop();
  await until(() => clients.every(({ statuses }) => statuses.includes('reconnecting')));
  const shown = Math.max(...clients.flatMap(({ feeds }) => feeds.map((feed) => feed.revision)));
  const { match: kept } = (await store.load(table)) ?? expect.unreachable();
  expect(kept.revision).toBeGreaterThanOrEqual(shown);
  expect(kept.moves).toBeLessThan(120);

  const endings = await Promise.all(clients.map((client) => client.finish()));
  expect(endings.map(({ view }) => view.moves)).toEqual([120, 120, 120, 120]);
  const { match } = (await store.load(table)) ?? expect.unreachable();
  expect(match.history.flat().slice(0, kept.moves)).toEqual(kept.history.flat());
  const actions = match.history.flat().map(({ action }) => action);
  for (const { viewer, sent, refusals } of clients) {
    expect(actions.filter(({ player }) => player === viewer)).toEqual(sent);
    expect(refusals).toEqual([]);
  }
});

test('a server waits out 15 s without Redis, and makes good what Redis has lost', async () => {
  const redis = await startRedis();
  // Less than the outage, so that a clock which ran on through it would be noticed.
  const server = await startProcess(redis.url, { TURN_MS: '14000' });
  const busy = await startWhist(server.url);
  const admin = new Redis(redis.url);
  await admin.save();
  await admin.quit();
  // Redis will come back with an old copy of the first table, and none of the second.
  busy.ana.move();
  await busy.ben.reach(2);
  const idle = await startWhist(server.url);

  await redis.stop();
  const outage = sleep(15_000);
  await until(() => [busy, idle].every(({ ana }) => ana.statuses.includes('waiting')));
  expect(server.output()).toContain('Waiting for Redis');
  busy.ben.move();
  const newcomer = join(server.url, { create: WHIST, name: 'Cy' });
  await expect(newcomer).rejects.toMatchObject({ reason: 'waiting' });
  idle.ben.drop();
  const reloaded = join(server.url, { table: idle.table, token: idle.ben.token });
  await outage;
  expect(busy.ana.feeds.at(-1)?.revision).toBe(2);

  await redis.restart();
  expect((await busy.ana.reach(3)).standIns).toEqual([]);
  expect(busy.ana.statuses).toEqual(['online', 'waiting', 'online']);
  const ben = await reloaded;
  expect(ben.statuses).toEqual(['waiting', 'online']);
  idle.ana.move();
  expect(await ben.reach(2)).toMatchObject({ revision: 2, standIns: [] });
  expect(idle.ana.refusals).toEqual([]);
  expect(server.running()).toBe(true);
});

test('a Redis that falls silent counts as down, and play goes on when it wakes', async () => {
  const redis = await startRedis();
  const server = await startProcess(redis.url);
  const { ana, ben } = await startWhist(server.url);
  redis.signal('SIGSTOP');
  ana.move();
  await until(() => ben.statuses.includes('waiting'));
  redis.signal('SIGCONT');
  await ben.reach(2);
  ben.move();
  expect((await ana.reach(3)).view.moves).toBe(2);
  expect([ana.refusals, ben.refusals]).toEqual([[], []]);
});

test('a server that is told to stop during an outage does so', async () => {
  const redis = await startRedis();
  const server = await startProcess(redis.url);
  await redis.stop();
  await until(() => server.output().includes('Waiting for Redis'));
  server.signal('SIGTERM');
  await expect.poll(server.running).toBe(false);
});
