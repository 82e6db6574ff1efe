// Input checks. They use the game's own schemas, so that the words alone load no validator.
import type * as z from 'zod/mini';
import type { Fault } from '../base/errors';
import { refuseInput } from '../base/fail';
import { isObject } from '../base/json';

/** Throws `invalid-argument`, as in `refuseArgument('card', 'is not in this deck', 'unknown')`. */
export function refuse(field: string, rule: string, problem: Fault['problem'] = 'invalid'): never {
  refuseInput('invalid-argument', { field, problem, rule });
}

export function parse<Value>(field: string, schema: z.ZodMiniType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  return parsed.success ? parsed.data : refuse(field, 'does not belong to this game');
}

export function checkList<Item>(field: string, items: readonly Item[]): Item[] {
  // The copy turns a hole into `undefined`, which `map` would otherwise skip.
  return Array.isArray(items) ? [...items] : refuse(field, 'must be a list');
}

/** A table's own entry: `'constructor'` is not a phase, nor an error code. */
export function find<Entry>(
  table: Readonly<Record<string, Entry>>,
  key: unknown,
): Entry | undefined {
  return typeof key === 'string' && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function lookUp<Entry>(
  field: string,
  table: Readonly<Record<string, Entry>>,
  key: unknown,
): Entry {
  return find(table, key) ?? refuse(field, 'is not one that these words know', 'unknown');
}

/** Who sits at the table, which of them is "you", and what language they read. */
export interface Company {
  readonly names: readonly (string | undefined)[];
  readonly viewer: number | undefined;
  readonly locale: string | undefined;
}

export function checkSeat(field: string, seat: unknown): number {
  const valid = typeof seat === 'number' && Number.isSafeInteger(seat) && seat >= 0;
  return valid ? seat : refuse(field, 'must be a seat number');
}

export const OPTION_KEYS = ['names', 'viewer', 'locale'];

export function readOptions(options: unknown): Company {
  const isUnknown = (key: string): boolean => !OPTION_KEYS.includes(key);
  if (!isObject(options) || Array.isArray(options) || Object.keys(options).some(isUnknown)) {
    refuse('options', 'must be an object whose only keys are names, viewer and locale');
  }
  const names = checkList('names', (options.names ?? []) as unknown[]).map((name) => {
    if (name === undefined || name === null) return undefined;
    if (typeof name !== 'string') refuse('names', 'must be strings');
    return name.trim() === '' ? undefined : name;
  });
  const { viewer = 'spectator', locale } = options;
  if (locale !== undefined && typeof locale !== 'string') refuse('locale', 'must be a string');
  return {
    names,
    locale,
    viewer: viewer === 'spectator' ? undefined : checkSeat('viewer', viewer),
  };
}
