// Lists in an action whose order means nothing.
import { canonicalJson, isEqual } from '../base/json';
import type { Card } from '../cards/cards';
import type { Deck } from '../cards/deck';
import type { AnyActionRule, AnyChoices } from '../definition/erased';
import { accept, isList, NO_VALUE } from './choices';

/** Where a field's order means nothing: in its list and those within it, or only in those within. */
export type Unordered = 'everywhere' | 'within' | undefined;

export function unorderedIn({ unordered }: AnyActionRule, field: string): Unordered {
  const names: unknown[] = unordered === true ? ['cards'] : [unordered].flat();
  if (names.includes(field)) return 'everywhere';
  return names.includes(`${field}[]`) ? 'within' : undefined;
}

/** A copy that is the same whatever order the value came in. Cards go from low to high. */
export function sortLists(deck: Deck, value: unknown, unordered: Unordered): unknown {
  if (!unordered || !Array.isArray(value)) return value;
  const items = value.map((item) => sortLists(deck, item, 'everywhere'));
  if (unordered === 'within') return items;
  if (items.every((item) => deck.kinds.includes(item as Card))) return deck.sort(items as Card[]);
  return items.sort((a, b) => (canonicalJson(a) < canonicalJson(b) ? -1 : 1));
}

/** `accept` for a value that may be in another order than the choices have it. */
export function acceptUnordered(
  deck: Deck,
  choices: AnyChoices,
  value: unknown,
  unordered: Unordered,
): unknown {
  const exact = accept(choices, value);
  if (exact !== NO_VALUE || !unordered || !Array.isArray(value)) return exact;
  function asListed(listed: readonly unknown[], sent: unknown, where: Unordered): unknown {
    const sorted = sortLists(deck, sent, where);
    return listed.find((it) => isEqual(sortLists(deck, it, where), sorted)) ?? sent;
  }
  if (isList(choices)) return accept(choices, asListed(choices, value, unordered));
  if (choices.kind === 'range') return NO_VALUE;
  const items = value.map((item) => asListed(choices.items, item, 'everywhere'));
  return accept(choices, items);
}
