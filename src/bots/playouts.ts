import { refuseRules } from '../base/fail';
import { NONE, thaw } from '../base/json';
import type { Random, Stream } from '../base/random';
import { type Result, winShare } from '../base/result';
import type { AnyAction, AnyPosition, AnyView } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { RandomPlay } from '../engine/random-play';
import { Runner } from '../engine/runner';
import { Sampler } from '../views/sampler';
import { type Candidate, MAX_PLAYOUT_MOVES, type Outcome } from './candidate';

const MAX_DEALS_PER_WORLD = 8;

/** Tries a viewer's actions in deals that fit their view. It is the outcome of its latest. */
export class Playouts implements Outcome {
  result: Result | null;
  length: number;
  readonly viewer: number;
  private readonly engine: Engine;
  private readonly random: Random;
  private readonly sampler: Sampler;
  private readonly runner: Runner;
  private readonly randomPlay: RandomPlay;

  constructor(engine: Engine, view: AnyView, random: Stream) {
    this.result = null;
    this.length = 0;
    this.engine = engine;
    this.viewer = view.viewer as number;
    this.random = random;
    // Rules read frozen lists several times slower than others.
    const plain = thaw(view);
    this.sampler = new Sampler(engine, plain);
    this.runner = new Runner(engine, plain.options, new Chance(fromTheStart(NONE), () => random));
    this.randomPlay = new RandomPlay(engine, random);
  }

  /** Those that the hints think worth trying, or else all of them. */
  shortlist(candidates: readonly Candidate[]): readonly Candidate[] {
    const promising = this.engine.hints?.promising;
    if (!promising) return candidates;
    const example = this.sampler.example();
    const kept = candidates.filter(({ action }) => !action || promising(example, action));
    return kept.length > 0 ? kept : candidates;
  }

  anyWorld(): AnyPosition {
    return this.sampler.likely(this.random);
  }

  /** A deal, favouring those that explain the others' play. */
  likelyWorld(): AnyPosition {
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
  play(world: AnyPosition, first: AnyAction | undefined): number {
    const state = this.run(world, first, false);
    const reward = this.engine.hints?.reward;
    if (reward) {
      const value = reward(state, this.viewer, world);
      return Number.isFinite(value)
        ? value
        : refuseRules('hints.reward', 'must give a finite number');
    }
    if (state.result) return winShare(state.result, this.viewer);
    // Less than any win, even one that all share. Alone, a player gains nothing by going on for ever.
    const { players } = state.options;
    return players > 1 ? 1 / (players + 1) : 0;
  }

  /** Plays only until the viewer's next turn, and for at most two actions a player. */
  probe(world: AnyPosition, first: AnyAction | undefined): void {
    this.run(world, first, true);
  }

  private run(world: AnyPosition, first: AnyAction | undefined, probing: boolean): AnyPosition {
    const { engine, random, viewer, runner, randomPlay } = this;
    const policy = engine.hints?.policy;
    const horizon = probing ? undefined : engine.hints?.horizon;
    const limit = probing ? 2 * world.options.players : MAX_PLAYOUT_MOVES;
    runner.resume(world);
    const { state } = runner;
    if (first) runner.perform(thaw(first));
    // Declining counts as an action and the viewer's later optional ones do not, or else a bot
    // would put off a loss with idle ones for ever.
    let length = 1;
    for (let declined = !first; !state.result && length < limit; declined = false) {
      if (!declined && horizon?.(state, world)) break;
      const player = randomPlay.nextPlayer(state);
      if (probing && player === viewer) break;
      let action = randomPlay.interruption(state);
      if (action?.player === viewer && (declined || probing)) action = undefined;
      if (action?.player !== viewer) length++;
      runner.perform(action ?? policy?.(state, player, random) ?? randomPlay.choose(state, player));
    }
    this.result = state.result;
    this.length = length;
    return state;
  }
}
