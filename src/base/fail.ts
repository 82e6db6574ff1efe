// Raising the library's own errors.
import { type ErrorDetails, type PlainError, RuleError } from './errors';
import { inconsistent, type WordedFault } from './faults';
import { MESSAGES, type MessageCode, PLAIN_NAMES } from './messages';

export type FaultCode = Exclude<keyof ErrorDetails, MessageCode>;

export function coreError<Code extends MessageCode>(
  code: Code,
  details: ErrorDetails[Code],
): PlainError<Code, ErrorDetails[Code]> {
  return { code, message: MESSAGES[code](details, PLAIN_NAMES), details };
}

export function fail<Code extends MessageCode>(code: Code, details: ErrorDetails[Code]): never {
  throw new RuleError(coreError(code, details));
}

/** Anything that `fault` has besides its `rule` goes into the details. */
export function faultError(code: FaultCode, { rule, ...details }: WordedFault): PlainError {
  const subject = code.replace('-', ' ').replace('i', 'I');
  return { code, message: `${subject}: ${details.field || 'it'} ${rule}.`, details };
}

export function refuseInput<Given extends WordedFault>(code: FaultCode, fault: Given): never {
  throw new RuleError(faultError(code, fault));
}

/** A mistake in a game's definition, which shows only in play. */
export function refuseRules(field: string, rule: string): never {
  refuseInput('invalid-definition', inconsistent(field, rule));
}
