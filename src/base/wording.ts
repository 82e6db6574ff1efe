// Words zod's issues ourselves, since its own messages follow the host's global locale.
import type * as z from 'zod/mini';
import type { Fault } from './errors';
import { fieldName, mistyped, type WordedFault } from './faults';
import { isObject } from './json';
import { type AnySchema, definitionOf, partOf, unwrap } from './zod-tree';

type Allowed = Pick<WordedFault, 'rule' | 'min' | 'max' | 'values'>;
type Issue = z.core.$ZodIssue;

const MAX_VALUES_LISTED = 12;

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
    value = isObject(value) ? value[key as string] : undefined;
    outer = part;
    part = part && partOf(part, key);
    part &&= unwrap(part, value);
  }
  const path = [...prefix, ...issue.path];
  if (issue.code === 'unrecognized_keys') return unknownKey([...path, issue.keys[0]], part);
  if (issue.code === 'invalid_key') return unknownKey(path);
  const field = fieldName(path);
  if (issue.code === 'custom') {
    const reason = issue.message && ` (${issue.message})`;
    const { problem = 'invalid', rule = `is not allowed${reason}` } = issue.params ?? {};
    return { field, problem, rule };
  }
  const tags = outer?._zod.propValues?.[path.at(-1) as string];
  const { rule, ...bounds } = part
    ? allowedBy(part, value)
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

function allowedBy(schema: AnySchema, value?: unknown): Allowed {
  const definition = definitionOf(schema);
  const { values } = schema._zod;
  if (values) {
    const allowed = oneOf([...values] as string[]);
    const numeric = [...values].every((item) => typeof item === 'number');
    return numeric ? { ...allowed, rule: allowed.rule + mistyped(value) } : allowed;
  }
  switch (definition.type) {
    case 'number':
      return limited(schema, '', mistyped(value));
    case 'string':
      return limited(schema, ' characters');
    case 'array':
      return limited(schema, ' items');
    case 'boolean':
      return oneOf([true, false]);
    case 'tuple':
      return { rule: `a list of ${definition.items.length} items` };
    case 'union': {
      const rules = definition.options.map((option) => allowedBy(unwrap(option)).rule);
      const one = rules.includes('an object') ? 'in one of the forms that it may take: ' : '';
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

/** A number, string or list, with all of its checks. */
function limited(schema: AnySchema, unit: string, ending = ''): Allowed {
  const definition = definitionOf(schema);
  const parts = [definition, ...(definition.checks ?? []).map((check) => check._zod.def)];
  const checks = parts as z.core.$ZodChecks['_zod']['def'][];
  const integer = !unit && checks.some((check) => 'format' in check && /int/.test(check.format));
  const bounds: { min?: number; max?: number } = {};
  const others: string[] = [];
  for (const check of checks) {
    if (check.check === 'greater_than' || check.check === 'less_than') {
      const [bound, step] = check.check === 'greater_than' ? ['min', 1] : ['max', -1];
      const limit = Number(check.value);
      if (!check.inclusive && !integer) others.push(`${step > 0 ? 'above' : 'below'} ${limit}`);
      else bounds[bound as 'min'] = check.inclusive ? limit : limit + step;
    } else if (check.check === 'min_length') bounds.min = check.minimum;
    else if (check.check === 'max_length') bounds.max = check.maximum;
    else if (check.check === 'length_equals') bounds.min = bounds.max = check.length;
    else if (check.check === 'multiple_of') others.push(`a multiple of ${check.value}`);
    else if (check.check === 'string_format') {
      const { format, pattern } = check;
      const own = /regex|_with|includes/.test(format);
      others.push(own ? `matching ${pattern}` : `in the format '${format}'`);
    }
  }
  const { min, max } = bounds;
  let range = ` ${unit ? 'of' : 'from'} ${min} to ${max}`;
  if (min === max) range = ` of exactly ${min}`;
  if (min === undefined) range = ` of at most ${max}`;
  if (max === undefined) range = ` of at least ${min}`;
  const number = integer ? 'an integer' : 'a finite number';
  const noun = unit ? (definition.type === 'array' ? 'a list' : 'a string') : number;
  const sized = min === undefined && max === undefined ? noun : noun + range + unit;
  return { ...bounds, rule: [sized, ...others].join(', ') + ending };
}
