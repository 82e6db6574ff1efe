// Only the table may change the piles, the secrets and the result. The types say so, but JavaScript
// and casts do not listen, and such a change would make memory false or the state unreadable.
import { inconsistent } from '../base/faults';
import { isEqual, type JsonObject, mapList, thaw } from '../base/json';
import type { Card } from '../cards/cards';
import type { AnyTable } from '../definition/erased';
import { changedByHand } from '../engine/shape-guard';
import type { Workspace } from '../engine/workspace';
import { type Cause, refuseOutcome } from './cause';

/**
 * This is separate from `isEqual` because it only ever sees one kind of list, which makes it far
 * quicker.
 */
export function isSamePile(a: readonly Card[], b: readonly Card[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Keeps a copy of what the table last left, and compares it before the table acts again. */
export class TableGuard {
  /** By pile: whether the table has changed it in this action. */
  readonly touched: boolean[];
  private readonly work: Workspace;
  private readonly cause: Cause;
  private readonly piles: Card[][];
  /** Besides the piles, by `engine.tableFields`. */
  private readonly fields: unknown[];
  private result: unknown;

  constructor(work: Workspace, cause: Cause) {
    const { engine, lists, state } = work;
    this.touched = mapList(lists, () => false);
    this.work = work;
    this.cause = cause;
    this.piles = mapList(lists, (list) => list.slice());
    this.fields = mapList(engine.tableFields, (name) => thaw(state[name]));
    this.result = thaw(state.result);
  }

  /** The same table, which first refuses any change that the rules have made since it last acted. */
  wrap(table: AnyTable): AnyTable {
    const guarded = { ...table } as unknown as JsonObject;
    for (const name in guarded) {
      const method = guarded[name];
      if (typeof method !== 'function') continue;
      guarded[name] = (...given: unknown[]): unknown => {
        this.check();
        const value = method(...given);
        this.record();
        return value;
      };
    }
    return guarded as unknown as AnyTable;
  }

  check(): void {
    const { engine, layout, lists, state } = this.work;
    for (let id = 0; id < lists.length; id++) {
      if (isSamePile(lists[id], this.piles[id])) continue;
      refuseOutcome(this.cause, changedByHand(layout.piles[id].name));
    }
    for (let index = 0; index < this.fields.length; index++) {
      const name = engine.tableFields[index];
      if (isEqual(state[name], this.fields[index])) continue;
      const way = engine.secrets.includes(name) ? 'use table.setSecret' : 'only the table sets it';
      this.refuse(name, `is changed by hand: ${way}`);
    }
    if (this.cause === 'conceded' || isEqual(state.result, this.result)) return;
    this.refuse('result', 'is set by hand: use table.end');
  }

  /** Notes what the table has just done. */
  record(): void {
    const { engine, lists, state } = this.work;
    for (let id = 0; id < lists.length; id++) {
      if (isSamePile(lists[id], this.piles[id])) continue;
      this.piles[id] = lists[id].slice();
      this.touched[id] = true;
    }
    for (let index = 0; index < this.fields.length; index++) {
      const value = state[engine.tableFields[index]];
      if (!isEqual(value, this.fields[index])) this.fields[index] = thaw(value);
    }
    this.result = thaw(state.result);
  }

  private refuse(field: string, rule: string): never {
    refuseOutcome(this.cause, inconsistent(field, rule));
  }
}
