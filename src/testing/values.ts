// Arbitraries for what a zod schema describes, by way of its JSON Schema.
import * as fc from 'fast-check';
import * as z from 'zod/mini';
import type { JsonObject } from '../base/json';
import type { Shape } from '../definition/schema';

type Description = z.core.JSONSchema.JSONSchema;

/** Of a number's bounds and default, the range to draw from. */
export type Narrow = (min: number, max: number, usual: number | undefined) => [number, number];

const MAX_EXTRA_ITEMS = 3;
/** How often a recursive schema is followed into itself. */
const MAX_NESTING = 2;

function numbers(node: Description, narrow: Narrow): fc.Arbitrary<number> {
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below } = node;
  const least = typeof above === 'number' ? Math.floor(above) + 1 : minimum;
  const most = typeof below === 'number' ? Math.ceil(below) - 1 : maximum;
  const min = Math.ceil(least ?? Number.MIN_SAFE_INTEGER);
  const max = Math.floor(most ?? Number.MAX_SAFE_INTEGER);
  const usual = typeof node.default === 'number' ? node.default : undefined;
  if (min > max) return fc.constant(usual ?? minimum ?? maximum ?? (min + max) / 2);
  const [from, to] = narrow(min, max, usual === undefined ? undefined : Math.round(usual));
  return fc.integer({ min: from, max: to });
}

/** `trail` holds the references that led here. */
function valuesOf(
  node: Description,
  root: Description,
  narrow: Narrow,
  trail: readonly string[] = [],
): fc.Arbitrary<unknown> {
  const inner = (part: unknown): fc.Arbitrary<unknown> =>
    valuesOf(part as Description, root, narrow, trail);
  const { $ref, ...own } = node;
  if ($ref !== undefined) {
    if (trail.filter((it) => it === $ref).length === MAX_NESTING) return fc.constant(undefined);
    const name = $ref.slice('#/$defs/'.length).replaceAll('~1', '/').replaceAll('~0', '~');
    const target = $ref === '#' ? root : root.$defs?.[name];
    return valuesOf({ ...target, ...own }, root, narrow, [...trail, $ref]);
  }
  if (node.const !== undefined) return fc.constant(node.const);
  if (node.enum) return fc.constantFrom(...node.enum);
  const alternatives = node.anyOf ?? node.oneOf;
  if (alternatives) return fc.oneof(...alternatives.map(inner));
  if (Array.isArray(node.type)) {
    return fc.oneof(...node.type.map((type) => inner({ ...node, type })));
  }
  switch (node.type) {
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'number':
      return numbers(node, narrow);
    case 'string':
      return fc.string({ minLength: node.minLength ?? 0, maxLength: node.maxLength });
    case 'array': {
      if (node.prefixItems) return fc.tuple(...node.prefixItems.map(inner));
      const minLength = node.minItems ?? 0;
      const maxLength = Math.min(node.maxItems ?? Infinity, minLength + MAX_EXTRA_ITEMS);
      const items = fc.array(inner(node.items ?? {}), { minLength, maxLength });
      return items.map((list) => list.filter((item) => item !== undefined));
    }
    case 'object': {
      const fields = Object.entries(node.properties ?? {}).map(([key, field]) => {
        if (node.required?.includes(key)) return [key, inner(field)];
        // A default is among the values anyway, so such a field is seldom left out.
        const freq = (field as Description).default === undefined ? 2 : 5;
        return [key, fc.option(inner(field), { nil: undefined, freq })];
      });
      return fc.record(Object.fromEntries(fields));
    }
    default:
      return fc.constant(node.default ?? null);
  }
}

/** Objects with these fields. Refinements are not read, so a few may not fit the shape. */
export function objectsOf(shape: Shape, narrow: Narrow): fc.Arbitrary<JsonObject> {
  const description = z.toJSONSchema(z.object(shape), { io: 'input', unrepresentable: 'any' });
  // The copy drops absent fields, and gives fast-check's records a prototype.
  return valuesOf(description, description, narrow).map((value) =>
    JSON.parse(JSON.stringify(value)),
  );
}
