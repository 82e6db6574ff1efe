import { NONE, thaw } from '../base/json';
import type { Copier } from '../base/lazy-list';
import type { Random, Stream } from '../base/random';
import type { Result } from '../base/result';
import type { AnyAction, AnyPosition, AnyView } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { RandomPlay } from '../engine/random-play';
import { Runner } from '../engine/runner';
import { firstBroken } from '../views/sampler';
import { type Candidate, MAX_PLAYOUT_MOVES, type PlayoutEnd } from './candidate';
import type { Goal } from './goal';
import type { Adviser } from './policy/adviser';
import type { PolicyPlay } from './policy/policy-play';
import { SharedLuck } from './shared-luck';
import { ToldInPlayouts } from './told-in-playouts';
import { WorldSampler } from './world-sampler';

const MAX_DEALS_PER_WORLD = 8;
/** To deal a world and lay it out, in the units of `PolicyPlay.work`. */
const WORK_TO_BEGIN = { playout: 8, card: 0.1 };

export interface PlayoutSetup {
  readonly goal: Goal;
  /** A trained policy, which then plays every seat. */
  readonly adviser: Adviser | undefined;
  readonly random: Stream;
  /** Copies the game's fields for each playout. */
  readonly copy: Copier;
}

/** Tries a viewer's actions in deals that fit their view. It tells where its latest try stopped. */
export class Playouts implements PlayoutEnd {
  result: Result | null;
  length: number;
  /** What the latest playout cost, where that is counted. */
  work: number;
  readonly viewer: number;
  readonly goal: Goal;
  private readonly engine: Engine;
  private readonly random: Random;
  private readonly copy: Copier;
  private readonly sampler: WorldSampler;
  private readonly runner: Runner;
  private readonly randomPlay: RandomPlay;
  /** For shuffles and dice, and for a trained policy's draws. */
  private readonly luck: readonly SharedLuck[];
  private readonly trained: PolicyPlay | undefined;
  private readonly usesMemory: boolean;
  private readonly workToBegin: number;
  private readonly told: ToldInPlayouts;

  constructor(engine: Engine, view: AnyView, { goal, adviser, random, copy }: PlayoutSetup) {
    this.result = null;
    this.length = 0;
    this.work = 0;
    this.engine = engine;
    this.viewer = view.viewer as number;
    this.goal = goal;
    this.random = random;
    this.copy = copy;
    this.sampler = new WorldSampler(engine, view);
    const chance = new SharedLuck(random.int32());
    const draws = new SharedLuck(random.int32());
    this.luck = [chance, draws];
    this.runner = new Runner(
      engine,
      view.options,
      new Chance(fromTheStart(NONE), () => chance.stream),
    );
    this.randomPlay = new RandomPlay(engine, random);
    this.trained = adviser?.playWith(draws.stream);
    this.told = new ToldInPlayouts(this.runner, view);
    this.usesMemory = adviser?.features.usesMemory ?? false;
    this.workToBegin = WORK_TO_BEGIN.playout + WORK_TO_BEGIN.card * engine.deck.cards.length;
  }

  /** Those that the hints think worth trying, or else all of them. */
  promising(candidates: readonly Candidate[]): readonly Candidate[] {
    const promising = this.engine.hints?.promising;
    if (!promising) return candidates;
    const example = this.sampler.example();
    const kept = candidates.filter(({ action }) => !action || promising(example, action));
    return kept.length > 0 ? kept : candidates;
  }

  anyWorld(): AnyPosition {
    for (const luck of this.luck) luck.renew();
    return this.sampler.likely(this.random);
  }

  /** A deal, favouring those that explain the others' play. */
  likelyWorld(): AnyPosition {
    const { sampler, random, viewer } = this;
    const likelihood = this.engine.hints?.likelihood;
    for (const luck of this.luck) luck.renew();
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

  /** The viewer's reward for taking `first` in this world. */
  play(world: AnyPosition, first: AnyAction | undefined): number {
    this.playOut(world, first, false);
    return this.goal.worth(this.runner.state, this.viewer, world);
  }

  /** Plays only until the viewer's next turn, and for at most two actions a player. */
  probe(world: AnyPosition, first: AnyAction | undefined): void {
    this.playOut(world, first, true);
  }

  private playOut(world: AnyPosition, first: AnyAction | undefined, probing: boolean): void {
    try {
      if (this.trained && !probing) this.playByPolicy(this.trained, world, first);
      else this.playByHints(world, first, probing);
    } catch (error) {
      // For speed, worlds are not held to invariants that seldom fail. The rules need not cope with
      // one that breaks them, so it is dealt again.
      if (firstBroken(this.engine.invariants, world) === undefined) throw error;
      Object.assign(world, this.sampler.sample(this.random));
      this.playOut(world, first, probing);
    }
  }

  /** Lays the world out, and gives the count of shuffles that `Goal.isReached` needs. */
  private begin(world: AnyPosition, probing: boolean): number {
    const { runner } = this;
    for (const luck of this.luck) luck.rewind();
    runner.stopsAtRoundEnd = this.goal.isRound && !probing;
    runner.resume(world, this.copy);
    return runner.chance.wholeShuffles;
  }

  private playByPolicy(
    trained: PolicyPlay,
    world: AnyPosition,
    first: AnyAction | undefined,
  ): void {
    const { goal, runner } = this;
    const { state } = runner;
    const shuffles = this.begin(world, false);
    const knowledge = this.told.restart(this.usesMemory);
    const before = trained.work;
    runner.perform(first ? thaw(first) : trained.next(state, knowledge, this.viewer));
    let length = first ? 1 : 2;
    for (; !state.result && length < MAX_PLAYOUT_MOVES; length++) {
      if (goal.isReached(runner, world, shuffles)) break;
      runner.perform(trained.next(state, knowledge));
    }
    this.result = state.result;
    this.length = length;
    this.work = this.workToBegin + trained.work - before;
  }

  private playByHints(world: AnyPosition, first: AnyAction | undefined, probing: boolean): void {
    const { engine, goal, random, viewer, runner, randomPlay } = this;
    const policy = engine.hints?.policy;
    const byTricks = !probing && !policy && !engine.hints?.horizon;
    const limit = probing ? 2 * world.options.players : MAX_PLAYOUT_MOVES;
    runner.stopsAtRoundEnd = goal.isRound && !probing;
    runner.resume(world, this.copy);
    this.told.restart();
    const { state } = runner;
    const shuffles = runner.chance.wholeShuffles;
    if (first) runner.perform(thaw(first));
    // Declining counts as an action and the viewer's later optional ones do not, or else a bot
    // would put off a loss with idle ones for ever.
    let length = 1;
    for (let declined = !first; !state.result && length < limit; declined = false) {
      if (!declined && !probing && goal.isReached(runner, world, shuffles)) break;
      const played = byTricks && !declined ? randomPlay.playTricks(runner) : 0;
      length += played;
      if (played > 0) continue;
      const player = randomPlay.nextPlayer(state);
      if (probing && player === viewer) break;
      let action = randomPlay.interruption(state);
      if (action?.player === viewer && (declined || probing)) action = undefined;
      if (action?.player !== viewer) length++;
      action ??= policy?.(state, player, random, this.told.couldBe[player]);
      runner.perform(action ?? randomPlay.choose(state, player));
    }
    this.result = state.result;
    this.length = length;
  }
}
