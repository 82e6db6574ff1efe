// Reading back what viewers have been told, and whether it is so.
import { isEqual, NONE } from '../base/json';
import { bySeat } from '../base/seats';
import { bitsOf, cardsIn, hasCard } from '../cards/card-bits';
import type { Card } from '../cards/cards';
import { entryOf, type Layout } from '../cards/layout';
import type { Place, StoredFact } from '../cards/piles';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { Told } from '../views/memory';
import type { Facts } from '../views/told';

/** With the layout's own places, by which facts tell piles apart, and in the order of the piles. */
export function reviveFacts(layout: Layout, facts: Facts): Facts {
  const order = (place: Place): number => layout.pileAt(place)?.id ?? -1;
  return facts
    .map((fact) => ({ ...fact, place: layout.pileAt(fact.place)?.place ?? fact.place }))
    .sort((a, b) => order(a.place) - order(b.place));
}

export function isFactTrue(engine: Engine, state: AnyPosition, fact: StoredFact): boolean {
  const { deck } = engine;
  const { place, among, atLeast, positions } = fact;
  const pile = engine.layoutFor(state.options).pileAt(place);
  if (!pile || !isEqual(among, bitsOf(deck, cardsIn(deck, among)))) return false;
  const cards = entryOf<Card[]>(state, pile);
  const fits = (card: Card): boolean => hasCard(deck, among, card);
  if (!positions) return cards.filter(fits).length >= atLeast;
  return (
    !pile.sorted &&
    positions.length === atLeast &&
    positions.every((at, index) => at < (positions[index + 1] ?? cards.length)) &&
    positions.every((at) => fits(cards[at]))
  );
}

export function wasToldTruly(engine: Engine, state: AnyPosition, told: Told | undefined): boolean {
  if (!told) return true;
  const areTrue = (facts: Facts): boolean => facts.every((it) => isFactTrue(engine, state, it));
  return told.length === state.options.players + 1 && told.every(areTrue);
}

/** What one viewer alone has been told, as in a sample. */
export function toldToOne(facts: Facts, seat: number, players: number): Told | undefined {
  if (facts.length === 0) return undefined;
  return bySeat(players + 1, (at) => (at === seat ? facts : NONE));
}
