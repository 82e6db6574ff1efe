// What the built-in languages do alike.
import type { Fault } from '../core/errors';
import type { StandardCard } from '../core/standard-deck';
import { find, lookUp, refuse } from './checks';
import type { Say } from './language';

const PIPS: Readonly<Record<string, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

export function standardFace([rank, suit]: StandardCard): string {
  return `${rank === 'T' ? '10' : rank}${PIPS[suit]}`;
}

/** The pieces of a sentence about a fault. */
export interface FaultWords {
  /** Names the field, or the whole input when `field` is empty. */
  readonly subject: (field: string) => string;
  readonly problems: Readonly<Record<Fault['problem'], (subject: string) => string>>;
  readonly allowed: string;
  readonly min: string;
  readonly max: string;
}

/** `lead`, then what is wrong and where, then what is allowed there. */
export function faultSentence(words: FaultWords, lead: string, fault: Fault, say: Say): string {
  const { field, min, max, values } = fault;
  if (typeof field !== 'string') refuse('field', 'must be a string');
  const problem = lookUp('problem', words.problems, fault.problem)(words.subject(field));
  const limits: string[] = [];
  if (values?.length) limits.push(`${words.allowed} ${say.or(values.map(String))}`);
  if (min !== undefined) limits.push(`${words.min} ${say.number(min)}`);
  if (max !== undefined) limits.push(`${words.max} ${say.number(max)}`);
  return `${lead}: ${problem}${limits.length > 0 ? ` (${limits.join(', ')})` : ''}.`;
}

/** The fault of an option, under its caption if the game's words have `labels`. */
export function captioned(fault: Fault, say: Say): Fault {
  const { labels = {} } = say as { readonly labels?: Readonly<Record<string, string>> };
  const caption = fault.problem === 'unknown' ? undefined : find(labels, fault.field);
  return { ...fault, field: caption ?? fault.field };
}

/** The parts that apply, in brackets after a space, or nothing. */
export function aside(...parts: readonly (string | false)[]): string {
  const present = parts.filter((part) => part !== false);
  return present.length > 0 ? ` (${present.join(', ')})` : '';
}
