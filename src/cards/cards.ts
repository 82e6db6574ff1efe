import * as z from 'zod/mini';
import { mapList } from '../base/json';

/** A card is a string or a number. Copies of a card are equal, and cannot be told apart. */
export type Card = string | number;

/** Adds to `found` every pick of `size` cards that begins with the cards at `places`. */
function addPicks<C>(
  found: C[][],
  cards: readonly C[],
  places: number[],
  size: number,
  inOrder: boolean,
): C[][] {
  if (places.length === size) {
    found.push(mapList(places, (place) => cards[place]));
    return found;
  }
  const first = inOrder && places.length > 0 ? places[places.length - 1] + 1 : 0;
  const last = cards.length - (inOrder ? size - places.length : 1);
  for (let place = first; place <= last; place++) {
    if (!inOrder && places.some((taken) => taken === place)) continue;
    places.push(place);
    addPicks(found, cards, places, size, inOrder);
    places.pop();
  }
  return found;
}

/** Every way to choose `size` of the cards, each in the order that they were given. */
export function combinations<C extends Card>(cards: readonly C[], size: number): C[][] {
  return addPicks([], cards, [], size, true);
}

/** Every way to lay `size` of the cards one after another. */
export function permutations<C extends Card>(cards: readonly C[], size: number): C[][] {
  // The commonest case by far, and many times quicker when spelt out.
  if (size === 2 && cards.length === 2)
    return [
      [cards[0], cards[1]],
      [cards[1], cards[0]],
    ];
  return size > cards.length ? [] : addPicks([], cards, [], size, false);
}

/** The zod schema of a list of `min` to `max` (default: `min`) different cards. */
export function cardsSchema<Schema extends z.core.$ZodType>(
  card: Schema,
  min: number,
  max: number = min,
): z.ZodMiniArray<Schema> {
  const params = { problem: 'repeated', rule: 'names a card twice' };
  return z.array(card).check(
    z.minLength(min),
    z.maxLength(max),
    z.refine((cards) => cards.length < 2 || new Set(cards).size === cards.length, { params }),
  );
}

/** How often each item occurs. */
export function countEach<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Takes one of that item from the counts, if one is left. */
export function takeOne<Item>(counts: Map<Item, number>, item: Item): boolean {
  const left = counts.get(item) ?? 0;
  if (left > 0) counts.set(item, left - 1);
  return left > 0;
}

/** The items, in their order, less one for each of `taken`. */
export function without<Item>(items: readonly Item[], taken: readonly unknown[]): Item[] {
  const counts = countEach(taken);
  return items.filter((item) => !takeOne(counts, item));
}
