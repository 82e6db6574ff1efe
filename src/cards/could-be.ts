import type { Card } from './cards';
import type { Place, ToldFact } from './piles';

/**
 * For each entry of one of a view's piles, the cards that it can be, going by what the viewer has
 * been told, or `null` if nothing has been told of it. A fact that does not say which cards it is
 * about, such as "one is a seven", narrows none of them: read that from `view.toldFacts`.
 */
export function couldBe<C extends Card>(
  view: { readonly toldFacts?: readonly ToldFact<C>[] | undefined },
  pile: readonly (C | null)[],
  { zone, player, index }: Place,
): (readonly C[] | null)[] {
  const sets: (readonly C[] | null)[] = pile.map(() => null);
  for (const { place, among, atLeast, positions } of view.toldFacts ?? []) {
    if (place.zone !== zone || place.player !== player || place.index !== index) continue;
    const hidden = [...pile.keys()].filter((at) => pile[at] === null);
    const shown = pile.filter((card) => card !== null && among.includes(card));
    const coversHidden = atLeast - shown.length === hidden.length;
    for (const at of positions ?? (coversHidden ? hidden : [])) {
      sets[at] = sets[at]?.filter((card) => among.includes(card)) ?? among;
    }
  }
  return sets;
}
