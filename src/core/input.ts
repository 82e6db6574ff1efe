import * as z from 'zod/mini';
import { type ErrorDetails, RuleError } from './errors';
import { faultError, faultOf, inconsistent, type WordedFault } from './faults';
import { isObject, type JsonObject } from './json';

type FaultCode = Extract<keyof ErrorDetails, `invalid-${string}`>;

export type Reading<Value> =
  { readonly value: Value; readonly fault?: undefined } | { readonly fault: WordedFault };

const MAX_DEPTH = 16;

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
    return { fault: { field: '', problem: 'invalid', rule: 'must be plain JSON' } };
  }
}

export function validate<Value>(schema: z.core.$ZodType<Value>, value: unknown): Reading<Value> {
  try {
    const parsed = z.safeParse(schema, value);
    return parsed.success
      ? { value: parsed.data }
      : { fault: faultOf(schema, value, parsed.error.issues) };
  } catch (error) {
    // zod overflows the stack on a list with very many bad items.
    if (!(error instanceof RangeError)) throw error;
    return { fault: { field: '', problem: 'too-large', rule: 'has too many faults to list' } };
  }
}

export function read<Value>(
  schema: z.core.$ZodType<Value>,
  input: unknown,
  maxValues: number,
): Reading<Value> {
  const copy = copyInput(input, maxValues);
  return copy.fault ? copy : validate(schema, copy.value);
}

export function refuseInput(code: FaultCode, fault: WordedFault): never {
  throw new RuleError(faultError(code, fault));
}

/** A mistake in a game's definition, which shows only in play. */
export function refuseRules(field: string, rule: string): never {
  refuseInput('invalid-definition', inconsistent(field, rule));
}

export function orRefuse<Value>(code: FaultCode, reading: Reading<Value>): Value {
  return reading.fault ? refuseInput(code, reading.fault) : reading.value;
}

/** The schema of a setting that must be a function. */
export function functionSchema<Value>(): z.ZodMiniCustom<Value, Value> {
  const params = { rule: 'must be a function' };
  return z.custom<Value>((value) => typeof value === 'function', { params });
}

/** Validates a function's settings, which may hold functions and so are not copied. */
export function readArguments<Value>(schema: z.core.$ZodType<Value>, settings: unknown): Value {
  return orRefuse('invalid-argument', validate(schema, settings));
}
