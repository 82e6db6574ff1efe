import { NONE, thaw } from '../../base/json';
import type { Stream } from '../../base/random';
import { bySeat } from '../../base/seats';
import type { AnyOptions, AnyPosition } from '../../definition/erased';
import { Chance, fromTheStart } from '../../engine/chance';
import type { Engine } from '../../engine/engine';
import { startPendingRound } from '../../engine/rounds';
import { Runner } from '../../engine/runner';
import { emptyMemory, Knowledge } from '../../views/knowledge';
import { MAX_PLAYOUT_MOVES } from '../candidate';
import { Goal } from '../goal';
import { Features } from '../policy/features';
import { PolicyPlay } from '../policy/policy-play';
import { NO_STAKES } from '../stakes';
import { describeHidden } from './hidden-features';
import type { Learner } from './learner';
import { StakesFinder } from './stakes-finder';

const WORK_OF_AN_EPISODE = 4;

/** Plays games in episodes. Each goes as far as a playout would, and is judged as one would be. */
export class SelfPlay {
  episodes = 0;
  readonly goal: Goal;
  private readonly runner: Runner;
  private readonly features: Features;
  private readonly play: PolicyPlay;
  private readonly learner: Learner;
  /** If so, the game's author has said what a win is worth. */
  private readonly hasReward: boolean;
  private readonly stakesFinder = new StakesFinder();
  private knowledge: Knowledge | undefined;
  private needsNewGame = true;

  constructor(engine: Engine, options: AnyOptions, learner: Learner, random: Stream) {
    this.runner = new Runner(engine, options, new Chance(fromTheStart(NONE), () => random));
    // A score teaches more than a reward, which tells only how it all came out.
    const { score, reward } = engine.hints ?? {};
    this.hasReward = reward !== undefined;
    this.goal = new Goal(score ? { ...engine, hints: { score } } : engine, options);
    this.features = new Features(engine, options);
    this.learner = learner;
    this.runner.stopsAtRoundEnd = this.goal.isRound;
    // A score is counted as it comes, which tells the learner which decisions earned it.
    const gained = (player: number): number =>
      this.goal.measure === 'score' ? this.goal.standing(this.runner.state, player) : 0;
    this.play = new PolicyPlay(engine, this.features, random, (description, player) => {
      describeHidden(engine, this.features.scene, this.runner.state);
      return learner.decide(description, player, this.runner.state.phase, gained(player));
    });
  }

  get work(): number {
    return this.play.work + WORK_OF_AN_EPISODE * this.episodes;
  }

  /**
   * From now on it plays for the stakes that its games so far suggest. A game that is small enough to
   * learn by heart is taken for one hand of many, as in poker, and is played for its points.
   */
  reviseStakes(): void {
    const { goal, learner, stakesFinder } = this;
    const isForPoints = this.hasReward || !goal.hasRivals || learner.learnsByHeart;
    goal.stakes = isForPoints ? NO_STAKES : stakesFinder.estimate();
  }

  playEpisode(): void {
    const { runner, goal, play } = this;
    const { state } = runner;
    if (this.needsNewGame) this.startGame();
    const { knowledge } = this;
    this.features.scene.byHeart = this.learner.learnsByHeart;
    const leads = this.leads();
    const root = goal.readsRoot ? thaw(state) : state;
    const shuffles = runner.chance.wholeShuffles;
    // A reward may count all the rounds so far, which is none of this episode's doing.
    const isPart = goal.measure === 'reward' && !goal.isWholeGame;
    const before = isPart ? this.standings(root) : [];
    let moves = 0;
    let isOver = state.result !== null;
    for (; !isOver && moves < MAX_PLAYOUT_MOVES; moves++) {
      const action = play.next(state, knowledge);
      this.stakesFinder.folds.note(action);
      runner.perform(action);
      isOver = state.result !== null || goal.isReached(runner, root, shuffles);
    }
    this.learner.learn(this.standings(root).map((after, seat) => after - (before[seat] ?? 0)));
    this.episodes++;
    // Poor players may never bring a game to an end.
    this.needsNewGame = !isOver || state.result !== null || state.moves > MAX_PLAYOUT_MOVES;
    const gained = this.leads().map((lead, seat) => lead - leads[seat]);
    this.stakesFinder.endRound(goal.scores(state), gained, state.result);
    startPendingRound(runner, runner.table);
    knowledge?.look();
  }

  private leads(): number[] {
    const { state } = this.runner;
    return bySeat(state.options.players, (player) => this.goal.lead(state, player));
  }

  private standings(root: AnyPosition): number[] {
    const { goal } = this;
    const { state } = this.runner;
    return bySeat(state.options.players, (player) =>
      goal.measure === 'score' ? goal.standing(state, player) : goal.worth(state, player, root),
    );
  }

  private startGame(): void {
    const { runner } = this;
    this.stakesFinder.startGame();
    runner.prepare();
    const memory = emptyMemory(runner.layout.players);
    this.knowledge = this.features.usesMemory ? new Knowledge(runner, { memory }) : undefined;
    runner.watcher = this.knowledge;
    runner.start();
  }
}
