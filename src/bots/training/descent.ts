import type { Random } from '../../base/random';
import type { Inputs } from '../policy/inputs';
import { HIDDEN_UNITS, ROW } from '../policy/network';

/** As if each row had already had this much gradient, so that a rare feature does not leap. */
const HEAD_START = 2;

/** The sizes of first steps. */
export interface Rates {
  readonly hidden: number;
  /** For the direct weight of a feature that has hidden ones too, and of one that has no other. */
  readonly direct: number;
  readonly particular: number;
}

/** The largest first weights of a row. Hidden units start out different, or all would learn the same. */
export interface FirstWeights {
  readonly rectified: number;
  readonly multiplied: number;
}

/** Moves a network's weights along gradients, each row in steps that shrink as it gets more (AdaGrad). */
export class Descent {
  /** By row: the sum of the squares of the gradients of its direct weight, and of its others. */
  readonly directSquares: Float32Array;
  readonly hiddenSquares: Float32Array;
  private readonly weights: Float32Array;
  private readonly rectified: number;
  /** For each row of the part in hand: the size of its step. */
  private sizes = new Float64Array(0);

  constructor(weights: Float32Array, rectified: number) {
    this.weights = weights;
    this.rectified = rectified;
    this.directSquares = new Float32Array(weights.length / ROW);
    this.hiddenSquares = new Float32Array(weights.length / ROW);
  }

  /** Rectified units start as pairs that cancel out, so that they bring no prejudice with them. */
  startRow(row: number, most: FirstWeights, random: Random): void {
    const { weights, rectified } = this;
    const draw = (): number => random.below(2_001) / 1_000 - 1;
    for (let unit = 0; unit < rectified; unit += 2) {
      weights.fill(draw() * most.rectified, row * ROW + unit, row * ROW + unit + 2);
    }
    for (let unit = rectified; unit < HIDDEN_UNITS; unit++) {
      weights[row * ROW + unit] = draw() * most.multiplied;
    }
  }

  /** Keeps only this part of the gradients so far, as the opponents that they came from are gone. */
  fade(kept: number, rows: number): void {
    for (let row = 0; row < rows; row++) {
      this.directSquares[row] *= kept;
      this.hiddenSquares[row] *= kept;
    }
  }

  /** `slopes` has, from `offset` on, the gradient for each of the part's sums. */
  step(inputs: Inputs, part: number, slopes: Float64Array, offset: number, rates: Rates): void {
    this.stepHidden(inputs, part, slopes, offset, rates.hidden);
    this.stepDirect(inputs, part, slopes[offset + HIDDEN_UNITS], rates);
  }

  private stepHidden(
    { rows, values, bounds }: Inputs,
    part: number,
    slopes: Float64Array,
    offset: number,
    rate: number,
  ): void {
    let square = 0;
    for (let at = offset; at < offset + HIDDEN_UNITS; at++) square += slopes[at] * slopes[at];
    square /= HIDDEN_UNITS;
    if (square < 1e-6) return;

    const start = bounds[2 * part];
    const end = bounds[2 * part + 1];
    if (this.sizes.length < end - start) this.sizes = new Float64Array(2 * (end - start));
    const { weights, hiddenSquares, sizes } = this;
    for (let at = start; at < end; at++) {
      const value = values[at];
      const squares = hiddenSquares[rows[at]] + value * value * square;
      hiddenSquares[rows[at]] = squares;
      sizes[at - start] = (rate * value) / Math.sqrt(HEAD_START + squares);
    }
    // Eight units at a time, as their slopes then stay in registers.
    for (let unit = 0; unit < HIDDEN_UNITS; unit += 8) {
      const a = slopes[offset + unit];
      const b = slopes[offset + unit + 1];
      const c = slopes[offset + unit + 2];
      const d = slopes[offset + unit + 3];
      const e = slopes[offset + unit + 4];
      const f = slopes[offset + unit + 5];
      const g = slopes[offset + unit + 6];
      const h = slopes[offset + unit + 7];
      for (let at = start; at < end; at++) {
        const first = rows[at] * ROW + unit;
        const size = sizes[at - start];
        weights[first] += size * a;
        weights[first + 1] += size * b;
        weights[first + 2] += size * c;
        weights[first + 3] += size * d;
        weights[first + 4] += size * e;
        weights[first + 5] += size * f;
        weights[first + 6] += size * g;
        weights[first + 7] += size * h;
      }
    }
  }

  private stepDirect(
    { rows, values, bounds }: Inputs,
    part: number,
    direct: number,
    rates: Rates,
  ): void {
    if (Math.abs(direct) < 1e-3) return;
    const { weights, directSquares } = this;
    const firstParticular = bounds[2 * part + 1];
    for (let at = bounds[2 * part], end = bounds[2 * part + 2]; at < end; at++) {
      const row = rows[at];
      const rate = at < firstParticular ? rates.direct : rates.particular;
      const slope = values[at] * direct;
      const squares = directSquares[row] + slope * slope;
      directSquares[row] = squares;
      weights[row * ROW + HIDDEN_UNITS] += (rate * slope) / Math.sqrt(HEAD_START + squares);
    }
  }
}
