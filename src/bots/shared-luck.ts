import { quickRandom, Stream } from '../base/random';

/** A stream that can be played again, so that the playouts of one world have the same luck. */
export class SharedLuck {
  readonly stream = new Stream(() => this.next());
  private drawn: number[] = [];
  private used = 0;
  private readonly source: Stream;

  constructor(seed: number) {
    this.source = quickRandom(seed);
  }

  /** Forgets what has been drawn. */
  renew(): void {
    this.drawn = [];
    this.used = 0;
  }

  rewind(): void {
    this.used = 0;
  }

  private next(): number {
    if (this.used === this.drawn.length) this.drawn.push(this.source.int32());
    return this.drawn[this.used++];
  }
}
