import { refuseInput } from '../base/fail';
import type { WordedFault } from '../base/faults';

/** What the rules are run for: the opening deal, a concession, or an action of that type. */
export type Cause = 'start' | 'conceded' | { readonly type: string };

/** Refuses what the rules have left in a position, and says which rule is to blame. */
export function refuseOutcome(cause: Cause, fault: WordedFault): never {
  const isAction = typeof cause === 'object';
  const culprit = isAction ? `the action '${cause.type}'` : `rules.${cause}`;
  refuseInput('invalid-definition', {
    ...fault,
    ...(isAction && { action: cause.type }),
    rule: `${fault.rule} (in ${culprit})`,
  });
}
