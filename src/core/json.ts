export type JsonObject = Record<string, unknown>;

/** `Value` with nothing in it assignable. */
export type Frozen<Value> = Value extends object
  ? { readonly [Key in keyof Value]: Frozen<Value[Key]> }
  : Value;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null;
}

/** Deep equality of JSON values. The order of keys does not count. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!isEqual(a[index], b[index])) return false;
    return true;
  }
  const keys = Object.keys(a);
  return (
    !Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => isEqual(a[key], b[key]))
  );
}

/** A deep copy of trusted JSON that may be changed freely. */
export function thaw<Value>(value: Value): Value {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) {
    const list = [...value];
    for (let index = list.length - 1; index >= 0; index--) {
      if (typeof list[index] === 'object') list[index] = thaw(list[index]);
    }
    return list as Value;
  }
  const copy: JsonObject = {};
  for (const key in value) copy[key] = thaw(value[key]);
  return copy as Value;
}

/**
 * A deeply frozen equal of `next` that reuses every unchanged part of `previous`, itself frozen.
 * `next` is left as it is, so the rules can go on changing it.
 */
export function snapshot<Value>(next: Value, previous?: unknown): Value {
  // JSON has no -0.
  if (!isObject(next)) return (next === 0 ? 0 : next) as Value;
  if (next === previous) return next;
  return (
    Array.isArray(next) ? snapshotList(next, previous) : snapshotObject(next, previous)
  ) as Value;
}

function snapshotList(next: readonly unknown[], previous: unknown): readonly unknown[] {
  // The new list is made from the old, which spreading is the one quick way to read when frozen.
  const list: unknown[] = Array.isArray(previous) ? [...previous] : [];
  const size = next.length;
  const sizeBefore = list.length;
  const common = Math.min(size, sizeBefore);
  let same = Array.isArray(previous) && size === sizeBefore;
  for (let index = 0; index < common; index++) {
    const old = list[index];
    if (next[index] === old) continue;
    const item = snapshot(next[index], old);
    list[index] = item;
    same &&= item === old;
  }
  if (same) return previous as unknown[];
  for (let index = common; index < size; index++) list.push(snapshot(next[index]));
  for (let index = common; index < sizeBefore; index++) list.pop();
  return Object.freeze(list);
}

function snapshotObject(next: JsonObject, previous: unknown): JsonObject {
  const before = isObject(previous) && !Array.isArray(previous) ? previous : undefined;
  const copy: JsonObject = {};
  let same = before !== undefined;
  let size = 0;
  for (const key in next) {
    if (next[key] === undefined) continue;
    const value = snapshot(next[key], before?.[key]);
    copy[key] = value;
    same &&= value === before?.[key];
    size++;
  }
  return before && same && Object.keys(before).length === size ? before : Object.freeze(copy);
}

/** JSON text that does not depend on the order of keys, which databases and schemas may change. */
export function canonicalJson(value: unknown): string {
  if (!isObject(value)) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${[...value].map(canonicalJson)}]`;
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `"${key}":${canonicalJson(value[key])}`)}}`;
}
