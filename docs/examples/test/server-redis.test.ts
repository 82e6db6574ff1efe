import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { knock } from 'tapete/knock';
import { expect, onTestFinished, test } from 'vitest';
import { memoryStore, redisStore } from '../server/store';
import { newTable, start } from '../server/table';
import { join, NEVER, post, until } from './server-support';

/** Runs a program until the end of the test, and waits for its output to match. */
async function run(command: string, args: string[], ready: RegExp, env: object = {}) {
  const child: ChildProcess = spawn(command, args, {
    cwd: new URL('..', import.meta.url),
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  async function kill(): Promise<void> {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  let output = '';
  child.stdout?.on('data', (chunk) => {
    output += chunk;
  });
  const [said] = await until(() => output.match(ready));
  return { said, kill };
}

async function startRedis(): Promise<string> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const directory = mkdtempSync(`${tmpdir()}/tapete-redis-`);
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', directory, '--save', ''];
  await run('redis-server', args, /Ready to accept connections/);
  return `redis://127.0.0.1:${port}`;
}

async function startProcess(redisUrl: string) {
  const env = {
    REDIS_URL: redisUrl,
    PORT: '0',
    BIND_ADDRESS: '127.0.0.1',
    PUBLIC_ADDRESS: '',
    TURN_MS: `${NEVER}`,
    BOT_MS: '0',
  };
  const args = ['--import', 'tsx', 'server/main.ts'];
  const { said, kill } = await run(process.execPath, args, /ws:\S+(?=\n)/, env);
  return { url: said, kill };
}

test.each(['memory', 'Redis'])('the %s store compares, sets and forgets', async (kind) => {
  const redisUrl = kind === 'Redis' && (await startRedis());
  const [store, forgetful] = [NEVER, 1].map((keepMs) =>
    redisUrl ? redisStore(redisUrl, keepMs) : memoryStore(keepMs),
  );
  onTestFinished(store.close);
  onTestFinished(forgetful.close);

  const table = newTable(knock, { players: 2 });
  const moved = { ...table, match: { ...table.match, revision: 2 } };
  expect(await store.save(moved, table)).toBe(false);
  expect(await store.save(table)).toBe(true);
  expect(await store.save(table)).toBe(false);
  const race = [store.save(moved, table), store.save(start(table), table)];
  expect(await Promise.all(race)).toEqual([true, false]);
  expect(await store.save(start(moved), moved)).toBe(true);
  expect(await store.save(moved, moved)).toBe(false);
  expect(await store.load(table.id)).toEqual(start(moved));

  const abandoned = newTable(knock, { players: 2 });
  expect(await forgetful.save(abandoned)).toBe(true);
  await until(async () => (await forgetful.load(abandoned.id)) === undefined);
});

test('killing the process that holds a match loses no action, and play goes on', async () => {
  const redisUrl = await startRedis();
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
  await holder.kill();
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
