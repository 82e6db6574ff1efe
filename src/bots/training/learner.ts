// Learns by actor and critic. The critic estimates what a player has yet to gain, and the policy
// leans towards each action after which things went better than the critic had expected.
import type { Random } from '../../base/random';
import type { Description } from '../policy/description';
import { rowLength } from '../policy/format';
import { clip } from '../policy/keys';
import {
  HIDDEN_UNITS,
  InputStore,
  type Inputs,
  isDirect,
  Network,
  NO_ROW,
  Output,
  ROW,
  slopeOf,
  sumPart,
} from '../policy/network';
import { drawBy, oddsOf } from '../policy/odds';
import { AveragePlay } from './average-play';
import { Descent } from './descent';

const MAX_ROWS = 40_000;
const POLICY_RATES = { hidden: 0.04, direct: 0.1, particular: 0.25 };
const CRITIC_RATES = { hidden: 0.025, direct: 0.04, particular: 0.25 };
/**
 * How much of a later decision's luck is put down to the one before it. The rest is left to the
 * critic, which is steadier but biased. So a player's few decisions get all, and many get `least`.
 */
const CREDIT = { least: 0.8, fewDecisions: 2.5, lossForEachMore: 0.04 };
/** A gain is worth a little less for each decision that it takes, so that a policy gets on with it. */
const DISCOUNT = 0.995;
/** The reward for staying unpredictable, at the start and at the end, in typical surprises. */
const VARIETY = { first: 0.1, last: 0.04 };
const LEAST_PUSH = 0.1;
/** Typical sizes are means over about this many of the latest decisions. */
const WINDOW = 20_000;
/** A direct feature gets a weight only if it comes up twice within about this many. */
const RECENT = 8_192;
const SECOND_PART = [1];

/** One decision, kept until its outcome is known. */
interface Step {
  readonly player: number;
  /** What the player had gained by then. */
  readonly gained: number;
  readonly inputs: Inputs;
  readonly ratings: readonly number[];
  readonly odds: readonly number[];
  readonly active: readonly number[];
  readonly chosen: number;
}

/** The root of the mean square of the latest numbers. */
class TypicalSize {
  private count = 0;
  private square = 0;

  add(value: number): void {
    this.count = Math.min(this.count + 1, WINDOW);
    this.square += (value * value - this.square) / this.count;
  }

  get size(): number {
    return Math.sqrt(this.square);
  }
}

export class Learner {
  readonly network = new Network(MAX_ROWS);
  private readonly critic = new Float32Array(MAX_ROWS * ROW);
  private readonly average = new Float32Array(MAX_ROWS * ROW);
  private averaged = 0;
  private readonly averagePlay = new AveragePlay();
  private readonly policyDescent = new Descent(this.network.weights);
  private readonly criticDescent = new Descent(this.critic);
  private readonly random: Random;
  private readonly recent = new Int32Array(RECENT);
  /** The critic works in units of the one, and the policy of the other, whatever a game's points. */
  private readonly gains = new TypicalSize();
  private readonly surprises = new TypicalSize();
  /** The decisions that a player makes in an episode. */
  private readonly lengths = new TypicalSize();
  private readonly output = new Output();
  private readonly sums = new Float64Array(2 * ROW);
  private slopes = new Float64Array(ROW);
  private readonly inputs = new InputStore();
  private steps: Step[] = [];
  private variety = VARIETY.first;
  private policyRates = POLICY_RATES;
  /** By row, once the features have been chosen: 1 for each that is kept. */
  private kept: Uint8Array | undefined;

  constructor(random: Random) {
    this.random = random;
  }

  /** How much reward lies between two actions that the policy has come to rate one point apart. */
  get scale(): number {
    return this.variety * this.surprises.size;
  }

  /** From 0 to 1. Steps that shrink to nothing keep self-play from going round in circles. */
  setProgress(progress: number): void {
    const { hidden, direct, particular } = POLICY_RATES;
    const pace = Math.min(1, 2 * (1 - progress));
    this.variety = VARIETY.first + (VARIETY.last - VARIETY.first) * Math.min(1, progress / 0.7);
    this.policyRates = {
      hidden: hidden * pace,
      direct: direct * pace,
      particular: particular * pace,
    };
  }

  /** Gives a feature its row, and a new one a new row. */
  rowOf(feature: number): number {
    const { index } = this.network;
    const row = index.rowOf(feature);
    if (this.kept) return row !== NO_ROW && this.kept[row] ? row : NO_ROW;
    if (row !== NO_ROW || index.features.length === MAX_ROWS) return row;
    if (isDirect(feature)) {
      const slot = (feature >> 1) % RECENT;
      const isRepeat = this.recent[slot] === feature;
      this.recent[slot] = feature;
      return isRepeat && index.features.length < 0.8 * MAX_ROWS ? index.add(feature) : NO_ROW;
    }
    const added = index.add(feature);
    this.policyDescent.startRow(added, this.random);
    this.criticDescent.startRow(added, this.random);
    return added;
  }

  /** Draws an action from the policy, and keeps the decision to learn from. */
  decide(description: Description, player: number, gained: number): number {
    const inputs = this.inputs.add(description, this);
    const ratings = this.network.rate(inputs);
    const odds = oddsOf(ratings);
    this.averagePlay.note(description, odds);
    const chosen = drawBy(odds, this.random);
    this.steps.push({ player, gained, inputs, ratings, odds, active: this.network.active, chosen });
    return chosen;
  }

  /** Learns from the decisions since the last time, given what each player has gained in the end. */
  learn(gains: readonly number[]): void {
    const { steps } = this;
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
      const outcome = (gainedNext[player] - gained) / unit + DISCOUNT * toCome[player];
      const expected = this.correctCritic(step.inputs, outcome);
      this.surprises.add((outcome - expected) * unit);
      if (this.surprises.size > 0)
        this.correctPolicy(step, ((outcome - expected) * unit) / this.surprises.size);
      gainedNext[player] = gained;
      toCome[player] = expected + credit * (outcome - expected);
    }
  }

  /** From now on it uses only the features that matter most, as many as fit in `room` characters. */
  keepBest(room: number): number[] {
    const { index, weights } = this.network;
    const { directSquares, hiddenSquares } = this.policyDescent;
    // About what it would cost the policy to lose the row, for each character that it takes.
    const merits = index.features.map((feature, row) => {
      let hidden = 0;
      for (let at = row * ROW; at < row * ROW + HIDDEN_UNITS; at++)
        hidden += weights[at] * weights[at];
      const direct = weights[row * ROW + HIDDEN_UNITS];
      return (
        (hidden * hiddenSquares[row] + direct * direct * directSquares[row]) / rowLength(feature)
      );
    });
    const rows = [...merits.keys()]
      .filter((row) => merits[row] > 0)
      .sort((a, b) => merits[b] - merits[a]);
    let left = room;
    const best = rows.filter((row) => {
      left -= rowLength(index.features[row]);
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
    const { weights, index } = this.network;
    this.averaged++;
    for (let at = 0; at < index.features.length * ROW; at++) {
      average[at] += (weights[at] - average[at]) / this.averaged;
    }
  }

  /** Ends the training, and gives the average of what it has learnt. */
  finish(): Network {
    this.network.weights.set(this.average);
    this.averagePlay.teach(this.network, this);
    return this.network;
  }

  /** Gives what the critic expected before. */
  private correctCritic(inputs: Inputs, outcome: number): number {
    const { sums, output, slopes } = this;
    const hidden = (inputs.bounds.length >> 1) - 1;
    sumPart(this.critic, inputs, 0, sums, 0);
    sumPart(this.critic, inputs, hidden, sums, ROW);
    const expected = output.of(sums, SECOND_PART);
    const error = outcome - expected;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++)
      slopes[unit] = error * slopeOf(unit, output.active);
    slopes[HIDDEN_UNITS] = error;
    this.criticDescent.step(inputs, 0, slopes, 0, CRITIC_RATES);
    this.criticDescent.step(inputs, hidden, slopes, 0, CRITIC_RATES);
    return expected;
  }

  private correctPolicy({ inputs, ratings, odds, active, chosen }: Step, surprise: number): void {
    const parts = inputs.bounds.length >> 1;
    if (this.slopes.length < parts * ROW) this.slopes = new Float64Array(2 * parts * ROW);
    const slopes = this.slopes.fill(0, 0, parts * ROW);
    let mean = 0;
    for (let at = 0; at < odds.length; at++) mean += odds[at] * ratings[at];
    for (let at = 0; at < odds.length; at++) {
      const towardsVariety = this.variety * odds[at] * (mean - ratings[at]);
      const push = this.thinned(surprise * (Number(at === chosen) - odds[at]) + towardsVariety);
      if (push === 0) continue;
      const own = inputs.actions[at];
      for (let unit = 0; unit <= HIDDEN_UNITS; unit++) {
        const slope = unit < HIDDEN_UNITS ? push * slopeOf(unit, active[at]) : push;
        slopes[unit] += slope;
        for (let index = 0; index < own.length; index++) slopes[own[index] * ROW + unit] += slope;
      }
    }
    // What is added to every action's rating changes nothing.
    slopes[HIDDEN_UNITS] = 0;
    for (let part = 0; part < parts; part++) {
      this.policyDescent.step(inputs, part, slopes, part * ROW, this.policyRates);
    }
  }

  /** Most pushes are tiny. To drop them, but for a few that make up for the rest, saves much work. */
  private thinned(push: number): number {
    if (Math.abs(push) >= LEAST_PUSH) return push;
    return this.random.below(2 ** 20) < (2 ** 20 * Math.abs(push)) / LEAST_PUSH
      ? Math.sign(push) * LEAST_PUSH
      : 0;
  }
}
