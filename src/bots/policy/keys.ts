// A feature is a fact that a policy has weights for. Its key is a hash of the fact's parts.
// Users keep trained policies, which hold these keys. So a feature may be added, after any digest that
// would take it in, but never changed.

/** Thirty bits, so that every key is a small integer. */
export function key(a: number, b: number): number {
  const mixed = (Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + Math.imul(b + 1, 0x9e3779b1)) | 0;
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 2;
}

export function key3(a: number, b: number, c: number): number {
  return key(key(a, b), c);
}

export function keyOfText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = key(hash, text.charCodeAt(index));
  return hash;
}

/** Gives each name its key. */
export function tags<Name extends string>(...names: Name[]): Readonly<Record<Name, number>> {
  return Object.fromEntries(names.map((name) => [name, keyOfText(name)])) as Record<Name, number>;
}

export function clip(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** Close to the logarithm to base 2, from 1 up. `Math.log` differs between runtimes. */
function log2(value: number): number {
  const capped = Math.min(value, 2 ** 30);
  const whole = 31 - Math.clz32(capped);
  return whole + capped / (1 << whole) - 1;
}

const EXACT = 12;

/** Small numbers each have a band of their own, and larger ones share three to each doubling. */
export function bandOf(value: number): number {
  if (value < 0) return -bandOf(-value);
  return value <= EXACT ? Math.round(value) : EXACT + 1 + Math.floor(3 * log2(value / EXACT));
}

/** A number as an input of modest size: in proportion while it is small, and then ever flatter. */
export function squash(value: number): number {
  if (value < 0) return -squash(-value);
  return value <= EXACT ? value / 6 : 2 + log2(value / EXACT);
}
