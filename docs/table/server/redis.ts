// The store and the matchmaker on Redis, all of which wait out an outage.
import { setTimeout as sleep } from 'node:timers/promises';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { orDamaged } from './failure';
import type { Store } from './store';
import type { Table } from './table';

const RETRY_MS = 500;
/** How long the rooms of every process have to write their tables again after an outage. */
const RESTORE_MS = 2000;
/** A Redis that is silent for this long counts as down. */
const SILENCE_MS = 5000;

const COMPARE_AND_SET = `
  local revision, seating = string.match(redis.call('HGET', KEYS[1], 'revision') or '', '(%d+)%.(%d+)')
  if revision and (tonumber(revision) > tonumber(ARGV[1]) or tonumber(seating) > tonumber(ARGV[2])) then
    return 0
  end
  redis.call('HSET', KEYS[1], 'revision', ARGV[3], 'table', ARGV[4])
  return redis.call('PEXPIRE', KEYS[1], ARGV[5])`;

/** The store reports an outage once, where each connection would report every retry. */
const quiet = <Connection extends NodeJS.EventEmitter>(connection: Connection): Connection =>
  connection.removeAllListeners('error').on('error', () => undefined);

// By default a command fails after 20 retries, and Colyseus leaves many such failures uncaught.
const connect = (url: string): Redis =>
  quiet(
    new Redis(url, {
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MS,
      socketTimeout: SILENCE_MS,
    }),
  );

class QuietPresence extends RedisPresence {
  constructor(url: string) {
    super(connect(url));
    quiet(this.pub);
    quiet(this.sub);
  }
}

export function redisMatchmaking(url: string): [RedisPresence, RedisDriver] {
  return [new QuietPresence(url), new RedisDriver(connect(url))];
}

export function redisStore(url: string, keepMs: number): Store {
  const redis = connect(url);
  const listeners = new Set<() => void>();
  let reachable = true;
  let restored = Promise.resolve();

  function become(now: boolean): void {
    if (reachable === now) return;
    reachable = now;
    console.warn(now ? 'Redis is back.' : 'Waiting for Redis. Play is paused until it answers.');
    if (now) restored = sleep(RESTORE_MS);
    for (const listener of listeners) listener();
  }
  redis.on('reconnecting', () => become(false)).on('ready', () => become(true));

  let lastError = '';
  redis.on('error', ({ message }) => {
    if (message !== lastError) console.warn(`Redis: ${message}`);
    lastError = message;
  });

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
      return (
        (await redis.eval(COMPARE_AND_SET, 1, `table:${table.id}`, ...expected, ...next)) === 1
      );
    },
    reachable: () => reachable,
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close: () => redis.disconnect(),
  };
}
