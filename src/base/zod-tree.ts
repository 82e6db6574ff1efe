// Reading the structure of a zod schema, from `zod` or `zod/mini`.
import type * as z from 'zod/mini';
import { isObject } from './json';

export type AnySchema = z.core.$ZodType;
export type ZodDefinition = z.core.$ZodTypes['_zod']['def'];

export function definitionOf(schema: AnySchema): ZodDefinition {
  return (schema as z.core.$ZodTypes)._zod.def;
}

/** The schema that describes the value itself: inside wrappers, and within a tagged union. */
export function unwrap(schema: AnySchema, value?: unknown): AnySchema {
  const definition = definitionOf(schema);
  if ('innerType' in definition) return unwrap(definition.innerType, value);
  if (definition.type === 'lazy') return unwrap(definition.getter(), value);
  if (definition.type !== 'union' || !('discriminator' in definition) || !isObject(value)) {
    return schema;
  }
  const tag = definition.discriminator as string;
  const member = definition.options.find(({ _zod }) =>
    _zod.propValues?.[tag]?.has(value[tag] as string),
  );
  return member ? unwrap(member, value) : schema;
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
