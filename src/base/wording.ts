// Words zod's issues ourselves, since its own messages follow the host's global locale.
import * as z from 'zod/mini';
import type { Fault } from './errors';
import { fieldName, mistyped, type WordedFault } from './faults';
import type { JsonObject } from './json';
import { type AnySchema, definitionOf, partOf, unwrap } from './zod-tree';

type Allowed = Pick<WordedFault, 'rule' | 'min' | 'max' | 'values'>;
type Bounds = { min?: number; max?: number };
type Issue = z.core.$ZodIssue;

const MAX_VALUES_LISTED = 12;
const CONTAINER = /array|tuple|object|record/;

/** `prefix` is the path to `input`, when that is part of something larger. */
export function faultOf(
  schema: AnySchema,
  input: unknown,
  issues: readonly Issue[],
  prefix: readonly PropertyKey[] = [],
): WordedFault {
  // A misspelt key also leaves the right one missing, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  let outer: AnySchema | undefined;
  let part: AnySchema | undefined = unwrap(schema, input);
  let value = input;
  for (const key of issue.path) {
    value = (value as JsonObject | undefined)?.[key as string];
    outer = part;
    part = part && partOf(part, key);
    part &&= unwrap(part, value);
  }
  const path = [...prefix, ...issue.path];
  if (issue.code === 'unrecognized_keys') return unknownKey([...path, issue.keys[0]], part);
  if (issue.code === 'invalid_key') return unknownKey(path);
  if (issue.code === 'invalid_union' && part && CONTAINER.test(definitionOf(part).type)) {
    // The value can have only this one of the union's forms, whose own fault says more.
    const { error } = z.safeParse(part, value, { error: () => '' });
    if (error) return faultOf(part, value, error.issues, path);
  }
  const field = fieldName(path);
  if (issue.code === 'custom') {
    const reason = issue.message && ` (${issue.message})`;
    const { problem = 'invalid', rule = `is not allowed${reason}` } = issue.params ?? {};
    return { field, problem, rule };
  }
  const tags = outer?._zod.propValues?.[path.at(-1) as string];
  const { rule, ...bounds } = part
    ? allowedBy(part, value, issue)
    : tags
      ? oneOf([...tags] as string[])
      : { rule: 'a value that its schema allows' };
  return value === undefined
    ? { field, problem: 'missing', ...bounds, rule: `is missing, and must be ${rule}` }
    : { field, problem: 'invalid', ...bounds, rule: `must be ${rule}` };
}

function unknownKey(path: readonly PropertyKey[], schema?: AnySchema): WordedFault {
  const definition = schema && definitionOf(schema);
  const known = definition?.type === 'object' ? Object.keys(definition.shape) : [];
  const choice = known.length > 0 && known.length <= MAX_VALUES_LISTED && { values: known };
  const rule = `is not a known key${choice ? ` (known: ${known.join(', ')})` : ''}`;
  return { field: fieldName(path), problem: 'unknown', ...choice, rule };
}

function allowedBy(schema: AnySchema, value?: unknown, issue?: Issue): Allowed {
  const definition = definitionOf(schema);
  const { values } = schema._zod;
  if (values) {
    const allowed = oneOf([...values].filter((item) => item !== undefined) as string[]);
    const numeric = [...values].every((item) => typeof item === 'number');
    return numeric ? { ...allowed, rule: allowed.rule + mistyped(value) } : allowed;
  }
  switch (definition.type) {
    case 'number':
      return limited(schema, issue, '', mistyped(value));
    case 'string':
      return limited(schema, issue, ' characters');
    case 'array':
      return limited(schema, issue, ' items');
    case 'boolean':
      return oneOf([true, false]);
    case 'tuple': {
      const { items, rest } = definition;
      const min = items.filter(({ _zod }) => !_zod.optin).length;
      return sized('a list', rest ? { min } : { min, max: items.length }, ' items');
    }
    case 'union': {
      const rules = definition.options.map((option) => allowedBy(unwrap(option)).rule);
      const exclusive = definition.inclusive === false && !('discriminator' in definition);
      const forms = `in ${exclusive ? 'just ' : ''}one of the forms that it may take: `;
      const one = exclusive || rules.includes('an object') ? forms : '';
      return { rule: one + [...new Set(rules)].join(' or ') };
    }
    case 'object':
    case 'record':
      return { rule: 'an object' };
    case 'template_literal':
      return { rule: `a string that matches ${schema._zod.pattern}` };
    default:
      return { rule: 'a value that its schema allows' };
  }
}

export function oneOf(values: NonNullable<Fault['values']>): Allowed {
  if (values.length > MAX_VALUES_LISTED)
    return { rule: `one of the ${values.length} that this game has` };
  const listed = values.map((value) => JSON.stringify(value)).join(', ');
  return { values: [...values], rule: values.length > 1 ? `one of ${listed}` : listed };
}

/** A number, string or list, with all of its checks. Some bounds show only in the `issue`. */
function limited(schema: AnySchema, issue: Issue | undefined, unit: string, ending = ''): Allowed {
  const definition = definitionOf(schema);
  const parts = [definition, ...(definition.checks ?? []).map((check) => check._zod.def)];
  const checks = parts as z.core.$ZodChecks['_zod']['def'][];
  const integer = !unit && checks.some((check) => 'format' in check && /int/.test(check.format));
  const bounds: Bounds = {};
  const others = new Set<string>();
  function bound(end: keyof Bounds, value: unknown, inclusive = true): void {
    // Negating the numbers lets one test serve for both the minimum and the maximum.
    const sign = end === 'min' ? 1 : -1;
    let limit = sign * Number(value);
    if (integer) limit = inclusive ? Math.ceil(limit) : Math.floor(limit) + 1;
    if (!inclusive && !integer) others.add(`${sign > 0 ? 'above' : 'below'} ${value}`);
    else if (!(sign * Number(bounds[end]) >= limit)) bounds[end] = sign * limit + 0;
  }
  for (const check of checks) {
    if (check.check === 'greater_than') bound('min', check.value, check.inclusive);
    else if (check.check === 'less_than') bound('max', check.value, check.inclusive);
    else if (check.check === 'min_length') bound('min', check.minimum);
    else if (check.check === 'max_length') bound('max', check.maximum);
    else if (check.check === 'length_equals') bounds.min = bounds.max = check.length;
    else if (check.check === 'multiple_of') others.add(`a multiple of ${check.value}`);
    else if (check.check === 'string_format') {
      const { format, pattern } = check;
      const own = /regex|_with|includes/.test(format);
      others.add(own ? `matching ${pattern}` : `in the format '${format}'`);
    }
  }
  if (issue?.code === 'too_small') bound('min', issue.minimum, issue.inclusive);
  if (issue?.code === 'too_big') bound('max', issue.maximum, issue.inclusive);
  const number = integer ? 'an integer' : 'a finite number';
  const noun = unit ? (definition.type === 'array' ? 'a list' : 'a string') : number;
  return { ...bounds, rule: [sized(noun, bounds, unit).rule, ...others].join(', ') + ending };
}

function sized(noun: string, bounds: Bounds, unit: string): Allowed {
  const { min, max } = bounds;
  let range = ` ${unit ? 'of' : 'from'} ${min} to ${max}`;
  if (min === max) range = ` of exactly ${min}`;
  if (min === undefined) range = ` of at most ${max}`;
  if (max === undefined) range = ` of at least ${min}`;
  const last = max ?? min;
  const units = last === 1 ? unit.slice(0, -1) : unit;
  return { ...bounds, rule: last === undefined ? noun : noun + range + units };
}
