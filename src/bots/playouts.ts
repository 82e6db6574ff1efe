import { NONE, thaw } from '../base/json';
import type { Random, Stream } from '../base/random';
import { winShare } from '../base/result';
import type { AnyAction, AnyPosition, AnyView } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { RandomPlay } from '../engine/random-play';
import { Runner } from '../engine/runner';
import { Sampler } from '../views/sampler';

/** A playout that has not ended by then is judged as it stands. */
const MAX_PLAYOUT_MOVES = 2_000;
const MAX_DEALS_PER_WORLD = 8;

/** Tries a viewer's actions in deals that fit their view. */
export class Playouts {
  declare private readonly engine: Engine;
  declare private readonly viewer: number;
  declare private readonly random: Random;
  declare private readonly sampler: Sampler;
  declare private readonly runner: Runner;
  declare private readonly randomPlay: RandomPlay;

  constructor(engine: Engine, view: AnyView, random: Stream) {
    this.engine = engine;
    this.viewer = view.viewer as number;
    this.random = random;
    // Rules read frozen lists several times slower than others.
    const plain = thaw(view);
    this.sampler = new Sampler(engine, plain);
    this.runner = new Runner(engine, plain.options, new Chance(fromTheStart(NONE), () => random));
    this.randomPlay = new RandomPlay(engine, random);
  }

  /** Those of the viewer's actions that the hints think worth trying, or else all of them. */
  shortlist(actions: readonly AnyAction[]): readonly AnyAction[] {
    const example = this.sampler.example();
    const kept = actions.filter((action) => this.engine.hints?.promising?.(example, action));
    return kept.length > 0 ? kept : actions;
  }

  /** A deal, favouring those that explain the others' play. */
  sampleWorld(): AnyPosition {
    const { sampler, random, viewer } = this;
    const likelihood = this.engine.hints?.likelihood;
    let chosen = sampler.likely(random);
    if (!likelihood) return chosen;
    // Keeps each deal with a chance in proportion to its weight, until the weights add up to one.
    let total = likelihood(chosen, viewer);
    for (let deals = 1; deals < MAX_DEALS_PER_WORLD && total < 1; deals++) {
      const world = sampler.likely(random);
      const weight = likelihood(world, viewer);
      total += weight;
      if (random.below(2 ** 30) * total < weight * 2 ** 30) chosen = world;
    }
    return chosen;
  }

  /** The viewer's reward for taking `first` in this world, which is left as it is. */
  play(world: AnyPosition, first: AnyAction): number {
    const { engine, random, viewer, runner, randomPlay } = this;
    const { horizon, policy, reward } = engine.hints ?? {};
    runner.resume(world);
    const { state } = runner;
    const last = world.moves + MAX_PLAYOUT_MOVES;
    let action = thaw(first);
    for (;;) {
      runner.perform(action);
      if (state.result || state.moves >= last || horizon?.(state, world)) break;
      const player = randomPlay.nextPlayer(state);
      action =
        randomPlay.interruption(state) ??
        policy?.(state, player, random) ??
        randomPlay.choose(state, player);
    }
    if (reward) return reward(state, viewer, world);
    return state.result ? winShare(state.result, viewer) : 1 / state.options.players;
  }
}
