// An author's zod schemas must describe plain JSON, and leave it as it is.
import type * as z from 'zod/mini';
import { RuleError } from '../base/errors';
import { refuseInput } from '../base/fail';
import { invalid } from '../base/faults';
import { validateSmall } from '../base/input';
import { isEqual, isObject } from '../base/json';
import { type AnySchema, definitionOf } from '../base/zod-tree';

type Check = z.core.$ZodCheck<never>;

const NOT_JSON = /^(bigint|date|symbol|undefined|void|nan|map|set|file|promise|function)$/;
/** Stored data is validated again each time that it is read. */
const CHANGES_VALUES = /^(pipe|transform|catch|success)$/;
/** These have parts for the parts of a value. Any other schema hands on the value itself. */
const CONTAINERS = /^(object|array|tuple|record)$/;
/** No schema that is written out is nested this deep. */
const MAX_DEPTH = 200;

export function demand(holds: unknown, field: string, rule: string): void {
  if (!holds) refuseInput('invalid-definition', invalid(field, rule));
}

function isSchema(value: unknown): value is AnySchema {
  return isObject(value) && '_zod' in value;
}

function isAsync({ _zod }: AnySchema | Check): boolean {
  const tests = [(_zod.def as { fn?: object }).fn, (_zod as { check?: object }).check];
  return tests.some((test) => test?.constructor.name === 'AsyncFunction');
}

/** zod trims a URL while it checks it. */
function isUrl({ _zod }: AnySchema | Check): boolean {
  const { format, fn } = _zod.def as { format?: string; fn?: object };
  return format === 'url' && !fn;
}

function partsOf(schema: AnySchema | Check): AnySchema[] {
  const definition = definitionOf(schema as AnySchema);
  const { checks = [], ...settings } = definition;
  const parts: unknown[] = Object.values(settings).flat();
  if (definition.type === 'object') parts.push(...Object.values(definition.shape));
  if (definition.type === 'lazy') parts.push(definition.getter());
  return [...parts.filter(isSchema), ...checks.flatMap(partsOf)];
}

/** `outer` holds the schemas that lead to this one, and `done` those that need no second look. */
function checkSchema(
  field: string,
  schema: AnySchema,
  outer: readonly AnySchema[],
  done: Set<AnySchema>,
): void {
  if (done.has(schema)) return;
  if (outer.includes(schema)) {
    const loop = outer.slice(outer.indexOf(schema));
    const ends = loop.some((part) => CONTAINERS.test(definitionOf(part).type));
    demand(ends, field, 'refers to itself with no list or object between');
    return;
  }
  demand(
    outer.length < MAX_DEPTH,
    field,
    'makes a new schema at every level: keep it in a constant, and refer to that in z.lazy or the getter',
  );
  const path = [...outer, schema];
  for (const part of partsOf(schema)) checkSchema(field, part, path, done);
  done.add(schema);

  const definition = definitionOf(schema);
  const { type, checks = [] } = definition;
  const { values = [], bag } = schema._zod;
  const foreign = bag.Class || [...values].some((value) => typeof value === 'bigint');
  demand(!NOT_JSON.test(type) && !foreign, field, `uses a z.${type} that is not JSON`);
  const tests = [schema, ...checks];
  demand(!tests.some(isAsync), field, 'has a check that is async');
  demand(!tests.some(isUrl), field, 'uses z.url, which trims: refine a string with URL.canParse');
  const changes =
    CHANGES_VALUES.test(type) ||
    ('coerce' in definition && definition.coerce) ||
    checks.some((check) => check._zod.def.check === 'overwrite');
  demand(!changes, field, 'changes its input, as a transform, pipe, catch, coerce or trim does');
  if (type !== 'default' && type !== 'prefault') return;
  // zod does not validate a default, but a stored one will be.
  const { defaultValue, innerType } = definition;
  const read = validateSmall(innerType, defaultValue, [field]);
  const kept = !read.fault && (type === 'prefault' || isEqual(read.value, defaultValue));
  demand(kept, field, 'has a default that its own schema refuses or changes');
}

export function checkShape(field: string, shape: unknown = {}, reserved: readonly string[]): void {
  demand(isObject(shape) && !isSchema(shape), field, 'must be a plain object of zod schemas');
  for (const [name, schema] of Object.entries(shape as object)) {
    demand(!reserved.includes(name), `${field}.${name}`, 'is a name already in use');
    demand(isSchema(schema), `${field}.${name}`, 'must be a zod 4 schema');
    try {
      checkSchema(`${field}.${name}`, schema, [], new Set());
    } catch (error) {
      if (error instanceof RuleError) throw error;
      // A getter, or the function of a z.lazy, has failed.
      demand(false, `${field}.${name}`, `cannot be read (${error})`);
    }
  }
}
