// A trained policy as JSON.
import * as z from 'zod/mini';
import { integerFrom } from '../../base/ranges';
import { isDirect } from './inputs';
import { clip } from './keys';
import { HIDDEN_UNITS, Network, ROW } from './network';

/** What `train` gives: plain JSON, to keep in a file and hand to `searchBot`. */
export interface Policy {
  /** Names the layout of the rest. A release reads its own format and every earlier one. */
  readonly format: number;
  /** What it was trained for: the game's `id` and `version`, a fingerprint of its cards, and the options. */
  readonly game: string;
  readonly version: number;
  readonly deck: string;
  readonly options: Readonly<Record<string, unknown>>;
  /** What a win is worth in points, and how much a point helps to win. */
  readonly stakes?: { readonly win: number; readonly steepness: number } | undefined;
  /** False if the game has too many decisions for each to have weights of its own. */
  readonly byHeart?: boolean | undefined;
  readonly weights: string;
}

export const POLICY_FORMAT = 2;
/** Of the hidden units. In format 1 it was all of them. */
export const RECTIFIED_UNITS = 10;
export const MAX_POLICY_BYTES = 100_000;

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = DIGITS.length;
/** In digits. A row has its feature and direct weight, and then perhaps a size and the other weights. */
const WIDTH = { feature: 5, direct: 2, size: 2 };
/** The steps in which a direct weight, and the largest of a row's others, are kept. */
const STEP = { direct: 1 / 128, size: 1 / 256 };
const LEVELS = BASE / 2 - 1;

export function policySchema(): z.ZodMiniType<Policy> {
  const size = z.number().check(z.gte(0));
  return z.strictObject({
    format: z.int(),
    game: z.string(),
    version: integerFrom(1, Number.MAX_SAFE_INTEGER),
    deck: z.string(),
    options: z.record(z.string(), z.unknown()),
    stakes: z.optional(z.strictObject({ win: size, steepness: size })),
    byHeart: z.optional(z.boolean()),
    // Format 1 has this, and nothing reads it.
    scale: z.optional(size),
    weights: z.string().check(z.maxLength(MAX_POLICY_BYTES)),
  });
}

/** The characters that a feature's row takes up. */
export function rowLength(feature: number): number {
  return WIDTH.feature + WIDTH.direct + (isDirect(feature) ? 0 : WIDTH.size + HIDDEN_UNITS);
}

function digitsOf(value: number, width: number): string {
  let text = '';
  let left = clip(Math.round(value), 0, (1 << (6 * width)) - 1);
  for (; text.length < width; left = Math.floor(left / BASE)) text = DIGITS[left % BASE] + text;
  return text;
}

export function writeWeights({ index, weights }: Network, rows: readonly number[]): string {
  const texts = rows.map((row) => {
    const feature = index.features[row];
    const direct = weights[row * ROW + HIDDEN_UNITS] / STEP.direct + (BASE * BASE) / 2;
    const start = digitsOf(feature, WIDTH.feature) + digitsOf(direct, WIDTH.direct);
    if (isDirect(feature)) return start;
    const hidden = [...weights.subarray(row * ROW, row * ROW + HIDDEN_UNITS)];
    const size = Math.max(1, Math.ceil(Math.max(...hidden.map(Math.abs)) / STEP.size));
    const levels = hidden.map((weight) =>
      digitsOf(LEVELS + (LEVELS * weight) / (size * STEP.size), 1),
    );
    return start + digitsOf(size, WIDTH.size) + levels.join('');
  });
  return texts.join('');
}

/** Nothing, if the weights are not what `writeWeights` gives. */
export function readWeights({ format, weights: text }: Policy): Network | undefined {
  if (/[^\w-]/.test(text)) return undefined;
  const network = new Network(
    Math.ceil(text.length / rowLength(1)) + 1,
    format === 1 ? HIDDEN_UNITS : RECTIFIED_UNITS,
  );
  const { index, weights } = network;
  let at = 0;
  function read(width: number): number {
    let value = 0;
    for (const end = at + width; at < end; at++) value = value * BASE + DIGITS.indexOf(text[at]);
    return value;
  }
  while (at < text.length) {
    const feature = read(WIDTH.feature);
    const first = index.add(feature) * ROW;
    weights[first + HIDDEN_UNITS] = (read(WIDTH.direct) - (BASE * BASE) / 2) * STEP.direct;
    if (isDirect(feature)) continue;
    const size = read(WIDTH.size) * STEP.size;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
      weights[first + unit] = ((read(1) - LEVELS) / LEVELS) * size;
    }
  }
  return at === text.length ? network : undefined;
}
