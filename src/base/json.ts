export type JsonObject = Record<string, unknown>;

/** `Value` with nothing in it assignable. A union such as `StandardCard` keeps its name. */
export type Frozen<Value> = [Value] extends [string | number | null]
  ? Value
  : Value extends object
    ? { readonly [Key in keyof Value]: Frozen<Value[Key]> }
    : Value;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null;
}

export function isJsonPrimitive(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return value === null || typeof value === 'string' || typeof value === 'boolean';
}

/** Deep equality of JSON values. The order of keys does not count. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) {
      const item = a[index];
      const other = b[index];
      if (item !== other && !isEqual(item, other)) return false;
    }
    return true;
  }
  if (Array.isArray(b)) return false;
  for (const key in a) if (!isEqual(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** A shallow copy. A frozen list is slow to read by index, so all but the tiniest are spread. */
export function copyList<Item>(list: readonly Item[]): Item[] {
  return list.length > 1 ? [...list] : list.length > 0 ? [list[0]] : [];
}

/**
 * `map` for hot paths. Once optimised, the built-in returns another internal kind of array, which
 * forces the code that reads it to be compiled again.
 */
export function mapList<From, To>(
  list: readonly From[],
  change: (item: From, index: number) => To,
): To[] {
  const changed: To[] = [];
  for (let index = 0; index < list.length; index++) changed.push(change(list[index], index));
  return changed;
}

/** A deep copy of trusted JSON that may be changed freely. `copyOf` may copy some lists itself. */
export function thaw<Value>(
  value: Value,
  copyOf?: (list: readonly unknown[]) => unknown[] | undefined,
): Value {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) {
    const copied = copyOf?.(value);
    if (copied) return copied as Value;
    const list = copyList(value);
    for (let index = list.length - 1; index >= 0; index--) {
      if (typeof list[index] === 'object') list[index] = thaw(list[index], copyOf);
    }
    return list as Value;
  }
  const copy: JsonObject = {};
  for (const key in value) {
    const item = value[key];
    if (item !== undefined) copy[key] = thaw(item, copyOf);
  }
  return copy as Value;
}

/** JSON text that does not depend on the order of keys, which databases and schemas may change. */
export function canonicalJson(value: unknown): string {
  if (!isObject(value)) return JSON.stringify(value);
  if (Array.isArray(value)) {
    const list = copyList(value);
    return list.some(isObject) ? `[${list.map(canonicalJson)}]` : JSON.stringify(list);
  }
  const keys = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort();
  return `{${keys.map((key) => `"${key}":${canonicalJson(value[key])}`)}}`;
}

export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);
