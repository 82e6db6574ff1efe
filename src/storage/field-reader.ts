// Turns a field that the rules have changed into just what reading it back from JSON would give.
// So a state plays alike in memory and in storage, and one that could not be read is never made.
import type * as z from 'zod/mini';
import { copyInput, MAX_DEPTH } from '../base/copy-input';
import { fieldName, invalid, tooLarge, type WordedFault } from '../base/faults';
import { readInput, validateSmall } from '../base/input';
import { isJsonPrimitive, isObject, type JsonObject } from '../base/json';
import { type LazyList, lazyListOf } from '../base/lazy-list';
import { type AnySchema, definitionOf, partOf } from '../base/zod-tree';
import { MAX_STATE_VALUES } from '../validation/limits';
import { type Cause, refuseOutcome } from './cause';

/** zod can be left to describe every fault in a value of this size. */
const FEW_VALUES = 2_000;

function isLazySame(lazy: LazyList, before: readonly unknown[]): boolean {
  if (lazy.original !== before) return isSame(lazy.snapshot(), before);
  return lazy.touched().every((index) => isSame(lazy.items[index], before[index]));
}

/** Whether a value would be stored just as `before` is, with its keys in the same order. */
export function isSame(now: unknown, before: unknown): boolean {
  if (now === before) return true;
  if (!isObject(now) || !isObject(before)) return false;
  if (Array.isArray(now)) {
    if (!Array.isArray(before) || now.length !== before.length) return false;
    const lazy = lazyListOf(now);
    if (lazy) return isLazySame(lazy, before);
    for (let index = now.length - 1; index >= 0; index--) {
      if (!isSame(now[index], before[index])) return false;
    }
    return true;
  }
  if (Array.isArray(before) || !hasSameKeys(now, before)) return false;
  for (const key in now) if (!isSame(now[key], before[key])) return false;
  return true;
}

function hasSameKeys(now: JsonObject, before: JsonObject): boolean {
  const keys = Object.keys(before);
  let count = 0;
  for (const key in now) if (key !== keys[count++] || now[key] === undefined) return false;
  // A Date or a Map has no keys either.
  return count === keys.length && (count > 0 || now.constructor === Object);
}

/** Whether a check passes whatever the items are: it is a bound on length, and the list keeps it. */
function keepsLength(check: z.core.$ZodCheck, value: JsonObject): boolean {
  const bound = (check as z.core.$ZodChecks)._zod.def;
  const length = value.length as number;
  if (bound.check === 'min_length') return length >= bound.minimum;
  if (bound.check === 'max_length') return length <= bound.maximum;
  return bound.check === 'length_equals' && length === bound.length;
}

/** The schema of the list or object itself, if this value is valid whenever each of its parts is. */
function containerOf(schema: AnySchema, value: JsonObject): AnySchema | undefined {
  const definition = definitionOf(schema);
  if (definition.checks?.some((check) => !keepsLength(check, value))) return undefined;
  if (/^(array|object|record)$/.test(definition.type)) return schema;
  const wraps = /^(nullable|optional|readonly|default)$/.test(definition.type);
  return wraps && 'innerType' in definition ? containerOf(definition.innerType, value) : undefined;
}

/** Reads the fields that one action has changed. It validates only the parts that differ. */
export class FieldReader {
  /** An upper bound on the values that the fields have gained. */
  added: number;
  private readonly cause: Cause;
  private readonly path: PropertyKey[];
  private isSecret: boolean;

  constructor(cause: Cause) {
    this.added = 0;
    this.cause = cause;
    this.path = [];
    this.isSecret = false;
  }

  /** The field, frozen. It shares what it can with `before`, which is valid or else `undefined`. */
  read(name: string, schema: AnySchema, now: unknown, before: unknown, secret: boolean): unknown {
    this.isSecret = secret;
    return this.part(name, schema, now, before);
  }

  private part(key: PropertyKey, schema: AnySchema, now: unknown, before: unknown): unknown {
    this.path.push(key);
    const container = isObject(now) && isObject(before) ? containerOf(schema, now) : undefined;
    const value =
      (container && this.byParts(container, now as JsonObject, before as JsonObject)) ??
      this.share(this.parse(schema, now), before);
    this.path.pop();
    return value;
  }

  private byParts(container: AnySchema, now: JsonObject, before: JsonObject): unknown {
    if (Array.isArray(before)) {
      return Array.isArray(now) ? this.list(container, now, before) : undefined;
    }
    if (Array.isArray(now) || !hasSameKeys(now, before)) return undefined;
    const copy: JsonObject = {};
    for (const key in before) {
      const schema = partOf(container, key);
      if (!schema) return undefined;
      const same = isSame(now[key], before[key]);
      copy[key] = same ? before[key] : this.part(key, schema, now[key], before[key]);
    }
    return Object.freeze(copy);
  }

  private list(container: AnySchema, now: unknown[], before: readonly unknown[]): unknown {
    if (now.length > MAX_STATE_VALUES) this.refuse(tooLarge('', MAX_STATE_VALUES, 'values'));
    const schema = partOf(container, 0) as AnySchema;
    const lazy = lazyListOf(now);
    const items = lazy ? lazy.snapshot() : now.slice();
    const readItem = (index: number): void => {
      const old = before[index];
      const same = old !== undefined && isSame(items[index], old);
      items[index] = same ? old : this.part(index, schema, items[index], old);
    };
    if (lazy?.original === before) for (const index of lazy.touched()) readItem(index);
    else for (let index = 0; index < items.length; index++) readItem(index);
    this.added += Math.max(0, items.length - before.length);
    return Object.freeze(items);
  }

  private parse(schema: AnySchema, now: unknown): unknown {
    const small = copyInput(now, FEW_VALUES);
    const reading = small.fault
      ? readInput(schema, now, MAX_STATE_VALUES)
      : validateSmall(schema, small.value);
    return reading.fault ? this.refuse(reading.fault) : reading.value;
  }

  /** Freezes what zod has made. A loose schema, such as `z.unknown`, lets through what JSON lacks. */
  private share(value: unknown, before: unknown): unknown {
    if (!isObject(value)) {
      return isJsonPrimitive(value) ? value : this.refuse(invalid('', 'must be plain JSON'));
    }
    // In a stored state the fields lie one deeper, in its position.
    if (this.path.length + 1 > MAX_DEPTH) this.refuse(tooLarge('', MAX_DEPTH, 'levels in a state'));
    if (isSame(value, before)) return before;
    const old = isObject(before) ? before : {};
    const copy = (Array.isArray(value) ? [] : {}) as JsonObject;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      this.path.push(key);
      copy[key] = this.share(value[key], old[key]);
      this.path.pop();
      this.added++;
    }
    return Object.freeze(copy);
  }

  /** The player who acted is shown the error, so it says nothing of the inside of a secret. */
  private refuse(fault: WordedFault): never {
    const [name] = this.path;
    if (this.isSecret && fault.problem !== 'too-large') {
      refuseOutcome(
        this.cause,
        invalid(name as string, 'is given a value that its schema refuses'),
      );
    }
    const within = fault.field.replace(/^(?=[^[])/, '.');
    const field = this.isSecret ? (name as string) : fieldName(this.path) + within;
    refuseOutcome(this.cause, { ...fault, field });
  }
}
