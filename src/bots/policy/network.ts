// A network with one hidden layer, whose inputs are the few features that a decision has.
//
// Each hidden unit takes one sum from the situation and one from the action. The first units add the
// two and rectify the total, which can learn any shape, but slowly. The others multiply them, which
// quickly learns that an action is the better the more there is of something.
import { FeatureIndex, type Inputs } from './inputs';

export const HIDDEN_UNITS = 16;
/** A row has a weight for each hidden unit, and then a direct one. */
export const ROW = HIDDEN_UNITS + 1;
/** The slope of a rectified unit that is not active. Without one it could never learn to be. */
const LEAK = 0.125;

/** Adds up the rows of one part, into `sums` from `offset` on. */
export function sumPart(
  weights: Float32Array,
  { rows, values, bounds }: Inputs,
  part: number,
  sums: Float64Array,
  offset: number,
): void {
  const start = bounds[2 * part];
  const direct = bounds[2 * part + 1];
  // Eight units at a time, as their totals then stay in registers.
  for (let unit = 0; unit < HIDDEN_UNITS; unit += 8) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let at = start; at < direct; at++) {
      const first = rows[at] * ROW + unit;
      const value = values[at];
      a += value * weights[first];
      b += value * weights[first + 1];
      c += value * weights[first + 2];
      d += value * weights[first + 3];
      e += value * weights[first + 4];
      f += value * weights[first + 5];
      g += value * weights[first + 6];
      h += value * weights[first + 7];
    }
    sums[offset + unit] = a;
    sums[offset + unit + 1] = b;
    sums[offset + unit + 2] = c;
    sums[offset + unit + 3] = d;
    sums[offset + unit + 4] = e;
    sums[offset + unit + 5] = f;
    sums[offset + unit + 6] = g;
    sums[offset + unit + 7] = h;
  }
  let total = 0;
  for (let at = start, end = bounds[2 * part + 2]; at < end; at++) {
    total += values[at] * weights[rows[at] * ROW + HIDDEN_UNITS];
  }
  sums[offset + HIDDEN_UNITS] = total;
}

/** How much the output moves with a rectified unit. Half of them add to it, and half take away. */
export function slopeOf(unit: number, active: number): number {
  return (unit & 1 ? -1 : 1) * ((active >> unit) & 1 ? 1 : LEAK);
}

/** Turns the sums of some parts into one number. */
export class Output {
  /** How many of the hidden units are rectified. */
  readonly rectified: number;
  /** Of the latest: a bit for each rectified unit that was active. */
  active = 0;
  private readonly totals = new Float64Array(ROW);

  constructor(rectified: number) {
    this.rectified = rectified;
  }

  /** `sums` starts with those of the situation, which always count. */
  of(sums: Float64Array, parts: readonly number[]): number {
    const { rectified, totals } = this;
    const first = parts[0] * ROW;
    for (let unit = 0; unit < ROW; unit++) totals[unit] = sums[first + unit];
    for (let at = 1; at < parts.length; at++) {
      const offset = parts[at] * ROW;
      for (let unit = 0; unit < ROW; unit++) totals[unit] += sums[offset + unit];
    }
    let output = sums[HIDDEN_UNITS] + totals[HIDDEN_UNITS];
    let active = 0;
    for (let unit = 0; unit < rectified; unit++) {
      const input = sums[unit] + totals[unit];
      // The same as a test of the sign, which no processor could predict.
      const level = ((1 + LEAK) * input + (1 - LEAK) * Math.abs(input)) / 2;
      output += unit & 1 ? -level : level;
      active |= Number(input > 0) << unit;
    }
    for (let unit = rectified; unit < HIDDEN_UNITS; unit++) output += sums[unit] * totals[unit];
    this.active = active;
    return output;
  }
}

export class Network {
  readonly index: FeatureIndex;
  /** By row. */
  readonly weights: Float32Array;
  readonly output: Output;
  /** Of the latest decision, by action: the rectified units that were active. */
  active: number[] = [];
  /** Of the latest decision, part after part. */
  sums = new Float64Array(0);

  constructor(capacity: number, rectified: number) {
    this.index = new FeatureIndex(capacity);
    this.weights = new Float32Array(capacity * ROW);
    this.output = new Output(rectified);
  }

  /** By action. One that is rated 1 higher is e times as likely to be drawn. */
  rate(inputs: Inputs): number[] {
    const parts = partsOfActions(inputs);
    if (this.sums.length < parts * ROW) this.sums = new Float64Array(2 * parts * ROW);
    const { sums, output } = this;
    const { actions } = inputs;
    for (let part = 0; part < parts; part++) sumPart(this.weights, inputs, part, sums, part * ROW);
    const ratings = new Array<number>(actions.length);
    this.active = new Array<number>(actions.length);
    for (let at = 0; at < actions.length; at++) {
      ratings[at] = output.of(sums, actions[at]);
      this.active[at] = output.active;
    }
    return ratings;
  }
}

/** Counts the parts up to the last action's own. Any after it are not a policy's to read. */
export function partsOfActions({ actions }: Inputs): number {
  const last = actions[actions.length - 1];
  return last[last.length - 1] + 1;
}
