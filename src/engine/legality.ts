// The one test of legality: who may act, and which actions are among the choices and not refused.
import { NONE } from '../base/json';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { countOf, distinct, isList, spreadOf, valuesOf } from './choices';
import type { ActionType, Engine } from './engine';
import { findLegal, someCandidate } from './search';

const MAX_LISTED = 1_000;
const MAX_TRIED = 20_000;
/** How many values of each range or set of subsets to try: all, and then ever fewer. */
const WIDTHS = [Number.POSITIVE_INFINITY, 128, 24, 6, 2];

export function activePlayers({ rules }: Engine, state: AnyPosition): readonly number[] {
  if (state.result) return NONE;
  return rules.activePlayers ? rules.activePlayers(state) : [state.turn];
}

/** The types of action that a player may take when the time is right. */
function typesFor(engine: Engine, state: AnyPosition, player: number): readonly ActionType[] {
  if (state.result) return NONE;
  return activePlayers(engine, state).includes(player) ? engine.actionTypes : engine.optionalTypes;
}

export function isOpen(type: ActionType, state: AnyPosition, player: number): boolean {
  if (type.phase !== undefined && type.phase !== state.phase) return false;
  return type.when === undefined || type.when(state, player);
}

/** The types of action that a player may take now. */
export function openTypes(engine: Engine, state: AnyPosition, player: number): ActionType[] {
  return typesFor(engine, state, player).filter((type) => isOpen(type, state, player));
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
      if (!isOpen(type, state, player)) return false;
      refusing = type.refuse !== undefined || type.fields.length > 1;
      return someCandidate(type, state, player, narrow, (action) => {
        if (action && !type.refuse?.(state, action)) actions.push(action);
        return canNarrow && (actions.length > MAX_LISTED || ++tried > MAX_TRIED);
      });
    };
    if (types.some(overflows)) continue;
    // A spread can miss every legal value, and leave the player with no move.
    for (const type of more && actions.length === 0 ? types : NONE) {
      const action = isOpen(type, state, player) && findLegal(type, state, player);
      if (action) actions.push(action);
    }
    return { actions, more };
  }
}
