// The one test of legality: who may act, and which actions are among the choices and not refused.
import { NONE } from '../base/json';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { countOf, distinct, isList, spreadOf, valuesOf } from './choices';
import type { ActionType, Engine } from './engine';
import { findLegal, type Search, someCandidate } from './search';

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
  /** True if the actions are only a spread of the legal ones. */
  readonly more: boolean;
}

/** One try at listing, with up to `WIDTHS[attempt]` values from each range or set of subsets. */
class Lister implements Listing, Search {
  readonly actions: AnyAction[];
  more: boolean;
  private type: ActionType;
  private readonly state: AnyPosition;
  private readonly hasCopies: boolean;
  private readonly attempt: number;
  private canNarrow: boolean;
  private tried: number;

  constructor({ deck, actionTypes }: Engine, state: AnyPosition, attempt: number) {
    this.actions = [];
    this.more = false;
    this.type = actionTypes[0];
    this.state = state;
    this.hasCopies = deck.kinds.length < deck.cards.length;
    this.attempt = attempt;
    this.canNarrow = false;
    this.tried = 0;
  }

  /** False if there are too many actions. */
  lists(types: readonly ActionType[], player: number): boolean {
    const { state } = this;
    for (const type of types) {
      this.type = type;
      if (isOpen(type, state, player) && someCandidate(type, state, player, this)) return false;
    }
    return true;
  }

  narrow(choices: AnyChoices): Iterable<unknown> {
    if (isList(choices)) return this.hasCopies ? distinct(choices) : choices;
    const { attempt, type } = this;
    this.canNarrow = attempt + 1 < WIDTHS.length;
    if (attempt === 0) {
      const mayRefuse = type.refuse !== undefined || type.fields.length > 1;
      // With too many to go through, the first one found ends this try.
      if (countOf(choices) > (mayRefuse ? MAX_TRIED : MAX_LISTED)) this.tried = MAX_TRIED;
      return valuesOf(choices);
    }
    const { values, whole } = spreadOf(choices, WIDTHS[attempt]);
    this.more ||= !whole;
    return values;
  }

  /** True if there are too many. */
  found(action?: AnyAction): boolean {
    const { actions } = this;
    if (action && !this.type.refuse?.(this.state, action)) actions.push(action);
    return this.canNarrow && (actions.length > MAX_LISTED || ++this.tried > MAX_TRIED);
  }
}

export function listActions(engine: Engine, state: AnyPosition, player: number): Listing {
  const types = typesFor(engine, state, player);
  let lister = new Lister(engine, state, 0);
  for (let attempt = 1; !lister.lists(types, player); attempt++) {
    lister = new Lister(engine, state, attempt);
  }
  // A spread can miss every legal value, and leave the player with no move.
  if (lister.more && lister.actions.length === 0) {
    for (const type of openTypes(engine, state, player)) {
      const action = findLegal(type, state, player);
      if (action) lister.actions.push(action);
    }
  }
  return lister;
}
