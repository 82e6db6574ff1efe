// Where tables are kept. A store forgets one that has not changed for `keepMs`.
import type { Table } from './table';

export interface Store {
  load(id: string): Promise<Table | undefined>;
  /**
   * Compare-and-set: false, and no change, if the store holds a later table than `previous`. It
   * holds an earlier one only if it has lost writes, which this then makes good.
   */
  save(table: Table, previous?: Table): Promise<boolean>;
  /** While this is false, `load` and `save` wait. */
  reachable(): boolean;
  /** Calls the listener whenever `reachable` changes, until the result is called. */
  watch(listener: () => void): () => void;
  close(): void;
}

const isLater = (stored: Table, previous?: Table): boolean =>
  !previous || stored.match.revision > previous.match.revision || stored.seating > previous.seating;

export function memoryStore(keepMs: number): Store {
  const entries = new Map<string, { table: Table; expiry: NodeJS.Timeout }>();
  return {
    load: async (id) => entries.get(id)?.table,
    async save(table, previous) {
      const entry = entries.get(table.id);
      if (entry && isLater(entry.table, previous)) return false;
      clearTimeout(entry?.expiry);
      entries.set(table.id, { table, expiry: setTimeout(() => entries.delete(table.id), keepMs) });
      return true;
    },
    reachable: () => true,
    watch: () => () => undefined,
    close() {
      for (const { expiry } of entries.values()) clearTimeout(expiry);
    },
  };
}
