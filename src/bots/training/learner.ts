// Learns by actor and critic. The critic estimates what a player has yet to gain, and the policy
// leans towards each action after which things went better than the critic had expected.
import type { Random } from '../../base/random';
import type { Description } from '../policy/description';
import { rowLength } from '../policy/format';
import { InputStore, isDirect, NO_ROW, type Rows } from '../policy/inputs';
import { clip } from '../policy/keys';
import { type Network, ROW } from '../policy/network';
import { Actor, type Choice } from './actor';
import { AveragePlay } from './average-play';
import { Critic } from './critic';
import { scheduleAt } from './schedule';
import { TypicalSize } from './typical-size';

const MAX_ROWS = 30_000;
/**
 * How much of a later decision's luck is put down to the one before it. The rest is left to the
 * critic, which is steadier but biased. So a player's few decisions get all, and many get `least`.
 */
const CREDIT = { least: 0.75, fewDecisions: 2.5, lossForEachMore: 0.04 };
/** The part of its gradients so far that the policy keeps at each step of progress. */
const FADING = 0.95;
/** Surprises in a phase where little happens are magnified no more than this. */
const MOST_MAGNIFIED = 2;
/** A direct feature gets a weight only if it comes up twice within about this many. */
const RECENT = 8_192;

/** One decision, kept until its outcome is known. */
interface Step {
  readonly player: number;
  /** What the player had gained by then. */
  readonly gained: number;
  /** Those of the phase that it was made in. */
  readonly surprises: TypicalSize;
  readonly choice: Choice;
}

export class Learner implements Rows {
  private readonly actor: Actor;
  private readonly critic = new Critic(MAX_ROWS);
  private readonly average = new Float32Array(MAX_ROWS * ROW);
  private averaged = 0;
  private readonly averagePlay: AveragePlay;
  private readonly random: Random;
  private readonly recent = new Int32Array(RECENT);
  /** The critic works in units of the one, and the policy of the other, whatever a game's points. */
  private readonly gains = new TypicalSize();
  private readonly surprises = new TypicalSize();
  /** A bid is followed by far more luck than a last card, and by one measure would be learnt in leaps. */
  private readonly surprisesByPhase = new Map<string, TypicalSize>();
  /** The decisions that a player makes in an episode. */
  private readonly lengths = new TypicalSize();
  private readonly inputs = new InputStore();
  private steps: Step[] = [];
  private schedule = scheduleAt(0, true);
  /** By row, once the features have been chosen: 1 for each that is kept. */
  private kept: Uint8Array | undefined;

  constructor(random: Random) {
    this.random = random;
    this.actor = new Actor(MAX_ROWS, random);
    this.averagePlay = new AveragePlay(this.actor.network);
  }

  /** Whether the game has so few decisions that each can be learnt by heart. */
  get learnsByHeart(): boolean {
    return this.averagePlay.isKept;
  }

  /** Call it a hundred times, on the way from 0 to 1. */
  setProgress(progress: number, hasRivals: boolean): void {
    const { descent, network } = this.actor;
    this.schedule = scheduleAt(progress, hasRivals);
    descent.fade(FADING, network.index.features.length);
  }

  /** Gives a feature its row, and a new one a new row. */
  rowOf(feature: number, part: number): number {
    const row = this.actor.network.index.rowOf(feature);
    if (this.kept) return row !== NO_ROW && this.kept[row] ? row : NO_ROW;
    return row !== NO_ROW ? row : this.addRow(feature, part);
  }

  /** Draws an action from the policy, and keeps the decision to learn from. */
  decide(description: Description, player: number, phase: string, gained: number): number {
    const choice = this.actor.choose(this.inputs.add(description, this));
    this.averagePlay.note(description, choice.odds);
    this.steps.push({ player, gained, surprises: this.surprisesIn(phase), choice });
    return choice.chosen;
  }

  /** Learns from the decisions since the last time, given what each player has gained in the end. */
  learn(gains: readonly number[]): void {
    const { steps, schedule } = this;
    this.steps = [];
    this.inputs.clear();
    for (const { player, gained } of steps) this.gains.add(gains[player] - gained);
    this.lengths.add(steps.length / gains.length);
    const more = this.lengths.size - CREDIT.fewDecisions;
    const credit = clip(1 - more * CREDIT.lossForEachMore, CREDIT.least, 1);
    const unit = this.gains.size;
    if (unit === 0) return;
    // By player, going backwards: their gain at their next decision, and what was to come after it.
    const gainedNext = [...gains];
    const toCome = gains.map(() => 0);
    for (let at = steps.length - 1; at >= 0; at--) {
      const step = steps[at];
      const { player, gained } = step;
      const outcome = (gainedNext[player] - gained) / unit + schedule.discount * toCome[player];
      const expected = this.critic.correct(step.choice.inputs, outcome);
      this.correctActor(step, (outcome - expected) * unit);
      gainedNext[player] = gained;
      toCome[player] = expected + credit * (outcome - expected);
    }
  }

  /** From now on it uses only the features that matter most, as many as fit in `room` characters. */
  keepBest(room: number): number[] {
    const { features } = this.actor.network.index;
    const merits = this.actor.merits();
    const rows = [...merits.keys()]
      .filter((row) => merits[row] > 0)
      .sort((a, b) => merits[b] - merits[a]);
    let left = room;
    const best = rows.filter((row) => {
      left -= rowLength(features[row]);
      return left >= 0;
    });
    this.kept = new Uint8Array(MAX_ROWS);
    for (const row of best) this.kept[row] = 1;
    // Only the critic has a use for these.
    for (const row of merits.keys()) if (merits[row] === 0) this.kept[row] = 1;
    return best;
  }

  addToAverage(): void {
    const { average } = this;
    const { weights, index } = this.actor.network;
    this.averaged++;
    for (let at = 0, end = index.features.length * ROW; at < end; at++) {
      average[at] += (weights[at] - average[at]) / this.averaged;
    }
  }

  /** Ends the training, and gives the average of what it has learnt. */
  finish(): Network {
    const { network } = this.actor;
    network.weights.set(this.average);
    this.averagePlay.teach(this);
    return network;
  }

  private addRow(feature: number, part: number): number {
    const { index } = this.actor.network;
    if (isDirect(feature)) {
      const slot = (feature >> 1) % RECENT;
      const isRepeat = this.recent[slot] === feature;
      this.recent[slot] = feature;
      return isRepeat && index.features.length < 0.8 * MAX_ROWS ? index.add(feature) : NO_ROW;
    }
    if (index.features.length === MAX_ROWS) return NO_ROW;
    const row = index.add(feature);
    this.actor.startRow(row, part);
    this.critic.startRow(row, this.random);
    return row;
  }

  private surprisesIn(phase: string): TypicalSize {
    const surprises = this.surprisesByPhase.get(phase) ?? new TypicalSize();
    this.surprisesByPhase.set(phase, surprises);
    return surprises;
  }

  private correctActor({ choice, surprises }: Step, surprise: number): void {
    surprises.add(surprise);
    this.surprises.add(surprise);
    const typical = Math.max(surprises.size, this.surprises.size / MOST_MAGNIFIED);
    if (typical > 0) this.actor.correct(choice, surprise / typical, this.schedule);
  }
}
