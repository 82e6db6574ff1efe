// The `invalid-…` errors, which every language words to one pattern.
import type { ErrorDetails, Fault } from '../base/errors';
import type { FaultCode } from '../base/fail';
import type { Names } from '../base/messages';
import { lookUp, refuse } from './checks';
import { caption } from './phrases';

type Messages<Speaker> = {
  readonly [Code in keyof ErrorDetails]: (details: ErrorDetails[Code], say: Speaker) => string;
};
type PlacedFault = Fault & { card?: number; category?: string; action?: number };

/** The pieces of a sentence about a fault: its lead, what is wrong, and what is allowed there. */
export interface FaultWords
  extends Readonly<Record<'allowed' | 'min' | 'max' | 'card' | 'category' | 'move', string>> {
  readonly leads: Readonly<Record<FaultCode, string>>;
  readonly quote: (name: string) => string;
  /** The subject when the input as a whole is at fault. */
  readonly input: string;
  readonly problems: Readonly<Record<Fault['problem'], (subject: string) => string>>;
}

/** A language's `errors`: `others`, and a message for each code whose details are a fault. */
export function withFaults<Speaker extends Names>(
  words: FaultWords,
  others: Omit<Messages<Speaker>, FaultCode>,
): Messages<Speaker> {
  const faults = (Object.keys(words.leads) as FaultCode[]).map((code) => [
    code,
    (fault: PlacedFault, say: Names) => sentence(words, code, fault, say),
  ]);
  return { ...others, ...Object.fromEntries(faults) };
}

function sentence(words: FaultWords, code: FaultCode, fault: PlacedFault, say: Names): string {
  const { field, problem, min, max, values, card, category, action } = fault;
  if (typeof field !== 'string') refuse('field', 'must be a string');
  const name = code === 'invalid-options' && problem !== 'unknown' ? caption(field, say) : field;
  const wrong = lookUp('problem', words.problems, problem)(name ? words.quote(name) : words.input);
  const where = aside(
    card !== undefined && `${words.card} ${say.number(card)}`,
    category !== undefined && `${words.category} ${words.quote(category)}`,
    action !== undefined && `${words.move} ${say.number(action + 1)}`,
  );
  const limits = aside(
    !!values?.length && `${words.allowed} ${say.or(values.map(String))}`,
    min !== undefined && `${words.min} ${say.number(min)}`,
    max !== undefined && `${words.max} ${say.number(max)}`,
  );
  return `${words.leads[code]}${where}: ${wrong}${limits}.`;
}

/** The parts that apply, in brackets after a space, or nothing. */
function aside(...parts: readonly (string | false)[]): string {
  const present = parts.filter((part) => part !== false);
  return present.length > 0 ? ` (${present.join(', ')})` : '';
}
