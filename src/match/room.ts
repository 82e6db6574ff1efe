// A match that is too large to be saved and read back must never be made. To measure its save after
// every action would cost too much, so each match notes the share of a save that is certainly free.
import { copyInput } from '../base/copy-input';
import { attempt, type Fault } from '../base/errors';
import { refuseInput } from '../base/fail';
import { orRefuse } from '../base/input';
import { isObject, type JsonObject } from '../base/json';
import { noteOn } from '../base/own';
import { MAX_ACTION_VALUES } from '../validation/limits';
import { entryAt } from './history';
import type { Match } from './match';
import { CHECK_LENGTH, writeSave } from './save-parts';
import { NUMBERED_KEY_COST, SAVE_LIMITS, type SaveSize, scan } from './save-text';

/** Kept free for what is never refused for its size: a concession, and the mark of a rewind. */
const RESERVE = 0.002;

// Each of these is at least the share of any limit that such a thing takes up.
/** JSON may escape one character as six. */
const CHARACTER = 6 / SAVE_LIMITS.characters;
const VALUE = 1 / SAVE_LIMITS['values besides its actions'];
const CONTAINER = 1 / SAVE_LIMITS['lists and objects'];
const KEY = 1 / SAVE_LIMITS['different keys'] + NUMBERED_KEY_COST * CONTAINER;
/** An action's check and digest, and its entries in `rewinds` and `late`. */
const ENTRY = 10 * VALUE;

/** At least the share of a save that `now` takes up beyond what `before` did. */
function growth(now: unknown, before?: unknown): number {
  if (now === before) return 0;
  if (typeof now === 'string') return VALUE + now.length * CHARACTER;
  if (!isObject(now)) return VALUE;
  const isAlike = isObject(before) && Array.isArray(before) === Array.isArray(now);
  const old: JsonObject = isAlike ? before : {};
  let share = isAlike ? 0 : VALUE + CONTAINER;
  if (Array.isArray(now)) {
    for (let index = 0; index < now.length; index++) share += growth(now[index], old[index]);
    return share;
  }
  for (const key in now) {
    if (old[key] === undefined) share += KEY + key.length * CHARACTER;
    share += growth(now[key], old[key]);
  }
  return share;
}

/** At least the share of a save that the whole match takes up. */
function roughShare({ options, seed, stack, state, history, moves, checks }: Match): number {
  let share = growth([options, seed, stack, state, checks.fields]) + RESERVE;
  for (let index = 0; index < moves && share <= 1; index++) {
    share += ENTRY + growth(entryAt(history, index).action);
  }
  return share;
}

function refuseFull(max: Fault['max']): never {
  const rule = 'would be too large to save after this action';
  refuseInput('invalid-state', {
    field: 'history',
    problem: 'too-large',
    max: max as number,
    rule,
  });
}

function measuredRoom(match: Match): number {
  const blankCheck = ' '.repeat(CHECK_LENGTH);
  const scanned = attempt(() => scan(writeSave(match, () => blankCheck)));
  if ('error' in scanned) refuseFull((scanned.error.details as Fault).max);
  let room = 1;
  for (const unit of Object.keys(SAVE_LIMITS) as (keyof SaveSize)[]) {
    room = Math.min(room, 1 - RESERVE - scanned.size[unit] / SAVE_LIMITS[unit]);
    if (room < 0) refuseFull(SAVE_LIMITS[unit]);
  }
  return room;
}

/** The room in a match that is one action on from `before`. Throws if it has none. */
export function roomAfter(before: Match, match: Match): number {
  const { action } = entryAt(match.history, before.moves);
  // Defaults may have made the action larger than it was sent.
  orRefuse('invalid-action', copyInput(action, MAX_ACTION_VALUES));
  const noted = noteOn(before);
  const estimate =
    noted === undefined
      ? 1 - roughShare(match)
      : noted - ENTRY - growth(action) - growth(match.state, before.state);
  return estimate >= 0 ? estimate : measuredRoom(match);
}
