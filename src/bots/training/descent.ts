import type { Random } from '../../base/random';
import { HIDDEN_UNITS, type Inputs, ROW } from '../policy/network';

/** As if each row had already had this much gradient, so that a rare feature does not leap. */
const HEAD_START = 2;
/** Hidden units start out different, or they would all learn the same. */
const FIRST_WEIGHT = 0.06;

/** The sizes of first steps. */
export interface Rates {
  readonly hidden: number;
  /** For the direct weight of a feature that has hidden ones too, and of one that has no other. */
  readonly direct: number;
  readonly particular: number;
}

/** Moves a network's weights along gradients, each row in steps that shrink as it gets more (AdaGrad). */
export class Descent {
  /** By row: the sum of the squares of the gradients of its direct weight, and of its others. */
  readonly directSquares: Float32Array;
  readonly hiddenSquares: Float32Array;
  private readonly weights: Float32Array;

  constructor(weights: Float32Array) {
    this.weights = weights;
    this.directSquares = new Float32Array(weights.length / ROW);
    this.hiddenSquares = new Float32Array(weights.length / ROW);
  }

  startRow(row: number, random: Random): void {
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      this.weights[row * ROW + unit] = (random.below(2_001) / 1_000 - 1) * FIRST_WEIGHT;
    }
  }

  /** `slopes` has, from `offset` on, the gradient for each of the part's sums. */
  step(
    { rows, values, bounds }: Inputs,
    part: number,
    slopes: Float64Array,
    offset: number,
    rates: Rates,
  ): void {
    const { weights, directSquares, hiddenSquares } = this;
    const start = bounds[2 * part];
    let square = 0;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++)
      square += slopes[offset + unit] * slopes[offset + unit];
    square /= HIDDEN_UNITS;
    for (let at = start; square > 1e-6 && at < bounds[2 * part + 1]; at++) {
      const row = rows[at];
      const value = values[at];
      hiddenSquares[row] += value * value * square;
      const size = (rates.hidden * value) / Math.sqrt(HEAD_START + hiddenSquares[row]);
      const first = row * ROW;
      for (let unit = 0; unit < HIDDEN_UNITS; unit += 4) {
        weights[first + unit] += size * slopes[offset + unit];
        weights[first + unit + 1] += size * slopes[offset + unit + 1];
        weights[first + unit + 2] += size * slopes[offset + unit + 2];
        weights[first + unit + 3] += size * slopes[offset + unit + 3];
      }
    }
    const direct = slopes[offset + HIDDEN_UNITS];
    for (let at = start; Math.abs(direct) > 1e-3 && at < bounds[2 * part + 2]; at++) {
      const row = rows[at];
      const rate = at < bounds[2 * part + 1] ? rates.direct : rates.particular;
      const slope = values[at] * direct;
      directSquares[row] += slope * slope;
      weights[row * ROW + HIDDEN_UNITS] +=
        (rate * slope) / Math.sqrt(HEAD_START + directSquares[row]);
    }
  }
}
