import { invalid, type WordedFault } from './faults';
import { isObject, type JsonObject } from './json';

export type Reading<Value> =
  { readonly value: Value; readonly fault?: undefined } | { readonly fault: WordedFault };

export const MAX_DEPTH = 16;

/**
 * Copies untrusted input, so that what is validated cannot change afterwards and the caller's
 * objects are never frozen. It stops after `maxValues` values, which also ends a circular input.
 */
export function copyInput(input: unknown, maxValues: number): Reading<unknown> {
  let left = maxValues;
  let exhausted = false;

  function copy(value: unknown, depth: number): unknown {
    if (!isObject(value)) return value === 0 ? 0 : value;
    // Listing the keys of a large buffer would take long.
    if (ArrayBuffer.isView(value)) throw new TypeError();
    const keys = Array.isArray(value) ? undefined : Object.keys(value);
    const size = (keys ?? value).length as number;
    // A Date, a Map or a URL would come out as `{}`.
    if (keys && !size && {}.toString.call(value) !== '[object Object]') throw new TypeError();
    left -= size;
    exhausted ||= !(left >= 0) || depth > MAX_DEPTH;
    if (exhausted) return undefined;
    if (!keys) {
      const list: unknown[] = [];
      for (let index = 0; index < size; index++) list.push(copy(value[index], depth + 1));
      return list;
    }
    const object: JsonObject = {};
    for (const key of keys) {
      const item = copy(value[key], depth + 1);
      // Assigning to __proto__ would hide the key from the schema instead of having it refused.
      if (item !== undefined) object[key === '__proto__' ? '"__proto__"' : key] = item;
    }
    return object;
  }

  try {
    const value = copy(input, 0);
    if (!exhausted) return { value };
    const rule = `is circular or too large (the limit is ${maxValues} values)`;
    return { fault: { field: '', problem: 'too-large', max: maxValues, rule } };
  } catch {
    return { fault: invalid('', 'must be plain JSON') };
  }
}
