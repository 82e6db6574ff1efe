// Reading back what viewers have been told, and whether it is so.
import { isEqual } from '../base/json';
import { bitsOf, cardsIn, hasCard } from '../cards/card-bits';
import type { Card } from '../cards/cards';
import { entryOf, type Layout } from '../cards/layout';
import type { PackedFacts } from '../cards/piles';
import type { AnyPosition, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { MAX_COUNTS } from '../views/fact-update';
import { refuseView } from '../views/sampler';
import { type KeptFact, type Told, toldToOne, unpack } from '../views/told';

/** Looking for a deal that fits too many facts could take minutes. */
export function checkFactCount(engine: Engine, { options, toldFacts }: AnyView): void {
  const most = engine.deck.cards.length + MAX_COUNTS * (engine.layoutFor(options).piles.length + 1);
  if (toldFacts && toldFacts.length > most) refuseView('has more facts than a viewer keeps');
}

/** The facts of the viewer in this seat, as a state holds them. */
export function toldInView(engine: Engine, view: AnyView, seat: number): Told | undefined {
  const facts = view.toldFacts?.map((it) => ({ ...it, among: bitsOf(engine.deck, it.among) }));
  return facts && toldToOne(engine.layoutFor(view.options), facts, seat);
}

/**
 * The facts with the layout's own place objects, since piles are told apart by the identity of
 * those.
 */
export function reviveTold(layout: Layout, told: Told): Told {
  return told.map((it) => ({ ...it, place: layout.pileAt(it.place)?.place ?? it.place }));
}

export function isFactTrue(engine: Engine, state: AnyPosition, fact: KeptFact): boolean {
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

export function areFactsTrue(engine: Engine, state: AnyPosition, packed: PackedFacts): boolean {
  const { sets, counts, positions } = packed;
  // The lengths come first, as to go through damaged lists could take long.
  return (
    counts.length > 0 &&
    counts.length - positions.length <= MAX_COUNTS &&
    positions.length <= Math.min(counts.length, engine.deck.cards.length) &&
    sets.length === counts.length * engine.everyKind.length &&
    unpack(packed).every((fact) => isFactTrue(engine, state, fact))
  );
}

/** Whether each viewer has at most one entry for each pile, and it is true. `told` has been revived. */
export function wasToldTruly(engine: Engine, state: AnyPosition, told: Told = []): boolean {
  const taken = new Map<unknown, number>();
  return told.every((packed) => {
    const { place, viewers } = packed;
    const others = taken.get(place) ?? 0;
    taken.set(place, others | viewers);
    const areFree = viewers < 2 ** (state.options.players + 1) && (others & viewers) === 0;
    return areFree && areFactsTrue(engine, state, packed);
  });
}
