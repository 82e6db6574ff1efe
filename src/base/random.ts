/// <reference path="./seedrandom.d.ts" />
import tychei from 'seedrandom/lib/tychei.js';
import seedrandom from 'seedrandom/seedrandom.js';

/** A stream of random choices. */
export interface Random {
  /** An integer from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  /** A die: an integer from 1 to `sides` (default: 6). */
  roll(sides?: number): number;
  /** One item of a list that is not empty. */
  pick<Item>(items: readonly Item[]): Item;
  /** Puts the list in random order, in place, and returns it. */
  shuffle<Item>(items: Item[]): Item[];
}

export class Stream implements Random {
  readonly int32: () => number;

  constructor(int32: () => number) {
    this.int32 = int32;
  }

  below(limit: number): number {
    const scaled = (this.int32() >>> 0) * limit * 2 ** -32;
    return limit <= 2 ** 31 ? scaled | 0 : Math.floor(scaled);
  }

  roll(sides = 6): number {
    return 1 + this.below(sides);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const index = this.below(last + 1);
      const item = items[index];
      items[index] = items[last];
      items[last] = item;
    }
    return items;
  }
}

/** Only ARC4 has room for every order of 52 cards. Keys that are near one another can collide. */
export function arc4(key: string): Stream {
  return new Stream(seedrandom(key).int32);
}

/** A stream that is far cheaper to start and to draw from, for playouts. */
export function quickRandom(key: string | number): Stream {
  return new Stream(tychei(key).int32);
}

/** The stream's next words, in hexadecimal. */
export function drawHex(stream: Stream, words: number): string {
  const word = (): string => (stream.int32() >>> 0).toString(16).padStart(8, '0');
  return Array.from({ length: words }, word).join('');
}

/** A 64-bit digest that notices accidents. It names decks in stored games, so it cannot change. */
export function fingerprint(text: string): string {
  return drawHex(quickRandom(text), 2);
}
