import type { Fault } from './errors';

/** A fault with its English wording, such as "must be an integer from 2 to 7". */
export interface WordedFault extends Fault {
  readonly rule: string;
}

/** A field's name appears in the message and the details, and may come from the sender. */
const MAX_ECHO = 40;

export function inconsistent(field: string, rule: string): WordedFault {
  return { field, problem: 'inconsistent', rule };
}

export function invalid(field: string, rule: string): WordedFault {
  return { field, problem: 'invalid', rule };
}

export function tooLarge(field: string, max: number, unit: string): WordedFault {
  return { field, problem: 'too-large', max, rule: `is too large (the limit is ${max} ${unit})` };
}

/** The end of a rule about numbers. Without it, `"2"` would seem to be out of range. */
export function mistyped(value: unknown): string {
  return typeof value === 'string' ? ', and not a string' : '';
}

export function fieldName(path: readonly PropertyKey[]): string {
  const name = path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, MAX_ECHO)}`))
    .join('')
    .replace(/^\./, '');
  return name.length > MAX_ECHO ? `${name.slice(0, MAX_ECHO - 1)}…` : name;
}
