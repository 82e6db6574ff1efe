// An author's zod schemas must describe plain JSON, and leave it as it is.
import * as z from 'zod/mini';
import { refuseInput } from '../base/fail';
import { invalid } from '../base/faults';
import { isEqual, isObject } from '../base/json';
import { type AnySchema, definitionOf } from '../base/zod-tree';

const NOT_JSON = /^(bigint|date|symbol|undefined|void|nan|map|set|file|promise|function)$/;
/** Stored data is validated again each time that it is read. */
const CHANGES_VALUES = /^(pipe|transform|catch|success)$/;

export function demand(holds: unknown, field: string, rule: string): void {
  if (!holds) refuseInput('invalid-definition', invalid(field, rule));
}

function isSchema(value: unknown): value is AnySchema {
  return isObject(value) && '_zod' in value;
}

function checkSchema(field: string, schema: AnySchema, seen: Set<AnySchema>): void {
  if (seen.has(schema)) return;
  seen.add(schema);
  const definition = definitionOf(schema);
  const { type, checks = [] } = definition;
  const { values = [], bag } = schema._zod;
  const foreign = bag.Class || [...values].some((value) => typeof value === 'bigint');
  demand(!NOT_JSON.test(type) && !foreign, field, `uses a z.${type} that is not JSON`);
  const tests = [schema, ...checks].map(({ _zod }) => (_zod.def as { fn?: object }).fn);
  const waits = tests.some((test) => test?.constructor.name === 'AsyncFunction');
  demand(!waits, field, 'has a check that is async');
  const changes =
    CHANGES_VALUES.test(type) ||
    ('coerce' in definition && definition.coerce) ||
    checks.some((check) => check._zod.def.check === 'overwrite');
  demand(!changes, field, 'changes its input, as a transform, pipe, catch, coerce or trim does');
  const { checks: _, ...parts } = definition;
  const inner: unknown[] = Object.values(parts).flat();
  if (type === 'object') inner.push(...Object.values(definition.shape));
  if (type === 'lazy') inner.push((schema._zod as { innerType?: unknown }).innerType);
  for (const part of inner) if (isSchema(part)) checkSchema(field, part, seen);
  if (type !== 'default') return;
  // zod does not validate a default, but a stored one will be.
  const { defaultValue, innerType } = definition;
  const kept = isEqual(z.safeParse(innerType, defaultValue).data, defaultValue);
  demand(kept, field, 'has a default that its own schema refuses or changes');
}

export function checkShape(field: string, shape: unknown = {}, reserved: readonly string[]): void {
  demand(isObject(shape) && !isSchema(shape), field, 'must be a plain object of zod schemas');
  for (const [name, schema] of Object.entries(shape as object)) {
    demand(!reserved.includes(name), `${field}.${name}`, 'is a name already in use');
    demand(isSchema(schema), `${field}.${name}`, 'must be a zod 4 schema');
    checkSchema(`${field}.${name}`, schema, new Set());
  }
}
