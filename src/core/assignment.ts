import type { Card } from './cards';
import type { Random } from './random';

/**
 * Draws a different card for each slot from that slot's candidates, so that every way of doing so
 * can come up. Gives each card's slot, or `undefined` if there is no way.
 */
export function assignCards(
  candidates: readonly (readonly Card[])[],
  random: Random,
): Map<Card, number> | undefined {
  const slots = new Map<Card, number>();

  // Most candidates are free, so a lucky pick usually saves listing them.
  function freeCard(cards: readonly Card[]): Card | undefined {
    const lucky = random.pick(cards);
    return slots.has(lucky) ? random.pick(cards.filter((card) => !slots.has(card))) : lucky;
  }

  // When all of a slot's candidates are taken, it bumps a holder, who looks again.
  function fill(slot: number, bumped: Set<Card>): boolean {
    const card =
      freeCard(candidates[slot]) ??
      random
        .shuffle([...candidates[slot]])
        .find((held) => !bumped.has(held) && fill(slots.get(held) as number, bumped.add(held)));
    if (card !== undefined) slots.set(card, slot);
    return card !== undefined;
  }

  return candidates.every((_, slot) => fill(slot, new Set())) ? slots : undefined;
}
