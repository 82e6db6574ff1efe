// The store on Redis. It waits while Redis is down, or refuses to write.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { orDamaged } from './failure';
import { connect, untilAccepted } from './redis-connection';
import type { Store } from './store';
import type { Table } from './table';

/** How long the rooms of every process have to write their tables again after an outage. */
const RESTORE_MS = 2000;

// A command whose reply was lost is sent again, and knows its own write by its id.
const COMPARE_AND_SET = `
  local revision, seating = string.match(redis.call('HGET', KEYS[1], 'revision') or '', '(%d+)%.(%d+)')
  if revision and (tonumber(revision) > tonumber(ARGV[1]) or tonumber(seating) > tonumber(ARGV[2])) then
    return redis.call('HGET', KEYS[1], 'write') == ARGV[6] and 1 or 0
  end
  redis.call('HSET', KEYS[1], 'revision', ARGV[3], 'table', ARGV[4], 'write', ARGV[6])
  return redis.call('PEXPIRE', KEYS[1], ARGV[5])`;

export function redisStore(url: string, keepMs: number): Store {
  const redis = connect(url);
  const listeners = new Set<() => void>();
  /** The connection while it is down, and each write that Redis is refusing. */
  const obstacles = new Set<object>();
  let reachable = true;
  let restored = Promise.resolve();

  function mark(obstacle: object, isBlocking: boolean): void {
    if (isBlocking) obstacles.add(obstacle);
    else obstacles.delete(obstacle);
    const now = obstacles.size === 0;
    if (reachable === now) return;
    reachable = now;
    console.warn(now ? 'Redis is back.' : 'Waiting for Redis. Play is paused until it answers.');
    if (now) restored = sleep(RESTORE_MS);
    for (const listener of listeners) listener();
  }
  redis.on('reconnecting', () => mark(redis, true)).on('ready', () => mark(redis, false));

  let lastError = '';
  function report({ message }: Error): void {
    if (message !== lastError) console.warn(`Redis: ${message}`);
    lastError = message;
  }
  redis.on('error', report);

  return {
    async load(id) {
      // A read that was queued during an outage would overtake the rooms' writes.
      await redis.ping();
      await restored;
      const json = await redis.hget(`table:${id}`, 'table');
      return json === null ? undefined : orDamaged((): Table => JSON.parse(json));
    },
    async save(table, previous) {
      const expected = previous ? [previous.match.revision, previous.seating] : [-1, -1];
      const next = [`${table.match.revision}.${table.seating}`, JSON.stringify(table), keepMs];
      const values = [...expected, ...next, randomUUID()];
      const write = () => redis.eval(COMPARE_AND_SET, 1, `table:${table.id}`, ...values);
      try {
        const reply = await untilAccepted(write, (refusal) => {
          report(refusal);
          mark(write, true);
        });
        return reply === 1;
      } finally {
        mark(write, false);
      }
    },
    reachable: () => reachable,
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close: () => redis.disconnect(),
  };
}
