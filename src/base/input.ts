// Validation with zod, whose issues become faults.
import * as z from 'zod/mini';
import { copyInput, type Reading } from './copy-input';
import { type FaultCode, refuseInput } from './fail';
import { invalid, type WordedFault } from './faults';
import { isObject } from './json';
import { faultOf } from './wording';
import { type AnySchema, definitionOf, partOf, unwrap } from './zod-tree';

/** zod may be left to describe every fault in a list or object of up to this many parts. */
const FEW_PARTS = 64;
/**
 * Many short lists can add up to a large value, so past this many values each list is checked by
 * itself.
 */
const MANY_VALUES = 20_000;

/**
 * Recognises zod's error by its message, since the author's schemas may come from another copy of
 * zod.
 */
function isAsyncError(error: unknown): boolean {
  return String(error).includes('Promise during synchronous parse');
}

/** The keys that lead to the part of a value whose check is async. */
function pathToAsync(schema: AnySchema, value: unknown): string[] {
  for (const [key, item] of Object.entries(isObject(value) ? value : {})) {
    const part = partOf(unwrap(schema, value), key);
    try {
      if (part) z.safeParse(part, item);
    } catch {
      return [key, ...pathToAsync(part as AnySchema, item)];
    }
  }
  return [];
}

/** For input that is known to be small, such as an action. */
export function validateSmall<Value>(
  schema: z.core.$ZodType<Value>,
  value: unknown,
  path?: readonly PropertyKey[],
): Reading<Value> {
  try {
    const parsed = z.safeParse(schema, value);
    if (parsed.success) return { value: parsed.data };
    // With an empty default, the only messages left are those that the schema's author wrote.
    const { error = parsed.error } = z.safeParse(schema, value, { error: () => '' });
    return { fault: faultOf(schema, value, error.issues, path) };
  } catch (error) {
    // A check that returns a promise cannot be told from any other until it runs.
    if (isAsyncError(error)) {
      const field = [...(path ?? []), ...pathToAsync(schema, value)].map(String).join('.');
      refuseInput('invalid-definition', invalid(field, 'has a check that is async'));
    }
    return { fault: invalid('', 'makes a check in its schema throw') };
  }
}

/** The first bad item of any long list. zod would describe them all, and run out of memory. */
function firstBadItem(
  wrapped: AnySchema,
  value: object,
  path: PropertyKey[],
  met = { values: 0 },
): WordedFault | undefined {
  const schema = unwrap(wrapped, value);
  const definition = definitionOf(schema);
  if (definition.type === 'union') {
    const options = definition.options.map((option) => firstBadItem(option, value, path, met));
    // Where another form may still fit, zod tries them all, and the fault says little.
    const [fault] = options.filter(Boolean);
    const fits = (option: AnySchema, at: number): boolean =>
      !options[at] && !validateSmall(option, value).fault;
    return fault && !definition.options.some(fits) ? fault : undefined;
  }
  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  const size = (keys ?? (value as unknown[])).length;
  met.values += size;
  for (let index = 0; index < size; index++) {
    const key = keys ? keys[index] : index;
    const item = (value as Record<PropertyKey, unknown>)[key];
    const part = (size > FEW_PARTS || isObject(item)) && partOf(schema, key);
    if (!part || definitionOf(part).type === 'never') continue;
    path.push(key);
    const fault =
      (isObject(item) && firstBadItem(part, item, path, met)) ||
      ((size > FEW_PARTS || met.values > MANY_VALUES) && validateSmall(part, item, path).fault);
    if (fault) return fault;
    path.pop();
  }
  return undefined;
}

export function validate<Value>(schema: z.core.$ZodType<Value>, value: unknown): Reading<Value> {
  const fault = isObject(value) && firstBadItem(schema, value, []);
  return fault ? { fault } : validateSmall(schema, value);
}

/** A validated copy of untrusted JSON of up to `maxValues` keys and items, or else its first fault. */
export function readInput<Value>(
  schema: z.core.$ZodType<Value>,
  input: unknown,
  maxValues: number,
): Reading<Value> {
  const copy = copyInput(input, maxValues);
  return copy.fault ? copy : validate(schema, copy.value);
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
  return orRefuse('invalid-argument', validateSmall(schema, settings));
}
