/// <reference path="./seedrandom.d.ts" />
import tychei from 'seedrandom/lib/tychei.js';
import seedrandom from 'seedrandom/seedrandom.js';
import * as z from 'zod/mini';

/** A string of up to 1,048,576 characters, or a safe integer, which means its decimal string. */
export type Seed = string | number;

const MAX_SEED_LENGTH = 2 ** 20;

export const seedSchema = z.union([z.string().check(z.maxLength(MAX_SEED_LENGTH)), z.int()]);

/** A stream of random choices. */
export interface Random {
  /** An integer from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  /** One item of a list that is not empty. */
  pick<Item>(items: readonly Item[]): Item;
  /** Puts the list in random order, in place, and returns it. */
  shuffle<Item>(items: Item[]): Item[];
}

interface Generator {
  int32(): number;
}

class Stream implements Random {
  declare private readonly int32: () => number;

  constructor(generator: Generator) {
    this.int32 = generator.int32;
  }

  below(limit: number): number {
    return ((this.int32() >>> 0) * limit * 2 ** -32) | 0;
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

const KEY_WORDS = 8;
export const KEY_LENGTH = 64;
/** With the key before it, a chunk fills at most half of ARC4's 256 bytes, so it is mixed twice. */
const CHUNK_LENGTH = 63;

function hex(words: readonly number[]): string {
  let text = '';
  // By halves, since numbers of 32 bits are slow to write. The extra bit keeps leading zeros.
  for (const word of words) {
    for (const half of [word >>> 16, word & 0xffff]) text += (half | 0x10000).toString(16).slice(1);
  }
  return text;
}

function draw(generator: Generator, words: number): string {
  return hex(Array.from({ length: words }, () => generator.int32()));
}

/** ARC4 repeats a short key, so the key ends in a character that occurs nowhere else in it. */
function arc4(key: string): Generator {
  return seedrandom(`${key}\0`);
}

/** 256 bits from the platform's secure generator. */
export function randomSeed(): string {
  return hex([...crypto.getRandomValues(new Uint32Array(KEY_WORDS))]);
}

/**
 * Boils a seed down to a 256-bit key, a different one for each purpose. ARC4 reads only the low
 * byte of a character and folds long keys, so the seed goes in as ASCII, a chunk at a time.
 */
export function deriveKey(purpose: string, seed: Seed): string {
  const text = encodeURIComponent(JSON.stringify(String(seed)));
  let key = purpose;
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
    key = draw(arc4(key + text.slice(start, start + CHUNK_LENGTH)), KEY_WORDS);
  }
  return key;
}

/** The stream behind real deals. Only ARC4 has room for every order of 52 cards. */
export function fullRandom(key: string, label: string | number): Random {
  return new Stream(arc4(`${key}/${label}`));
}

/** A stream that is far cheaper to start and to draw from, for playouts. */
export function quickRandom(key: string | number): Random {
  return new Stream(tychei(key));
}

/** A 64-bit digest that notices accidents. It does not resist forgery. */
export function fingerprint(text: string): string {
  return draw(tychei(text), 2);
}
