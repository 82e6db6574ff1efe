// Going through the actions that a type's choices make up.
import { copyList, isObject, thaw } from '../base/json';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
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

/**
 * Visits the actions made of the values that `narrow` takes from the choices, until one is `found`.
 * A dead end is visited as `undefined`, so that a search can give up on those too.
 */
export function someCandidate(
  { type, fields, choices }: ActionType,
  state: AnyPosition,
  player: number,
  narrow: (choices: AnyChoices, field: string) => Iterable<unknown>,
  found: (action?: AnyAction) => boolean,
): boolean {
  if (fields.length === 0) return found({ type, player });
  const chosen: AnyAction = { type, player };
  function extend(depth: number, flat: boolean): boolean {
    if (depth === fields.length) return found(flat ? { ...chosen } : thaw(chosen));
    const field = fields[depth];
    const values = narrow(choices[depth](state, player, chosen), field);
    const take = (value: unknown): boolean => {
      // The last field's value is in one action only, so one copy of it will do.
      const last = depth + 1 === fields.length;
      chosen[field] = last ? thaw(value) : value;
      return extend(depth + 1, flat && value !== undefined && (last || !isObject(value)));
    };
    if (Array.isArray(values) && values.length > 0) return copyList(values).some(take);
    let none = true;
    for (const value of values) {
      if (take(value)) return true;
      none = false;
    }
    return none && found();
  }
  return extend(0, true);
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
  const narrow = (choices: AnyChoices, field: string): Iterable<unknown> =>
    (limits[field] ?? likelyValues)(choices);
  someCandidate(type, state, player, narrow, (action) => {
    if (action && !type.refuse?.(state, action)) legal = action;
    return legal !== undefined || ++tried > MAX_TRIED;
  });
  return legal;
}
