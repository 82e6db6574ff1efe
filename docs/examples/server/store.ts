// Where tables are kept. A store forgets one that has not changed for `keepMs`.
import { Redis } from 'ioredis';
import type { Table } from './table';

export interface Store {
  load(id: string): Promise<Table | undefined>;
  /** Compare-and-set: false, and no change, unless the store still holds `previous`. */
  save(table: Table, previous?: Table): Promise<boolean>;
  close(): void;
}

const revisionOf = (table?: Table): string =>
  table ? `${table.match.revision}.${table.seating}` : '';

export function memoryStore(keepMs: number): Store {
  const entries = new Map<string, { table: Table; expiry: NodeJS.Timeout }>();
  return {
    load: async (id) => entries.get(id)?.table,
    async save(table, previous) {
      const entry = entries.get(table.id);
      if (revisionOf(entry?.table) !== revisionOf(previous)) return false;
      clearTimeout(entry?.expiry);
      entries.set(table.id, { table, expiry: setTimeout(() => entries.delete(table.id), keepMs) });
      return true;
    },
    close() {
      for (const { expiry } of entries.values()) clearTimeout(expiry);
    },
  };
}

const COMPARE_AND_SET = `
  if (redis.call('HGET', KEYS[1], 'revision') or '') ~= ARGV[1] then return 0 end
  redis.call('HSET', KEYS[1], 'revision', ARGV[2], 'table', ARGV[3])
  return redis.call('PEXPIRE', KEYS[1], ARGV[4])`;

export function redisStore(url: string, keepMs: number): Store {
  const redis = new Redis(url);
  return {
    async load(id) {
      const json = await redis.hget(`table:${id}`, 'table');
      return json === null ? undefined : JSON.parse(json);
    },
    async save(table, previous) {
      const values = [revisionOf(previous), revisionOf(table), JSON.stringify(table), keepMs];
      return (await redis.eval(COMPARE_AND_SET, 1, `table:${table.id}`, ...values)) === 1;
    },
    close: () => redis.disconnect(),
  };
}
