// Who may act, with which types of action, and what is legal for them.
import { NONE } from '../base/json';
import type { AnyAction, AnyPosition } from '../definition/erased';
import type { ActionType, Engine } from './engine';
import { Lister } from './lister';

export function activePlayers({ rules }: Engine, state: AnyPosition): readonly number[] {
  if (state.result) return NONE;
  return rules.activePlayers ? rules.activePlayers(state) : [state.turn];
}

/** The types of action that a player may take when the time is right. */
function typesFor(engine: Engine, state: AnyPosition, player: number): readonly ActionType[] {
  if (state.result) return [];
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
  /** True if the actions are only some of the legal ones. */
  readonly more: boolean;
}

export function listActions(engine: Engine, state: AnyPosition, player: number): Listing {
  const lister = new Lister(engine, state, player);
  for (const type of typesFor(engine, state, player)) {
    if (isOpen(type, state, player)) lister.list(type);
  }
  return lister;
}
