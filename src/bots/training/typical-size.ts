/** It is a mean over about this many of the latest numbers. */
const WINDOW = 20_000;

/** The root of the mean square of the latest numbers. */
export class TypicalSize {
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
