import { isObject, NONE, thaw } from '../base/json';
import type { Random } from '../base/random';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { actionWith } from './actions';
import { isList, NO_VALUE, pickFrom } from './choices';
import type { ActionType } from './engine';

/** A type of action, in its phase, while a random one is being picked. */
export class Offer {
  declare readonly type: ActionType;
  /** For the choices of the first field, before which nothing has been chosen. */
  declare readonly bare: { type: string; player: number };
  declare first: AnyChoices;
  /** How many of the first field's listed values have not been ruled out. Else 1, or 0 once spent. */
  declare weight: number;
  /** Those values' places in the list, once one has been ruled out. */
  declare readonly places: number[];
  declare thinned: boolean;

  constructor(type: ActionType) {
    this.type = type;
    this.bare = { type: type.type, player: 0 };
    this.first = NONE;
    this.weight = 0;
    this.places = [];
    this.thinned = false;
  }

  load(state: AnyPosition, player: number): number {
    const { type, bare } = this;
    this.thinned = false;
    this.weight = type.when === undefined || type.when(state, player) ? 1 : 0;
    bare.player = player;
    if (this.weight === 0 || type.fields.length === 0) return this.weight;
    this.first = type.choices[0](state, player, bare);
    if (isList(this.first)) this.weight = this.first.length;
    return this.weight;
  }

  /** An action with the first value that has this ticket, unless it is refused or a dead end. */
  take(ticket: number, state: AnyPosition, player: number, random: Random): AnyAction | undefined {
    const { first, places } = this;
    const { type, fields, choices, refuse } = this.type;
    if (fields.length === 0) return refuse?.(state, this.bare) ? undefined : { type, player };
    const opening = isList(first)
      ? first[this.thinned ? places[ticket] : ticket]
      : pickFrom(first, random);
    if (opening === NO_VALUE) return undefined;
    const action = actionWith(type, player, fields[0], opening);
    for (let index = 1; index < fields.length; index++) {
      const value = pickFrom(choices[index](state, player, action), random);
      if (value === NO_VALUE) return undefined;
      if (value !== undefined) action[fields[index]] = thaw(value);
    }
    if (refuse?.(state, action)) return undefined;
    // A list among the choices may be a pile, which the action is about to change.
    if (isObject(opening)) action[fields[0]] = thaw(opening);
    return action;
  }

  /** Rules out a ticket whose action was refused, if it stands for no other. */
  ruleOut(ticket: number): boolean {
    const { places } = this;
    if (this.type.fields.length > 1 || !isList(this.first)) return false;
    for (let place = 0; !this.thinned && place < this.weight; place++) places[place] = place;
    this.thinned = true;
    places[ticket] = places[--this.weight];
    return true;
  }
}
