// Turns the features of a decision into the rows of a network's weights.
import type { Description } from './description';

export const NO_ROW = -1;

export function isDirect(feature: number): boolean {
  return (feature & 1) === 1;
}

export interface Rows {
  /** `NO_ROW` for a feature that is to be left out. Part 0 of a description is the situation. */
  rowOf(feature: number, part: number): number;
}

/** Numbers the features that have weights. */
export class FeatureIndex implements Rows {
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
  /** The direct rows of the part in hand, which wait until its others are in. */
  private waiting = new Int32Array(0);

  /** Lets later inputs overwrite those that have been given out. */
  clear(): void {
    this.size = 0;
  }

  add(description: Description, index: Rows): Inputs {
    this.makeRoom(description.size);
    const { rows, values, waiting } = this;
    const { keys, values: given, partEnds, actions } = description;
    const bounds = new Array<number>(2 * partEnds.length + 1);
    let { size } = this;
    for (let part = 0, at = 0; part < partEnds.length; part++) {
      bounds[2 * part] = size;
      let directs = 0;
      for (const end = partEnds[part]; at < end; at++) {
        const row = index.rowOf(keys[at], part);
        if (row === NO_ROW) continue;
        if (isDirect(keys[at])) waiting[directs++] = row;
        else {
          rows[size] = row;
          values[size++] = given[at];
        }
      }
      bounds[2 * part + 1] = size;
      for (let direct = 0; direct < directs; direct++) {
        rows[size] = waiting[direct];
        values[size++] = 1;
      }
    }
    bounds[2 * partEnds.length] = size;
    this.size = size;
    return { rows, values, bounds, actions };
  }

  private makeRoom(features: number): void {
    if (this.waiting.length < features) this.waiting = new Int32Array(2 * features);
    if (this.size + features <= this.rows.length) return;
    const room = 2 * (this.rows.length + features);
    this.rows = new Int32Array(room);
    this.values = new Float32Array(room);
    this.size = 0;
  }
}
