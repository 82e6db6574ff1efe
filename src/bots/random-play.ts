import { Candidates } from '../core/candidates';
import type { AnyAction, AnyPosition, Engine } from '../core/engine';
import { refuseRules } from '../core/input';
import { legalActions } from '../core/legality';
import type { Random } from '../core/random';

/** Who moves next in a playout. Simultaneous moves are made in seat order. */
export function nextPlayer({ rules }: Engine, state: AnyPosition): number {
  return rules.activePlayers ? rules.activePlayers(state)[0] : state.turn;
}

/** Picks a uniformly random legal action without listing them all. */
export class RandomPlay {
  declare private readonly engine: Engine;
  declare private readonly random: Random;
  declare private readonly byPhase: ReadonlyMap<string, readonly Candidates[]>;
  /** The phase last played in, and the types of action that belong to it. */
  declare private phase: string;
  declare private all: readonly Candidates[];

  constructor(engine: Engine, random: Random) {
    this.engine = engine;
    this.random = random;
    const all = engine.moves.map((move) => new Candidates(move));
    this.byPhase = new Map(
      engine.schema.phases.map((name) => [
        name,
        all.filter(({ move }) => (move.phase ?? name) === name),
      ]),
    );
    this.phase = 'over';
    this.all = [];
  }

  choose(state: AnyPosition, player: number): AnyAction {
    if (state.phase !== this.phase) {
      this.phase = state.phase;
      this.all = this.byPhase.get(state.phase) ?? [];
    }
    const { all, random } = this;
    let total = 0;
    for (let index = 0; index < all.length; index++) {
      const candidates = all[index];
      if (candidates.move.when?.(state) ?? true) total += candidates.load(state, player);
      else candidates.count = 0;
    }
    // Every candidate is as likely as any other, so the first that is not refused is uniform too.
    for (let tries = total * 4; tries > 0 && total > 0; tries--) {
      let number = total === 1 ? 0 : random.below(total);
      let index = 0;
      while (number >= all[index].count) number -= all[index++].count;
      const action = all[index].at(number, player);
      if (!all[index].move.refuse?.(state, action)) return action;
      if (all[index].count === 1) {
        all[index].count = 0;
        total--;
      }
    }
    const legal = legalActions(this.engine, state, player);
    const rule = `leave player ${player} without a legal action in phase '${state.phase}'`;
    return legal.length > 0 ? random.pick(legal) : refuseRules('rules', rule);
  }
}
