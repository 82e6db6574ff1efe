// The one test of legality: who may act, and which actions are among the choices and not refused.
import { copyList, isObject, NONE, thaw } from '../base/json';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { countOf, distinct, isList, spreadOf, valuesOf } from './choices';
import type { ActionType, Engine } from './engine';

const MAX_LISTED = 1_000;
const MAX_TRIED = 20_000;
/** How many values of each range or set of subsets to try: all, and then ever fewer. */
const WIDTHS = [Number.POSITIVE_INFINITY, 128, 24, 6, 2];

export function activePlayers({ rules }: Engine, state: AnyPosition): readonly number[] {
  if (state.result) return NONE;
  return rules.activePlayers ? rules.activePlayers(state) : [state.turn];
}

/** The types of action that a player may take when the time is right. */
export function typesFor(
  engine: Engine,
  state: AnyPosition,
  player: number,
): readonly ActionType[] {
  if (state.result) return NONE;
  return activePlayers(engine, state).includes(player) ? engine.actionTypes : engine.optionalTypes;
}

export function isOpen(type: ActionType, state: AnyPosition, player: number): boolean {
  if (type.phase !== undefined && type.phase !== state.phase) return false;
  return type.when === undefined || type.when(state, player);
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

export interface Listing {
  readonly actions: AnyAction[];
  /** True if the actions are only a spread of the legal ones. */
  readonly more: boolean;
}

export function listActions(engine: Engine, state: AnyPosition, player: number): Listing {
  const types = typesFor(engine, state, player);
  const hasCopies = engine.deck.kinds.length < engine.deck.cards.length;
  for (let attempt = 0; ; attempt++) {
    const width = WIDTHS[attempt];
    const actions: AnyAction[] = [];
    let more = false;
    let canNarrow = false;
    let tried = 0;
    // Whether some of the values may come to nothing.
    let refusing = false;
    const narrow = (choices: AnyChoices): Iterable<unknown> => {
      if (isList(choices)) return hasCopies ? distinct(choices) : choices;
      canNarrow = attempt + 1 < WIDTHS.length;
      if (attempt === 0) {
        if (countOf(choices) > (refusing ? MAX_TRIED : MAX_LISTED)) tried = MAX_TRIED;
        return valuesOf(choices);
      }
      const { values, whole } = spreadOf(choices, width);
      more ||= !whole;
      return values;
    };
    const overflows = (type: ActionType): boolean => {
      refusing = type.refuse !== undefined || type.fields.length > 1;
      return (
        isOpen(type, state, player) &&
        someCandidate(type, state, player, narrow, (action) => {
          if (action && !type.refuse?.(state, action)) actions.push(action);
          return canNarrow && (actions.length > MAX_LISTED || ++tried > MAX_TRIED);
        })
      );
    };
    if (!types.some(overflows)) return { actions, more };
  }
}
