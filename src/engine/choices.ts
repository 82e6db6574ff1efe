// Lists, ranges and subsets. Only a list is ever gone through whole to judge or to pick a value.
import { refuseRules } from '../base/fail';
import { canonicalJson, copyList, isEqual, isObject, mapList } from '../base/json';
import { quickRandom, type Random } from '../base/random';
import { bySeat } from '../base/seats';
import { countEach, takeOne } from '../cards/cards';
import { type Range, range, type Subsets } from '../definition/choices';
import type { AnyChoices } from '../definition/erased';

/** What `accept` and `pickFrom` give when there is no value. `undefined` can be a choice. */
export const NO_VALUE: unique symbol = Symbol();

export function isList(choices: AnyChoices): choices is readonly unknown[] {
  if (Array.isArray(choices)) return true;
  if ((choices as Range | undefined)?.kind) return false;
  refuseRules('choices', 'must give an array, range(…) or subsets(…) for each field');
}

export const keyOf = (item: unknown): unknown => (isObject(item) ? canonicalJson(item) : item);

/** Each value once. */
export function distinct(values: readonly unknown[]): unknown[] {
  return [...new Map(values.map((value) => [keyOf(value), value])).values()];
}

/** `without`, for items that may be objects. Two items are the same if they have the same `key`. */
export function less(items: readonly unknown[], taken: readonly unknown[], key = keyOf): unknown[] {
  const counts = countEach(taken.map(key));
  return items.filter((item) => !takeOne(counts, key(item)));
}

/** The items in their order, but with equal ones side by side. */
function grouped<Item>(items: readonly Item[]): readonly Item[] {
  const keys = items.map(keyOf);
  if (new Set(keys).size === keys.length) return items;
  const order = keys.map((key, index) => ({ index, first: keys.indexOf(key) }));
  return order.sort((a, b) => a.first - b.first).map(({ index }) => items[index]);
}

/** The value as the choices have it, with a subset in their order, or `NO_VALUE`. */
export function accept(choices: AnyChoices, value: unknown): unknown {
  if (isList(choices)) {
    const listed = isObject(value)
      ? choices.some((choice) => isEqual(choice, value))
      : choices.includes(value);
    return listed ? value : NO_VALUE;
  }
  const size = choices.kind === 'range' ? value : Array.isArray(value) && value.length;
  const within =
    Number.isInteger(size) && Number(size) >= choices.min && Number(size) <= choices.max;
  if (!within) return NO_VALUE;
  if (choices.kind === 'range') {
    return (Number(value) - choices.min) % choices.step === 0 ? value : NO_VALUE;
  }
  const wanted = countEach((value as unknown[]).map(keyOf));
  const found = grouped(choices.items).filter((item) => takeOne(wanted, keyOf(item)));
  return found.length === size ? found : NO_VALUE;
}

/** In the order that `accept` gives. */
function randomSubset(items: readonly unknown[], size: number, random: Random): unknown[] {
  const places: number[] = [];
  for (let last = items.length - size; last < items.length; last++) {
    const place = random.below(last + 1);
    places.push(places.includes(place) ? last : place);
  }
  // Replace each place by that of the item's first copy, and sort the places by insertion.
  for (let index = 0; index < size; index++) {
    const item = items[places[index]];
    const first = isObject(item)
      ? items.findIndex((other) => isEqual(other, item))
      : items.indexOf(item);
    let at = index;
    for (; at > 0 && places[at - 1] > first; at--) places[at] = places[at - 1];
    places[at] = first;
  }
  return mapList(places, (place) => items[place]);
}

/** One value, uniformly. Copies of a card count as different cards here. */
export function pickFrom(choices: AnyChoices, random: Random): unknown {
  if (isList(choices)) {
    return choices.length > 1 ? random.pick(choices) : choices.length > 0 ? choices[0] : NO_VALUE;
  }
  const { min, max } = choices;
  if (max < min) return NO_VALUE;
  if (choices.kind === 'range') return min + choices.step * random.below(countOf(choices));
  // Picks the size in proportion to how many subsets have it, by reservoir sampling.
  const { items } = choices;
  let size = min;
  for (let next = min + 1, share = 1; next <= max; next++) {
    const growth = (share * (items.length - next + 1)) / next;
    share = growth / (1 + growth);
    if (random.below(2 ** 30) < share * 2 ** 30) size = next;
  }
  return randomSubset(items, size, random);
}

/** Every subset, by size and then in dictionary order. Copies of an item do not cause repeats. */
function* everySubset({ items: given, min, max }: Subsets<unknown>): Generator<unknown[]> {
  const items = copyList(grouped(given));
  // For each place, the next place that holds a different item.
  const beyond = items.map((_, place) => place + 1);
  for (let place = items.length - 2; place >= 0; place--) {
    if (isEqual(items[place], items[place + 1])) beyond[place] = beyond[place + 1];
  }
  for (let size = Math.max(0, min); size <= Math.min(max, items.length); size++) {
    const places = bySeat(size, (place) => place);
    const subset = items.slice(0, size);
    for (;;) {
      yield subset.slice();
      let last = size - 1;
      while (last >= 0 && beyond[places[last]] + size - last > items.length) last--;
      if (last < 0) break;
      for (let place = beyond[places[last]]; last < size; last++, place++) {
        places[last] = place;
        subset[last] = items[place];
      }
    }
  }
}

/** Up to `count` values of a range, evenly spaced, with both ends. */
export function evenlySpaced(choices: Range, count: number): number[] {
  const steps = countOf(choices) - 1;
  const taken = Math.min(count, steps + 1);
  const stepsTo = (index: number): number => index && Math.round((steps / (taken - 1)) * index);
  return bySeat(taken, (index) => choices.min + choices.step * stepsTo(index));
}

function* everyInteger({ min, max, step }: Range): Generator<number> {
  for (let value = min; value <= max; value += step) yield value;
}

/** A range as errors and `nextChoices` give it: with its step only if that is not 1. */
export function boundsOf({ min, max, step }: Range): { min: number; max: number; step?: number } {
  return step === 1 ? { min, max } : { min, max, step };
}

/** How many values there are, at the least. */
export function countOf(choices: Range | Subsets<unknown>): number {
  const { min, max } = choices;
  if (choices.kind === 'range') return max < min ? 0 : (max - min) / choices.step + 1;
  const distinct = new Set(choices.items.map(keyOf)).size;
  let count = 0;
  for (let size = 0, ways = 1; size <= Math.min(max, distinct); size++) {
    if (size >= min) count += ways;
    ways = (ways * (distinct - size)) / (size + 1);
  }
  return count;
}

/** Every value, made only as it is needed. */
export function valuesOf(choices: AnyChoices): Iterable<unknown> {
  if (isList(choices)) return choices;
  return choices.kind === 'range' ? everyInteger(choices) : everySubset(choices);
}

/** Every value if there are at most `count`, and otherwise about that many, of every size. */
export function someValuesOf(choices: AnyChoices, count: number): readonly unknown[] {
  if (isList(choices)) return choices;
  if (choices.kind === 'range') return evenlySpaced(choices, count);
  if (countOf(choices) <= count) {
    const values: unknown[] = [];
    for (const subset of everySubset(choices)) if (values.push(subset) > count) break;
    if (values.length <= count) return values;
  }
  const random = quickRandom(count);
  const items = copyList(choices.items);
  const sizes = evenlySpaced(range(choices.min, choices.max), count);
  const each = Math.floor(count / sizes.length);
  // Neighbours come first: in a sorted hand they are the sets of a rank, which chance would miss.
  const drawn = sizes.flatMap((size) =>
    bySeat(each, (at) =>
      at < 0.75 * each && at + size <= items.length
        ? (accept(choices, items.slice(at, at + size)) as unknown[])
        : randomSubset(items, size, random),
    ),
  );
  return distinct(drawn);
}
