import type * as z from 'zod/mini';
import type { Fault, PlainError } from './errors';
import { isObject } from './json';

/** A fault with its English wording, such as "must be an integer from 2 to 7". */
export interface WordedFault extends Fault {
  readonly rule: string;
}

type Definition = z.core.$ZodTypes['_zod']['def'];
type Allowed = Pick<WordedFault, 'rule' | 'min' | 'max' | 'values'>;

/** A field's name appears in the message and the details, and may come from the sender. */
const MAX_ECHO = 40;
const MAX_VALUES_LISTED = 12;

export function faultError<Code extends string>(
  code: Code,
  { rule, ...details }: WordedFault,
): PlainError<Code, Fault> {
  const subject = code.replace('-', ' ').replace('i', 'I');
  return { code, message: `${subject}: ${details.field || 'it'} ${rule}.`, details };
}

export function inconsistent(field: string, rule: string): WordedFault {
  return { field, problem: 'inconsistent', rule };
}

export function fieldName(path: readonly PropertyKey[]): string {
  const name = path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, MAX_ECHO)}`))
    .join('')
    .replace(/^\./, '');
  return name.length > MAX_ECHO ? `${name.slice(0, MAX_ECHO - 1)}…` : name;
}

/** Words zod's issues ourselves, since its own messages follow the host's global locale. */
export function faultOf(
  schema: z.core.$ZodType,
  input: unknown,
  issues: readonly z.core.$ZodIssue[],
): WordedFault {
  // A misspelt key also leaves the right one missing, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  let definition = unwrap(schema);
  let value = input;
  for (const key of issue.path) {
    value = isObject(value) ? value[key as string] : undefined;
    if (definition.type === 'object') definition = unwrap(definition.shape[key as string]);
    else if (definition.type === 'array') definition = unwrap(definition.element);
  }
  if (issue.code === 'unrecognized_keys') {
    const known = definition.type === 'object' ? Object.keys(definition.shape) : [];
    const field = fieldName([...issue.path, issue.keys[0]]);
    const choice = known.length > 0 && known.length <= MAX_VALUES_LISTED && { values: known };
    const rule = `is not a known key${choice ? ` (known: ${known.join(', ')})` : ''}`;
    return { field, problem: 'unknown', ...choice, rule };
  }
  const field = fieldName(issue.path);
  if (issue.code === 'custom') {
    const { problem = 'invalid', rule = 'is not allowed' } = issue.params ?? {};
    return { field, problem, rule };
  }
  const { rule, ...bounds } = allowedBy(definition);
  return value === undefined
    ? { field, problem: 'missing', ...bounds, rule: `is missing, and must be ${rule}` }
    : { field, problem: 'invalid', ...bounds, rule: `must be ${rule}` };
}

function unwrap(schema: z.core.$ZodType): Definition {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  return 'innerType' in def ? unwrap(def.innerType) : def;
}

function allowedBy(definition: Definition): Allowed {
  switch (definition.type) {
    case 'number':
      return between(isInteger(definition) ? 'an integer' : 'a finite number', definition);
    case 'string':
      return between('a string', definition, ' characters');
    case 'array':
      return between('a list', definition, ' items');
    case 'boolean':
      return oneOf([true, false]);
    case 'literal':
      return oneOf(definition.values as string[]);
    case 'enum':
      return oneOf(Object.values(definition.entries));
    case 'union': {
      const rules = definition.options.map((option) => allowedBy(unwrap(option)).rule);
      return { rule: [...new Set(rules)].join(' or ') };
    }
    case 'object':
      return { rule: 'an object' };
    default:
      return { rule: `a valid ${definition.type}` };
  }
}

export function oneOf(values: NonNullable<Fault['values']>): Allowed {
  if (values.length > MAX_VALUES_LISTED)
    return { rule: `one of the ${values.length} that this game has` };
  const listed = values.map((value) => JSON.stringify(value)).join(', ');
  return { values: [...values], rule: values.length > 1 ? `one of ${listed}` : listed };
}

function isInteger(definition: Definition): boolean {
  const checks = (definition.checks ?? []).map((check) => check._zod.def);
  return [definition, ...checks].some((part) => 'format' in part && /int/.test(`${part.format}`));
}

function between(noun: string, { checks = [] }: Definition, unit = ''): Allowed {
  const bounds: { min?: number; max?: number } = {};
  for (const check of checks) {
    const { def } = (check as z.core.$ZodChecks)._zod;
    if (def.check === 'greater_than' && def.inclusive) bounds.min = Number(def.value);
    if (def.check === 'less_than' && def.inclusive) bounds.max = Number(def.value);
    if (def.check === 'min_length') bounds.min = def.minimum;
    if (def.check === 'max_length') bounds.max = def.maximum;
    if (def.check === 'length_equals') bounds.min = bounds.max = def.length;
  }
  const { min, max } = bounds;
  if (min === undefined && max === undefined) return { rule: noun };
  let range = `${unit ? 'of' : 'from'} ${min} to ${max}`;
  if (min === max) range = `of exactly ${min}`;
  if (min === undefined) range = `of at most ${max}`;
  if (max === undefined) range = `of at least ${min}`;
  return { ...bounds, rule: `${noun} ${range}${unit}` };
}
