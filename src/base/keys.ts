// From a seed to the streams of a game. Every key is a SHA-256 digest, so no two are alike.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import * as z from 'zod/mini';
import { fail } from './fail';
import { arc4, type Stream } from './random';

/** A string of up to 1,048,576 characters, or a safe integer, which means its decimal string. */
export type Seed = string | number;

const MAX_SEED_LENGTH = 2 ** 20;
const KEY_BYTES = 32;
export const KEY_LENGTH = 64;

export const seedSchema = z.union([z.string().check(z.maxLength(MAX_SEED_LENGTH)), z.int()]);

/** 256 bits from the platform's secure generator. */
export function randomSeed(): string {
  if (typeof globalThis.crypto?.getRandomValues !== 'function') {
    const polyfill = 'react-native-get-random-values';
    fail('missing-polyfill', { feature: 'crypto.getRandomValues', polyfill });
  }
  return bytesToHex(crypto.getRandomValues(new Uint8Array(KEY_BYTES)));
}

function digest(text: string): Uint8Array {
  if (!globalThis.TextEncoder) {
    fail('missing-polyfill', { feature: 'TextEncoder', polyfill: 'fast-text-encoding' });
  }
  return sha256(new TextEncoder().encode(text));
}

/** A key for one purpose. JSON escapes lone surrogates, which UTF-8 would make all alike. */
export function deriveKey(purpose: string, seed: Seed): string {
  return bytesToHex(digest(JSON.stringify([purpose, String(seed)])));
}

/** The stream behind one real shuffle, or one action's dice. */
export function fullRandom(key: string, label: string): Stream {
  // Spreading a typed array takes as long as the digest.
  return arc4(Reflect.apply(String.fromCharCode, undefined, digest(`${key}/${label}`)));
}
