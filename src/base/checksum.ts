// A match is summed after every action, so this works on the values themselves, and can skip the
// large parts that two states share. It notices damage, and does not resist forgery.
import { isObject } from './json';

/** A cache of the checksums of long, frozen lists. */
export class Sums {
  readonly ofLists = new WeakMap<object, number>();
  /**
   * The latest list that was summed, found by its first item. A history only grows at its end, so
   * the sums of its earlier items can be reused.
   */
  readonly ofItems = new WeakMap<object, { readonly items: unknown[]; readonly sums: number[] }>();
}

const LONG_LIST = 32;

/** One step of MurmurHash's kind: each input changes about half the bits of the sum. */
export function mix(sum: number, input: number): number {
  const mixed = Math.imul(sum ^ input, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) + 1;
}

function sumOfText(text: string, start: number): number {
  let sum = start;
  for (let index = 0; index < text.length; index++) sum = mix(sum, text.charCodeAt(index));
  return sum;
}

function sumOfList(list: readonly unknown[], known?: Sums): number {
  if (known && list.length > LONG_LIST)
    return known.ofLists.get(list) ?? sumOfLongList(list, known);
  let sum = mix(1, list.length);
  for (let index = 0; index < list.length; index++) sum = mix(sum, checksum(list[index], known));
  return sum;
}

function sumOfLongList(list: readonly unknown[], known: Sums): number {
  const [first] = list;
  const latest = (isObject(first) && known.ofItems.get(first)) || { items: [], sums: [] };
  const { items, sums } = latest;
  let sum = mix(1, list.length);
  for (let index = 0; index < list.length; index++) {
    if (items[index] !== list[index] || index === sums.length) {
      items[index] = list[index];
      sums[index] = checksum(list[index], known);
    }
    sum = mix(sum, sums[index]);
  }
  if (isObject(first)) known.ofItems.set(first, latest);
  known.ofLists.set(list, sum | 0);
  return sum;
}

/** 32 bits for a JSON value, whatever the order of its keys. Give `known` only with frozen values. */
export function checksum(value: unknown, known?: Sums): number {
  if (typeof value === 'string') return sumOfText(value, 2) | 0;
  if (typeof value === 'number' && (value | 0) === value) return mix(0x3c6ef372, value) | 0;
  if (!isObject(value)) return sumOfText(String(value), 3) | 0;
  if (Array.isArray(value)) return sumOfList(value, known) | 0;
  let sum = 4;
  for (const key in value) {
    const item = value[key];
    if (item !== undefined) sum = (sum + sumOfText(key, mix(5, checksum(item, known)))) | 0;
  }
  return sum;
}
