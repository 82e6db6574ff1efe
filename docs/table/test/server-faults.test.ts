// What goes wrong between a server, its Redis and its proxy.
import { once } from 'node:events';
import { request } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { startNginx } from './support/nginx';
import { freePort, startProcess, startRedis } from './support/programs';
import { join, startWhist, until, WHIST } from './support/server';
import { wireTo } from './support/wire';

test.each([
  ['is at maxmemory', ['maxmemory', '1'], ['maxmemory', '0']],
  ['lacks its replicas', ['min-replicas-to-write', '1'], ['min-replicas-to-write', '0']],
])('while Redis %s, clients may go, and a move waits', async (_, refuse, accept) => {
  const redis = await startRedis();
  const server = await startProcess(redis.url);
  const { ana, ben, table } = await startWhist(server.url);
  const idle = await startWhist(server.url);
  const eve = await join(server.url, { table, name: 'Eve', spectate: true });
  const admin = new Redis(redis.url);
  onTestFinished(() => admin.disconnect());

  await admin.call('config', 'set', ...refuse);
  for (const client of [eve, idle.ana, idle.ben]) client.drop();
  // Colyseus writes its counts up to a second later.
  await sleep(1500);
  ana.move();
  await until(() => ben.statuses.includes('waiting'));
  expect(ben.feeds.at(-1)?.revision).toBe(1);

  await admin.call('config', 'set', ...accept);
  await ben.reach(2);
  await until(() => ben.statuses.at(-1) === 'online');
  expect(ben.statuses).toEqual(['online', 'waiting', 'online']);
  const back = await join(server.url, { table: idle.table, token: idle.ana.token });
  expect(back.viewer).toBe(0);
  expect(server.running()).toBe(true);
});

test('a lost reply from Redis costs no seat, and is one outage only', async () => {
  const wire = await wireTo((await startRedis()).url);
  const server = await startProcess(wire.url.replace('ws:', 'redis:'));
  const ana = await join(server.url, { create: WHIST, name: 'Ana' });

  wire.loseReplyTo('"name":"Ben"');
  const ben = await join(server.url, { table: ana.table, name: 'Ben' });
  expect(ben.viewer).toBe(1);
  // Longer than the timeout that was running on the lost connection.
  await sleep(6500);
  expect(server.output().match(/Waiting for Redis/g)).toHaveLength(1);
  expect(ana.statuses).toEqual(['online', 'waiting', 'online']);
  expect(ana.names()).toEqual(['Ana', 'Ben']);
});

test('a server on an IPv6 address can be joined through Redis', async () => {
  const server = await startProcess((await startRedis()).url, { BIND_ADDRESS: '::1' });
  expect(server.url).toMatch(/^ws:\/\/\[::1\]:\d+$/);
  const { ben } = await startWhist(server.url);
  expect(ben.viewer).toBe(1);
});

test('when one of two servers freezes, nginx gets every request answered in time', async () => {
  const [redis, port] = await Promise.all([startRedis(), freePort()]);
  const first = await startProcess(redis.url);
  const { table } = await startWhist(first.url);
  const second = await startProcess(redis.url);
  await startNginx(port, [first.url, second.url]);

  /** As the client asks, and with its patience, but trusting the test's certificate. */
  async function statusOf(path: string, body: object) {
    const asking = request(`https://127.0.0.1:${port}${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      rejectUnauthorized: false,
      signal: AbortSignal.timeout(15_000),
    });
    const [response] = await once(asking.end(JSON.stringify(body)), 'response');
    return response.resume().statusCode;
  }

  first.signal('SIGSTOP');
  const watch = () => statusOf('/join', { table, token: 'spectator' });
  const open = () => statusOf('/tables', WHIST);
  expect([await watch(), await watch(), await open(), await open()]).toEqual([200, 200, 200, 200]);
  expect(await statusOf('/leave', { table, token: 'none' })).toBe(403);
});
