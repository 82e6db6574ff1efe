// What viewers have been told, as a state holds it. Most viewers know the same of a pile, so its
// facts are held once for all of those, and packed into a few lists, which are quick to freeze.
import { copyList, mapList, NONE } from '../base/json';
import { bySeat } from '../base/seats';
import { type CardBits, cardsIn } from '../cards/card-bits';
import type { Card } from '../cards/cards';
import { couldBe } from '../cards/could-be';
import type { Deck } from '../cards/deck';
import type { Layout, Pile } from '../cards/layout';
import type { PackedFacts, Place, ToldFact } from '../cards/piles';

/** Has at most one entry for each pile and viewer, in no order. */
export type Told = readonly PackedFacts[];

export interface KeptFact extends Omit<ToldFact, 'among'> {
  readonly among: CardBits;
}

export type Facts = readonly KeptFact[];

/** The facts must be of that one pile, and those with positions must come first. It is frozen. */
export function pack(place: Place, viewers: number, facts: Facts): PackedFacts {
  const sets: number[] = [];
  const counts: number[] = [];
  const lists: (readonly number[])[] = [];
  for (const { among, atLeast, positions } of facts) {
    for (const word of among) sets.push(word);
    counts.push(atLeast);
    if (positions) lists.push(Object.freeze(positions));
  }
  return Object.freeze({
    place,
    viewers,
    sets: Object.freeze(sets),
    counts: Object.freeze(counts),
    positions: lists.length > 0 ? Object.freeze(lists) : NONE,
  });
}

export function unpack(packed: PackedFacts): KeptFact[] {
  const sets = copyList(packed.sets);
  const counts = copyList(packed.counts);
  const lists = copyList(packed.positions);
  const width = sets.length / counts.length;
  return mapList(counts, (atLeast, index) => {
    const among = sets.slice(index * width, (index + 1) * width);
    const positions = index < lists.length ? lists[index] : undefined;
    return { place: packed.place, among, atLeast, positions };
  });
}

/** One viewer's facts, in the order of the piles. A spectator has the seat after the players'. */
export function factsOf({ piles }: Layout, told: Told | undefined, seat: number): Facts {
  if (!told) return NONE;
  const own = copyList(told).filter(({ viewers }) => viewers & (1 << seat));
  const facts: KeptFact[] = [];
  for (const { place } of piles) {
    for (const packed of own) if (packed.place === place) facts.push(...unpack(packed));
  }
  return facts;
}

/** What is held when one viewer alone has been told anything, as in a sample. */
export function toldToOne(layout: Layout, facts: Facts, seat: number): Told | undefined {
  const told = layout.piles.flatMap((pile) => {
    const own = facts.filter(({ place }) => layout.pileAt(place) === pile);
    own.sort((a, b) => Number(!a.positions) - Number(!b.positions));
    return own.length > 0 ? pack(pile.place, 1 << seat, own) : [];
  });
  return told.length > 0 ? told : undefined;
}

/** One viewer's facts, with their cards spelt out. */
export function factsForView(
  deck: Deck,
  layout: Layout,
  told: Told,
  seat: number,
): readonly ToldFact[] {
  const facts = factsOf(layout, told, seat);
  const spelt = mapList(facts, ({ place, among: bits, atLeast, positions }) => {
    const fact = { place, among: Object.freeze(cardsIn(deck, bits)), atLeast };
    return Object.freeze(positions ? Object.assign(fact, { positions }) : fact);
  });
  return Object.freeze(spelt);
}

/** What `hints.policy` learns of a pile of that size from a player's facts. */
export function rangesIn(
  deck: Deck,
  facts: Facts,
  { place }: Pile,
  size: number,
): (readonly Card[] | null)[] {
  const toldFacts = facts
    .filter((fact) => fact.place === place)
    .map((fact) => ({ ...fact, among: cardsIn(deck, fact.among) }));
  const unseen = bySeat(size, () => null);
  return couldBe({ toldFacts }, unseen, place);
}
