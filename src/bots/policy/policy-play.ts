// Plays every seat by a policy, in training and in playouts.
import { refuseRules } from '../../base/fail';
import { NONE } from '../../base/json';
import type { Random } from '../../base/random';
import { seatsFrom } from '../../base/seats';
import type { AnyAction, AnyPosition } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { activePlayers } from '../../engine/legality';
import type { Knowledge } from '../../views/knowledge';
import type { Description } from './description';
import type { Features } from './features';
import { Menu } from './menu';
import { NO_RECOLLECTION } from './observation';

/** Work is counted, not timed, so that a seed gives the same result anywhere. A unit is about 1 µs. */
const WORK = {
  action: 1,
  decision: 4,
  feature: 0.06,
  candidate: 0.3,
  record: 0.35,
  fact: 1.5,
  telling: 16,
};

/** Gives the index of the action that the player takes. */
export type Decide = (description: Description, player: number) => number;

export class PolicyPlay {
  /** All that it has done so far. */
  work = 0;
  private readonly engine: Engine;
  private readonly features: Features;
  private readonly menu: Menu;
  private readonly random: Random;
  private readonly decide: Decide;

  constructor(engine: Engine, features: Features, random: Random, decide: Decide) {
    this.engine = engine;
    this.features = features;
    this.menu = new Menu(engine, features.scene.traits);
    this.random = random;
    this.decide = decide;
  }

  /**
   * The next action at the table. As among bots, those who are not awaited may first take an
   * optional action, all but a player who has just `declined` to.
   */
  next(state: AnyPosition, knowledge: Knowledge | undefined, declined = -1): AnyAction {
    const { engine, random } = this;
    const active = activePlayers(engine, state);
    if (active.length === 0) refuseRules('rules.activePlayers', 'awaits nobody before the end');
    this.work += WORK.action + (knowledge?.facts?.isEmpty === false ? WORK.telling : 0);
    for (let seat = 0; knowledge && seat < knowledge.memory.length; seat++) {
      this.work += WORK.record * knowledge.memory[seat].length;
    }
    if (engine.optionalTypes.length > 0) {
      for (const player of seatsFrom(active[0], state.options.players)) {
        if (player === declined || active.includes(player)) continue;
        const action = this.choose(state, player, false, knowledge);
        if (action) return action;
      }
    }
    const player = active.length === 1 ? active[0] : random.pick(active);
    return (
      this.choose(state, player, true, knowledge) ??
      refuseRules(
        'rules',
        `leave player ${player} without a legal action in phase '${state.phase}'`,
      )
    );
  }

  private choose(
    state: AnyPosition,
    player: number,
    isAwaited: boolean,
    knowledge: Knowledge | undefined,
  ): AnyAction | undefined {
    const { menu, random } = this;
    const tried = menu.tried;
    const actions: (AnyAction | undefined)[] = menu.list(state, player, isAwaited, random);
    this.work += WORK.candidate * (menu.tried - tried);
    if (!isAwaited) actions.push(undefined);
    if (actions.length <= 1) return actions[0];
    const recollection = knowledge
      ? { records: knowledge.memory[player], facts: knowledge.facts?.of(player) ?? NONE }
      : NO_RECOLLECTION;
    const description = this.features.describe(state, player, recollection, actions);
    this.work +=
      WORK.decision + WORK.feature * description.size + WORK.fact * recollection.facts.length;
    return actions[this.decide(description, player)];
  }
}
