// A network with one hidden layer, whose inputs are the few features that a decision has.
import type { Description } from './description';

export const HIDDEN_UNITS = 16;
/** A row has a weight for each hidden unit, and then a direct one. */
export const ROW = HIDDEN_UNITS + 1;
export const NO_ROW = -1;
/** The slope of a hidden unit that is not active. Without one it could never learn to be. */
export const LEAK = 0.125;

export function isDirect(feature: number): boolean {
  return (feature & 1) === 1;
}

/** Numbers the features that have weights. */
export class FeatureIndex {
  /** By row. */
  readonly features: number[] = [];
  /** Pairs of a feature and its row plus one, placed by the feature, which is itself a hash. */
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(capacity: number) {
    const pairs = 1 << (33 - Math.clz32(capacity));
    this.slots = new Int32Array(2 * pairs);
    this.mask = 2 * pairs - 2;
  }

  rowOf(feature: number): number {
    return this.slots[this.slotOf(feature) + 1] - 1;
  }

  add(feature: number): number {
    const slot = this.slotOf(feature);
    this.slots[slot] = feature;
    this.slots[slot + 1] = this.features.push(feature);
    return this.features.length - 1;
  }

  private slotOf(feature: number): number {
    const { slots, mask } = this;
    let slot = feature & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== feature) slot = (slot + 2) & mask;
    return slot;
  }
}

/** The features of a decision that have weights, part by part. In each, the direct ones come last. */
export interface Inputs {
  readonly rows: Int32Array;
  readonly values: Float32Array;
  /** For each part: where it starts, and where its direct features start. Then the end of the last. */
  readonly bounds: readonly number[];
  /** By action: its parts. */
  readonly actions: readonly (readonly number[])[];
}

/** Holds the inputs of many decisions, which is far quicker than to make lists for each. */
export class InputStore {
  private rows = new Int32Array(0);
  private values = new Float32Array(0);
  private size = 0;

  /** Lets later inputs overwrite those that have been given out. */
  clear(): void {
    this.size = 0;
  }

  /** `rowOf` gives `NO_ROW` for a feature that is to be left out. */
  add(description: Description, index: Pick<FeatureIndex, 'rowOf'>): Inputs {
    if (this.size + description.size > this.rows.length) {
      const room = 2 * (this.rows.length + description.size);
      this.rows = new Int32Array(room);
      this.values = new Float32Array(room);
      this.size = 0;
    }
    const { rows, values } = this;
    const { keys, partEnds, actions } = description;
    const bounds: number[] = [];
    let { size } = this;
    for (let part = 0, start = 0; part < partEnds.length; start = partEnds[part++]) {
      const end = partEnds[part];
      for (let parity = 0; parity < 2; parity++) {
        bounds.push(size);
        for (let at = start; at < end; at++) {
          const row = (keys[at] & 1) === parity ? index.rowOf(keys[at]) : NO_ROW;
          if (row === NO_ROW) continue;
          rows[size] = row;
          values[size++] = description.values[at];
        }
      }
    }
    bounds.push(size);
    this.size = size;
    return { rows, values, bounds, actions };
  }
}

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
  // Four units at a time, as their totals then stay in registers.
  for (let unit = 0; unit < HIDDEN_UNITS; unit += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = start; at < direct; at++) {
      const first = rows[at] * ROW + unit;
      const value = values[at];
      a += value * weights[first];
      b += value * weights[first + 1];
      c += value * weights[first + 2];
      d += value * weights[first + 3];
    }
    sums[offset + unit] = a;
    sums[offset + unit + 1] = b;
    sums[offset + unit + 2] = c;
    sums[offset + unit + 3] = d;
  }
  let total = 0;
  for (let at = start; at < bounds[2 * part + 2]; at++) {
    total += values[at] * weights[rows[at] * ROW + HIDDEN_UNITS];
  }
  sums[offset + HIDDEN_UNITS] = total;
}

/** How much the output moves with a hidden unit. Half of the units add to it, and half take away. */
export function slopeOf(unit: number, active: number): number {
  return (unit & 1 ? -1 : 1) * ((active >> unit) & 1 ? 1 : LEAK);
}

/** Turns the sums of some parts into one number. */
export class Output {
  /** Of the latest: a bit for each hidden unit that was active. */
  active = 0;

  /** Part 0, the situation, always counts. */
  of(sums: Float64Array, parts: readonly number[]): number {
    let output = sums[HIDDEN_UNITS];
    let active = 0;
    for (let at = 0; at < parts.length; at++) output += sums[parts[at] * ROW + HIDDEN_UNITS];
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      let input = sums[unit];
      for (let at = 0; at < parts.length; at++) input += sums[parts[at] * ROW + unit];
      // The same as a test of the sign, which no processor could predict.
      const level = ((1 + LEAK) * input + (1 - LEAK) * Math.abs(input)) / 2;
      output += unit & 1 ? -level : level;
      active |= Number(input > 0) << unit;
    }
    this.active = active;
    return output;
  }
}

export class Network {
  readonly index: FeatureIndex;
  /** By row. */
  readonly weights: Float32Array;
  /** Of the latest decision, by action: the hidden units that were active. */
  active: number[] = [];
  private sums = new Float64Array(0);
  private readonly output = new Output();

  constructor(capacity: number) {
    this.index = new FeatureIndex(capacity);
    this.weights = new Float32Array(capacity * ROW);
  }

  /** By action. One that is rated 1 higher is e times as likely to be drawn. */
  rate(inputs: Inputs): number[] {
    // Parts that come after the last action's are not the policy's to read.
    const parts = Math.max(...inputs.actions[inputs.actions.length - 1]) + 1;
    if (this.sums.length < parts * ROW) this.sums = new Float64Array(2 * parts * ROW);
    const { sums, output } = this;
    for (let part = 0; part < parts; part++) sumPart(this.weights, inputs, part, sums, part * ROW);
    const ratings: number[] = [];
    this.active = [];
    for (const action of inputs.actions) {
      ratings.push(output.of(sums, action));
      this.active.push(output.active);
    }
    return ratings;
  }
}
