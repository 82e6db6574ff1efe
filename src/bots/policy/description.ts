import { bandOf, key, squash } from './keys';

const ROOM = 1_024;

/**
 * The features of one decision, in parts. The first part is the situation. Each action is a list of
 * other parts, so that a card which many actions name is described only once.
 */
export class Description {
  /** An even key has a weight for every hidden unit. An odd one has only a direct weight. */
  keys = new Int32Array(ROOM);
  values = new Float32Array(ROOM);
  size = 0;
  /** By part: where its features end. */
  partEnds: number[] = [];
  /** By action: its parts. */
  actions: number[][] = [];
  /** By action: the key of the feature that it has in this very situation and no other. */
  exactKeys: number[] = [];

  static copyOf(description: Description): Description {
    const { keys, values, size } = description;
    const own = { keys: keys.slice(0, size), values: values.slice(0, size) };
    return Object.assign(new Description(), description, own);
  }

  clear(): void {
    this.exactKeys = [];
    this.size = 0;
    this.partEnds = [];
    this.actions = [];
  }

  /** A feature that the network may combine with any other. */
  add(feature: number, value = 1): void {
    if (value !== 0) this.push(feature & ~1, value);
  }

  /** A feature that is too particular to be worth combining, such as a pair of cards. */
  addDirect(feature: number): void {
    this.push(feature | 1, 1);
  }

  /** For an action, so that a small game can be learnt by heart. */
  addExact(feature: number): void {
    this.addDirect(feature);
    this.exactKeys.push(feature | 1);
  }

  /** Both by its band and by its size, so that a policy can learn thresholds as well as trends. */
  addNumber(feature: number, value: number): void {
    this.add(key(feature, bandOf(value)));
    this.add(feature, squash(value));
  }

  /** Closes the part that is being written, and gives its number. */
  endPart(): number {
    return this.partEnds.push(this.size) - 1;
  }

  /** One key for all the features from `start` on, in whatever order they came. */
  digest(start: number): number {
    let total = 0;
    for (let at = start; at < this.size; at++) {
      total = (total + key(this.keys[at], (this.values[at] * 64) | 0)) | 0;
    }
    return total;
  }

  private push(feature: number, value: number): void {
    if (this.size === this.keys.length) this.grow();
    this.keys[this.size] = feature;
    this.values[this.size++] = value;
  }

  private grow(): void {
    const { keys, values } = this;
    this.keys = new Int32Array(2 * keys.length);
    this.values = new Float32Array(2 * values.length);
    this.keys.set(keys);
    this.values.set(values);
  }
}
