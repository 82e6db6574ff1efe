// A state that is too large to be read back must never be made. To count its values after every
// action would cost too much, so each state notes how many more it certainly has room for.
import { tooLarge } from '../base/faults';
import { isObject, type JsonObject } from '../base/json';
import { MAX_STATE_VALUES } from '../validation/limits';
import { type Cause, refuseOutcome } from './cause';

/**
 * An upper bound on the keys and items that `now` has gained. Without `before`, it counts them all.
 */
export function valuesAdded(now: unknown, before?: unknown): number {
  if (now === before || !isObject(now)) return 0;
  const old: JsonObject = isObject(before) ? before : {};
  let added = 0;
  if (Array.isArray(now)) {
    for (let index = 0; index < now.length; index++)
      added += 1 + valuesAdded(now[index], old[index]);
  } else {
    for (const key in now) added += 1 + valuesAdded(now[key], old[key]);
  }
  return added;
}

/** How many more values a state may gain. It is counted only when the `estimate` has run out. */
export function roomIn(state: object, estimate: number, cause: Cause): number {
  if (estimate >= 0) return estimate;
  const room = MAX_STATE_VALUES - valuesAdded(state);
  return room >= 0 ? room : refuseOutcome(cause, tooLarge('state', MAX_STATE_VALUES, 'values'));
}
