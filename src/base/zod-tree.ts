// Reading the structure of a zod schema, from `zod` or `zod/mini`.
import type * as z from 'zod/mini';
import { isObject, type JsonObject } from './json';

export type AnySchema = z.core.$ZodType;
export type ZodDefinition = z.core.$ZodTypes['_zod']['def'];

/**
 * Marks `seatSchema`, so that text can name the player. It is a registered symbol, so the ESM and
 * CommonJS builds share it.
 */
export const SEAT: unique symbol = Symbol.for('tapete.seat');

export function definitionOf(schema: AnySchema): ZodDefinition {
  return (schema as z.core.$ZodTypes)._zod.def;
}

/** False only if a list or an object certainly fails this member of a union. */
function mayFit(member: AnySchema, value: JsonObject, tag?: string): boolean {
  const { _zod } = unwrap(member);
  const { type } = _zod.def;
  if (/^(array|tuple)$/.test(type)) return Array.isArray(value);
  if (!/^(object|record)$/.test(type)) return !/string|number|boolean|literal|enum|null/.test(type);
  const key = tag ?? Object.keys(_zod.propValues ?? {})[0];
  const tags = value[key] === undefined ? undefined : _zod.propValues?.[key];
  return !Array.isArray(value) && tags?.has(value[key] as string) !== false;
}

/** The schema that describes the value itself: inside wrappers, and the one form that it may have. */
export function unwrap(schema: AnySchema, value?: unknown): AnySchema {
  const definition = definitionOf(schema);
  if ('innerType' in definition) return unwrap(definition.innerType, value);
  if (definition.type === 'lazy') return unwrap(definition.getter(), value);
  if (definition.type !== 'union' || !isObject(value)) return schema;
  const { discriminator } = definition as { discriminator?: string };
  const members = definition.options.filter((member) => mayFit(member, value, discriminator));
  return members.length === 1 ? unwrap(members[0], value) : schema;
}

/** The schema of one key or item of an unwrapped schema's value, if it has just one. */
export function partOf(schema: AnySchema, key: PropertyKey): AnySchema | undefined {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case 'object':
      return Object.hasOwn(definition.shape, key)
        ? definition.shape[key as string]
        : definition.catchall;
    case 'array':
      return definition.element;
    case 'tuple':
      return definition.items[key as number] ?? definition.rest ?? undefined;
    case 'record':
      return definition.valueType;
    default:
      return undefined;
  }
}
