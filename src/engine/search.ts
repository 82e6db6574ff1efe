// Going through the actions that a type's choices make up.
import { copyList } from '../base/json';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { actionWith, addField } from './actions';
import { isList, spreadOf, valuesOf } from './choices';
import type { ActionType } from './engine';

/** A range up to this size is tested value by value. A larger one is probed, and then bisected. */
export const PROBES = 2_000;
/** A search for one legal action gives up after this many candidates. */
const MAX_TRIED = 50_000;

/** For some fields, the values that a search may use. */
export type Limits = Record<string, (choices: AnyChoices) => Iterable<unknown>>;

export function* likelyValues(choices: AnyChoices): Iterable<unknown> {
  if (!isList(choices)) yield* spreadOf(choices, choices.kind === 'range' ? PROBES : 8).values;
  yield* valuesOf(choices);
}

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
  if (fields.length === 0) return search.found(partial);
  const values = search.narrow(type.choices[depth](state, player, partial), fields[depth]);
  let none = true;
  // A frozen list is slow to go through.
  for (const value of Array.isArray(values) ? copyList(values) : values) {
    chosen[depth] = value;
    const found =
      depth + 1 < fields.length
        ? someCandidate(type, state, player, search, chosen, depth + 1)
        : search.found(actionOf(type, player, chosen, depth + 1));
    if (found) return true;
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

/** One action within the limits that is not refused. */
export function findLegal(
  type: ActionType,
  state: AnyPosition,
  player: number,
  limits: Limits = {},
): AnyAction | undefined {
  let legal: AnyAction | undefined;
  let tried = 0;
  someCandidate(type, state, player, {
    narrow: (choices, field) => (limits[field] ?? likelyValues)(choices),
    found(action) {
      if (action && !type.refuse?.(state, action)) legal = action;
      return legal !== undefined || ++tried > MAX_TRIED;
    },
  });
  return legal;
}
