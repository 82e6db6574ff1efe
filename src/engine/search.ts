// Going through the actions that a type's choices make up.
import { copyList } from '../base/json';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { actionWith, addField } from './actions';
import type { ActionType } from './engine';

/** A search tries at most this many actions of one type. It is enough for every subset of 20 cards. */
export const SEARCH_LIMIT = 2 ** 20;
/** Where one field has more values than that, no search could be whole, so it stops at this many. */
export const SHORT_SEARCH = 50_000;
/** How many values stand for a range or subsets that cannot all be used. */
export const SAMPLE_SIZE = 128;

export interface Search {
  /** The values to try for a field. */
  narrow(choices: AnyChoices, field: string): Iterable<unknown>;
  /** True to stop. A dead end is given as `undefined`, so that a search can give up on those too. */
  found(action?: AnyAction): boolean;
}

/** Visits the actions that follow from the first `depth` values `chosen`, until one is found. */
export function someCandidate(
  type: ActionType,
  state: AnyPosition,
  player: number,
  search: Search,
  chosen: unknown[] = [undefined],
  depth = 0,
): boolean {
  const { fields } = type;
  const partial = actionOf(type, player, chosen, depth);
  if (depth === fields.length) return search.found(partial);
  const values = search.narrow(type.choices[depth](state, player, partial), fields[depth]);
  let none = true;
  // A frozen list is slow to go through.
  for (const value of Array.isArray(values) ? copyList(values) : values) {
    chosen[depth] = value;
    if (someCandidate(type, state, player, search, chosen, depth + 1)) return true;
    none = false;
  }
  return none && search.found();
}

function actionOf(
  { type, fields }: ActionType,
  player: number,
  values: unknown[],
  count: number,
): AnyAction {
  if (count === 0) return { type, player };
  const action = actionWith(type, player, fields[0], values[0]);
  for (let index = 1; index < count; index++) addField(action, fields, index, values[index]);
  return action;
}
