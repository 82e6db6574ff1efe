// What a bot plays for, by the game's hints: how far it looks, and how it judges what it finds.
import { refuseRules } from '../base/fail';
import { NONE } from '../base/json';
import { quickRandom } from '../base/random';
import { winShare } from '../base/result';
import { bySeat } from '../base/seats';
import type { AnyHints, AnyOptions, AnyPosition } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { RandomPlay } from '../engine/random-play';
import { Runner } from '../engine/runner';
import { chancesToWin, NO_STAKES, type Stakes } from './stakes';

/** The random play in which scores must move, and never part, for a game to count as cooperative. */
const TRIAL = { games: 20, moves: 2_000 };

function finite(hint: string, value: number): number {
  return Number.isFinite(value) ? value : refuseRules(`hints.${hint}`, 'must give a finite number');
}

/** Whether all the players share one `score`. */
export function isCooperative(engine: Engine, options: AnyOptions): boolean {
  const score = engine.hints?.score;
  if (!score) return false;
  const random = quickRandom(0);
  const play = new RandomPlay(engine, random);
  const runner = new Runner(engine, options, new Chance(fromTheStart(NONE), () => random));
  const { state } = runner;
  const shared = new Set<number>();
  for (let games = 0, moves = 0; games < TRIAL.games && moves < TRIAL.moves; games++) {
    runner.prepare();
    runner.start();
    shared.add(score(state, 0));
    for (; !state.result && moves < TRIAL.moves; moves++) {
      runner.perform(play.choose(state, play.nextPlayer(state)));
      const scores = bySeat(options.players, (seat) => score(state, seat));
      if (scores.some((other) => other !== scores[0])) return false;
      shared.add(scores[0]);
    }
  }
  return shared.size > 1;
}

export class Goal {
  /** What playouts are judged by. */
  readonly measure: 'reward' | 'score' | 'win';
  /** Whether a playout stops at the end of the round. */
  readonly isRound: boolean;
  /** Whether it goes on to the end of the game. */
  readonly isWholeGame: boolean;
  /** Whether any hint is given the position that a playout started from. */
  readonly readsRoot: boolean;
  /** They count only where the measure is `score`. Training finds them as it goes. */
  stakes: Stakes;
  /** False if there is nobody to lead, as a player is alone or all share one score. */
  readonly hasRivals: boolean;
  private readonly hints: AnyHints;

  constructor(engine: Engine, options: AnyOptions, stakes = NO_STAKES) {
    const { hints = {} } = engine;
    const { score, reward, horizon } = hints;
    this.hints = hints;
    this.stakes = stakes;
    this.measure = reward ? 'reward' : score ? 'score' : 'win';
    this.isRound = score !== undefined && horizon === undefined;
    this.isWholeGame = score === undefined && horizon === undefined;
    this.readsRoot = reward !== undefined || horizon !== undefined;
    this.hasRivals =
      options.players > 1 && (reward !== undefined || !isCooperative(engine, options));
  }

  /** Whether play from `root` has gone far enough. `shuffles` is the runner's count at the root. */
  isReached(runner: Runner, root: AnyPosition, shuffles: number): boolean {
    if (this.isRound) return runner.roundEnded || runner.chance.wholeShuffles > shuffles;
    return this.hints.horizon?.(runner.state, root) ?? false;
  }

  /** How well play from `root` has gone for the player. */
  worth(state: AnyPosition, player: number, root: AnyPosition): number {
    const { reward, score } = this.hints;
    if (reward) return finite('reward', reward(state, player, root));
    if (score) return this.standing(state, player) - this.standing(root, player);
    if (state.result) return winShare(state.result, player);
    // Less than any win, even one that all share. Alone, a player gains nothing by going on for ever.
    return this.hasRivals ? 1 / (state.options.players + 1) : 0;
  }

  /** The player's lead, and what their chance of winning is worth. */
  standing(state: AnyPosition, player: number): number {
    const { win, steepness } = this.stakes;
    const lead = this.lead(state, player);
    if (win === 0) return lead;
    if (state.result) return lead + win * winShare(state.result, player);
    return lead + win * chancesToWin(this.scores(state), steepness)[player];
  }

  scores(state: AnyPosition): number[] {
    return bySeat(state.options.players, (seat) => this.hints.score?.(state, seat) ?? 0);
  }

  /** The player's score less the mean of the others'. It is 0 in a game without `score`. */
  lead(state: AnyPosition, player: number): number {
    const { score } = this.hints;
    if (!score) return 0;
    const { players } = state.options;
    let others = 0;
    for (let seat = 0; seat < players && this.hasRivals; seat++) {
      if (seat !== player) others += score(state, seat);
    }
    return finite('score', score(state, player) - others / Math.max(1, players - 1));
  }
}
