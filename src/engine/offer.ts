import { NONE } from '../base/json';
import type { Random } from '../base/random';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { actionWith, addField } from './actions';
import { isList, NO_VALUE, pickFrom } from './choices';
import type { ActionType } from './engine';

/**
 * One type of action that a random player could take. The pick is a lottery: each type holds some
 * numbered tickets, and the ticket that is drawn chooses both the type and the value of its first
 * field.
 */
export class Offer {
  readonly type: ActionType;
  /**
   * How many tickets it holds: one for each listed value of the first field, or one in all if there
   * is no such list. It has none while it is not open.
   */
  weight: number;
  /** Whether a ticket stands for just one action. */
  exact: boolean;
  /** Whether the last action that it tried to make drew on a range or subsets. */
  unlisted: boolean;
  /** The action before any field has been chosen. */
  private readonly bare: { type: string; player: number };
  private first: AnyChoices;

  constructor(type: ActionType) {
    this.type = type;
    this.weight = 0;
    this.exact = true;
    this.unlisted = false;
    this.bare = { type: type.type, player: 0 };
    this.first = NONE;
  }

  load(state: AnyPosition, player: number): number {
    const { type, bare } = this;
    this.weight = type.when === undefined || type.when(state, player) ? 1 : 0;
    bare.player = player;
    if (this.weight === 0 || type.fields.length === 0) return this.weight;
    const first = type.choices[0](state, player, bare);
    const listed = isList(first);
    if (listed) this.weight = first.length;
    this.exact = listed && type.fields.length === 1;
    this.first = first;
    return this.weight;
  }

  /**
   * Makes an action whose first field has the value that this ticket stands for. It gives nothing
   * if that action is refused, or if a later field has no choices.
   */
  take(ticket: number, state: AnyPosition, player: number, random: Random): AnyAction | undefined {
    const { first } = this;
    const { type, fields, choices, refuse } = this.type;
    if (fields.length === 0) return refuse?.(state, this.bare) ? undefined : { type, player };
    this.unlisted = !isList(first);
    const opening = isList(first) ? first[ticket] : pickFrom(first, random);
    if (opening === NO_VALUE) return undefined;
    const action = actionWith(type, player, fields[0], opening);
    for (let index = 1; index < fields.length; index++) {
      const values = choices[index](state, player, action);
      if (!isList(values)) this.unlisted = true;
      const value = pickFrom(values, random);
      if (value === NO_VALUE) return undefined;
      addField(action, fields, index, value);
    }
    return refuse?.(state, action) ? undefined : action;
  }
}
