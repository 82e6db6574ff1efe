import * as z from 'zod/mini';

/** A card is a string or a number. Copies of a card are equal, and cannot be told apart. */
export type Card = string | number;

/** Every way to choose `size` of the cards, each in the order that they were given. */
export function combinations<C extends Card>(cards: readonly C[], size: number): C[][] {
  const found: C[][] = [];
  const chosen: C[] = [];
  function extend(from: number): void {
    if (chosen.length === size) found.push([...chosen]);
    else {
      for (let index = from; index <= cards.length - (size - chosen.length); index++) {
        chosen.push(cards[index]);
        extend(index + 1);
        chosen.pop();
      }
    }
  }
  extend(0);
  return found;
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
