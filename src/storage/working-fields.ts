// One write to an immer draft takes longer than most whole actions, and code that has met drafts
// stays slow in playouts. So the rules are lent drafts of large fields, which immer copies as far
// as they change, and shares and freezes. Of small fields they are lent plain copies.
import { current, freeze, isDraft } from 'immer';
import { isEqual, isObject, type JsonObject, thaw } from '../base/json';
import type { AnyPosition } from '../definition/erased';
import type { Workspace } from '../engine/workspace';

const FEW_ITEMS = 8;

function isFlat(value: object): boolean {
  if (Array.isArray(value)) return !isObject(value[0]);
  for (const key in value) if (isObject((value as JsonObject)[key])) return false;
  return true;
}

/** A guess, by its first item, at whether a field is quicker to draft than to copy. */
function isLarge(value: unknown): value is JsonObject {
  if (!isObject(value) || isFlat(value)) return false;
  return !Array.isArray(value) || value.length > FEW_ITEMS || !isFlat(value[0]);
}

/** A frozen equal of a value that may hold drafts. It shares items with the list that it was `before`. */
function settle(value: unknown, before?: unknown): unknown {
  // JSON has no -0.
  if (!isObject(value)) return value === 0 ? 0 : value;
  if (isDraft(value)) return freeze(current(value), true);
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const old = isObject(item) && Array.isArray(before) ? before[index] : undefined;
      items[index] = old && isEqual(item, old) ? old : settle(item);
    }
    return Object.freeze(items);
  }
  const copy: JsonObject = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = settle(value[key]);
  return Object.freeze(copy);
}

/** The fields of a working position. Between actions they are those of the frozen position. */
export class WorkingFields {
  private readonly work: Workspace;
  /** By field: its frozen value, and the draft that the rules were lent, if any. */
  private readonly values: unknown[];
  private readonly drafts: unknown[];
  /** The drafted field, if there is just one; else -1. */
  private lone: number;

  constructor(work: Workspace) {
    this.work = work;
    this.values = [];
    this.drafts = [];
    this.lone = -1;
  }

  load(position: AnyPosition): void {
    const { state, engine } = this.work;
    const { fields } = engine;
    for (let index = 0; index < fields.length; index++) {
      state[fields[index]] = this.values[index] = position[fields[index]];
    }
  }

  /** Whether one has been replaced between actions. They are the position's last keys. */
  haveChanged(): boolean {
    const { values } = this;
    const { state, engine } = this.work;
    let index = values.length - engine.keyCount;
    for (const key in state) {
      if (index >= 0 && state[key] !== values[index] && !Number.isNaN(values[index])) return true;
      index++;
    }
    return false;
  }

  /** Gives the rules fields that they may change. */
  lend(): void {
    const { values, drafts } = this;
    const { state, engine } = this.work;
    let anyDrafted = false;
    this.lone = -1;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      const draft = isLarge(value) ? engine.immer.createDraft(value) : undefined;
      if (draft) {
        this.lone = anyDrafted ? -1 : index;
        anyDrafted = true;
      }
      drafts[index] = draft;
      if (isObject(value)) state[engine.fields[index]] = draft ?? thaw(value);
    }
  }

  /** Gives `next` the fields that have changed, all but the one with that index. */
  commit(next: AnyPosition, skipped = -1): void {
    const { values, drafts } = this;
    const { state, engine } = this.work;
    for (let index = 0; index < values.length; index++) {
      const field = engine.fields[index];
      const value = state[field];
      const drafted = drafts[index] !== undefined;
      if (index === skipped || (!drafted && isEqual(value, values[index]))) continue;
      next[field] = values[index] = settle(value, drafted ? undefined : values[index]);
    }
  }

  /** `commit` at the end of an action. True if it has frozen whatever the rules put in a draft. */
  finish(next: AnyPosition): boolean {
    const { values, drafts, lone } = this;
    const { state, engine } = this.work;
    const { fields, immer } = engine;
    // To finish a draft is quicker than to copy it, but would leave parts of any other inside it.
    const finishing = lone >= 0 && state[fields[lone]] === drafts[lone];
    this.commit(next, finishing ? lone : -1);
    const finished = finishing ? immer.finishDraft(drafts[lone] as object) : undefined;
    const changed = finishing && finished !== values[lone];
    if (changed) next[fields[lone]] = values[lone] = freeze(finished, true);
    for (let index = 0; index < values.length; index++) {
      // The rules' 0 may be -0.
      if (isObject(values[index]) || values[index] === 0) state[fields[index]] = values[index];
    }
    return changed;
  }
}
