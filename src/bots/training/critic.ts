// Estimates what a player has yet to gain, from the situation and from what the player cannot see.
import type { Random } from '../../base/random';
import type { Inputs } from '../policy/inputs';
import { HIDDEN_UNITS, Output, partsOfActions, ROW, slopeOf, sumPart } from '../policy/network';
import { Descent, type FirstWeights, type Rates } from './descent';

const RATES: Rates = { hidden: 0.03, direct: 0.04, particular: 0.15 };
const FIRST_WEIGHTS: FirstWeights = { rectified: 0.15, multiplied: 0 };
const SECOND_PART = [1];

/** Its rows are numbered as the policy's are. */
export class Critic {
  private readonly weights: Float32Array;
  private readonly descent: Descent;
  private readonly output = new Output(HIDDEN_UNITS);
  private readonly sums = new Float64Array(2 * ROW);
  private readonly slopes = new Float64Array(ROW);

  constructor(rows: number) {
    this.weights = new Float32Array(rows * ROW);
    this.descent = new Descent(this.weights, HIDDEN_UNITS);
  }

  startRow(row: number, random: Random): void {
    this.descent.startRow(row, FIRST_WEIGHTS, random);
  }

  /** Learns from how a decision came out, and gives what it had expected. */
  correct(inputs: Inputs, outcome: number): number {
    const { weights, descent, sums, output, slopes } = this;
    const hidden = partsOfActions(inputs);
    sumPart(weights, inputs, 0, sums, 0);
    sumPart(weights, inputs, hidden, sums, ROW);
    const expected = output.of(sums, SECOND_PART);
    const error = outcome - expected;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      slopes[unit] = error * slopeOf(unit, output.active);
    }
    slopes[HIDDEN_UNITS] = error;
    descent.step(inputs, 0, slopes, 0, RATES);
    descent.step(inputs, hidden, slopes, 0, RATES);
    return expected;
  }
}
