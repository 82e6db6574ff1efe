import { refuseRules } from '../base/fail';
import { isObject, thaw } from '../base/json';
import type { Random } from '../base/random';
import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { isList, NO_VALUE, pickFrom } from './choices';
import type { ActionType, Engine } from './engine';
import { isOpen, listActions } from './legality';

const TRIES_PER_VALUE = 4;
const TRIES_PER_SPAN = 64;
/** Before one action in this many, a seat picked at random may take an optional action. */
const INTERRUPTION_ODDS = 3;

/** Picks random legal actions without listing them. */
export class RandomPlay {
  declare private readonly engine: Engine;
  declare private readonly random: Random;
  /** Room for the open types of action, the choices of their first fields, and their weights. */
  declare private readonly open: ActionType[];
  declare private readonly firstChoices: (AnyChoices | undefined)[];
  declare private readonly weights: number[];

  constructor(engine: Engine, random: Random) {
    this.engine = engine;
    this.random = random;
    this.open = [...engine.actionTypes];
    this.firstChoices = engine.actionTypes.map(() => undefined);
    this.weights = engine.actionTypes.map(() => 0);
  }

  /** Which of the awaited players moves first. */
  nextPlayer(state: AnyPosition): number {
    const { activePlayers } = this.engine.rules;
    if (!activePlayers) return state.turn;
    const active = activePlayers(state);
    if (active.length === 0) refuseRules('rules.activePlayers', 'awaits nobody before the end');
    return active.length === 1 ? active[0] : this.random.pick(active);
  }

  /** Now and then, an optional action of any player whom `may` allows. */
  interruption(state: AnyPosition, may?: (player: number) => boolean): AnyAction | undefined {
    const { engine, random } = this;
    if (engine.optionalTypes.length === 0 || random.below(INTERRUPTION_ODDS) > 0) return undefined;
    const player = random.below(state.options.players);
    return may?.(player) === false ? undefined : this.attempt(engine.optionalTypes, state, player);
  }

  /** An action for a player who is awaited. */
  choose(state: AnyPosition, player: number): AnyAction {
    const action = this.attempt(this.engine.actionTypes, state, player);
    if (action) return action;
    const { actions } = listActions(this.engine, state, player);
    const rule = `leave player ${player} without a legal action in phase '${state.phase}'`;
    return actions.length > 0 ? this.random.pick(actions) : refuseRules('rules', rule);
  }

  /**
   * Picks a type in proportion to the values listed for its first field, then each field in turn,
   * and starts again if that is refused. A range or subsets counts as one value.
   */
  private attempt(
    types: readonly ActionType[],
    state: AnyPosition,
    player: number,
  ): AnyAction | undefined {
    const { open, firstChoices, weights, random } = this;
    let count = 0;
    let total = 0;
    let tries = 0;
    for (let index = 0; index < types.length; index++) {
      const type = types[index];
      if (!isOpen(type, state, player)) continue;
      const first =
        type.fields.length > 0
          ? type.choices[0](state, player, { type: type.type, player })
          : undefined;
      const listed = first !== undefined && isList(first);
      const weight = listed ? first.length : 1;
      open[count] = type;
      firstChoices[count] = first;
      weights[count++] = weight;
      total += weight;
      tries +=
        type.fields.length > 1 || (first && !listed) ? TRIES_PER_SPAN : weight * TRIES_PER_VALUE;
    }
    for (; tries > 0 && total > 0; tries--) {
      let index = 0;
      if (count > 1) {
        for (let ticket = random.below(total); ticket >= weights[index]; index++)
          ticket -= weights[index];
      }
      const type = open[index];
      const action = this.build(type, firstChoices[index], state, player);
      if (action && !type.refuse?.(state, action)) return action;
      if (type.fields.length === 0) {
        weights[index] = 0;
        total--;
      }
    }
    return undefined;
  }

  private build(
    { type, fields, choices }: ActionType,
    first: AnyChoices | undefined,
    state: AnyPosition,
    player: number,
  ): AnyAction | undefined {
    const action: AnyAction = { type, player };
    for (let index = 0; index < fields.length; index++) {
      const offered = index === 0 ? (first as AnyChoices) : choices[index](state, player, action);
      const value = pickFrom(offered, this.random);
      if (value === NO_VALUE) return undefined;
      // A list among the choices may be a pile, which the action is about to change.
      if (value !== undefined) action[fields[index]] = isObject(value) ? thaw(value) : value;
    }
    return action;
  }
}
