// Matching cards to places at random, so that every way of doing so can come up.
import type { Random } from '../base/random';

export const FREE = -1;

/** The pairs so far, looked up from either side. */
export interface Pairs {
  readonly mine: number[];
  readonly theirs: number[];
}

/**
 * Gives `seeker` a partner among its candidates, taking one from another seeker if that one can
 * find a new one. A seeker without a list of candidates is content with none. False if it cannot.
 */
export function pair(
  seeker: number,
  candidates: readonly (readonly number[] | undefined)[],
  pairs: Pairs,
  random: Random,
  bumped?: Set<number>,
): boolean {
  const { mine, theirs } = pairs;
  const wanted = candidates[seeker];
  mine[seeker] = FREE;
  if (!wanted) return true;
  // Most candidates are free, so a lucky pick usually saves listing them.
  let partner: number | undefined = random.pick(wanted);
  if (theirs[partner] !== FREE) partner = random.pick(wanted.filter((it) => theirs[it] === FREE));
  if (partner === undefined) {
    const tried = bumped ?? new Set();
    partner = random.shuffle([...wanted]).find((held) => {
      const holder = theirs[held];
      if (tried.has(held)) return false;
      if (pair(holder, candidates, pairs, random, tried.add(held))) return true;
      mine[holder] = held;
      return false;
    });
  }
  if (partner === undefined) return false;
  mine[seeker] = partner;
  theirs[partner] = seeker;
  return true;
}

/** Whether each test can be passed by an item of its own. */
export function canMatch<Item>(
  tests: readonly ((item: Item) => boolean)[],
  items: readonly Item[],
  random: Random,
): boolean {
  const candidates = tests.map((test) => [...items.keys()].filter((at) => test(items[at])));
  const pairs = { mine: tests.map(() => FREE), theirs: items.map(() => FREE) };
  return candidates.every((_, test) => pair(test, candidates, pairs, random));
}
