// Plays many tables of Whist 22 at once against a server of its own, and prints how it coped.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Connection, connect, type Target } from './client';
import type { Usage } from './load-server';

const PLAYERS = 4;
// Enough points that no game ends during the run.
const CREATE = { game: 'whist22', options: { players: PLAYERS, startingPoints: 1000 } };

const { values } = parseArgs({
  options: {
    tables: { type: 'string', default: '100' },
    seconds: { type: 'string', default: '30' },
    think: { type: 'string', default: '2000' },
  },
});

function bounded(name: keyof typeof values, min: number, max: number): number {
  const value = Number(values[name]);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Error(`--${name} must be a whole number from ${min} to ${max}.`);
}

const tables = bounded('tables', 1, 5000);
const seconds = bounded('seconds', 1, 300);
const thinkMs = bounded('think', 50, 10_000);

const server = fork(new URL('./load-server.ts', import.meta.url));
server.on('exit', () => {
  throw new Error('The server has stopped.');
});
const [url] = await once(server, 'message');

let latencies: number[] = [];
let faults = 0;

async function join(target: Target): Promise<Connection> {
  let sentAt: number | undefined;
  const connection: Connection = await connect(url, target, {
    feed({ view: { legalActions } }) {
      if (sentAt !== undefined) latencies.push(performance.now() - sentAt);
      sentAt = undefined;
      if (legalActions.length === 0) return;
      const act = () => {
        sentAt = performance.now();
        connection.act(legalActions[Math.floor(Math.random() * legalActions.length)]);
      };
      setTimeout(act, thinkMs * (0.5 + Math.random()));
    },
    seats() {},
    refused: () => faults++,
    status: (status) => status === 'online' || faults++,
  });
  return connection;
}

async function openTable(): Promise<Connection> {
  const first = await join({ create: CREATE, name: 'Player' });
  for (let seat = 1; seat < PLAYERS; seat++) await join({ table: first.table, name: 'Player' });
  return first;
}

async function usage(): Promise<Usage & { at: number; ownCpuMs: number }> {
  server.send('usage');
  const [reported] = await once(server, 'message');
  const { user, system } = process.cpuUsage();
  return { ...reported, at: performance.now(), ownCpuMs: (user + system) / 1000 };
}

const openers: Connection[] = [];
while (openers.length < tables) openers.push(await openTable());
// Spread out, so that the tables do not move in step.
for (const opener of openers) setTimeout(opener.start, Math.random() * 2 * thinkMs);
await sleep(4 * thinkMs);

const before = await usage();
latencies = [];
await sleep(seconds * 1000);
const after = await usage();

latencies.sort((first, second) => first - second);
const elapsedMs = after.at - before.at;
const percentile = (share: number) => latencies[Math.floor(share * latencies.length)]?.toFixed(1);
const ofACore = (cpuMs: number) => `${((100 * cpuMs) / elapsedMs).toFixed(0)}% of a core`;

console.log(`Tables: ${tables}, with ${tables * PLAYERS} clients, for ${seconds} s
Pace: each move takes a player ${thinkMs / 2} to ${thinkMs * 1.5} ms
Actions a second: ${((1000 * latencies.length) / elapsedMs).toFixed(1)}
From an action to its feed: median ${percentile(0.5)} ms, 99th percentile ${percentile(0.99)} ms
Server: ${ofACore(after.cpuMs - before.cpuMs)}, ${(after.residentBytes / 1e6).toFixed(0)} MB resident
Clients: ${ofACore(after.ownCpuMs - before.ownCpuMs)}
Refusals and lost connections: ${faults}`);
// The server ends with this process.
process.exit(faults > 0 || latencies.length === 0 ? 1 : 0);
