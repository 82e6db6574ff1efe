// A "slot" is the place of one card in a position, with what a viewer knows of that card. Each copy
// of a card has its own.
import { covers, only } from '../base/audience';
import type { Random } from '../base/random';
import type { Viewer } from '../base/seats';
import { type Card, countEach, takeOne } from '../cards/cards';
import { entryOf, type Pile } from '../cards/layout';
import type { Place } from '../cards/piles';
import type { AnyPosition, AnyView } from '../definition/erased';
import type { CardTest } from '../definition/rules';
import type { Engine } from '../engine/engine';
import { sightOf } from '../engine/sight';
import type { StoredState } from '../storage/state';
import { FREE, pair } from '../views/assignment';
import { testsFor } from '../views/deal-finder';
import type { Records } from '../views/memory';

export interface Slot {
  readonly card: Card;
  /** The viewer knows that this card lies here. */
  pinned: boolean;
  /** The piles to which the viewer's memory confines this card. */
  places?: readonly Place[];
  /** What `mayHold` asks of any card that takes this one's place. */
  readonly tests: CardTest<Card>[];
  /** The same card before its pile was shuffled. */
  readonly earlier?: Slot | undefined;
}

/** By pile and position. */
export type Slots = Slot[][];

/**
 * Picks a different number from each list of candidates, if that can be done. All are below
 * `count`.
 */
function matchAll(
  candidates: readonly number[][],
  count: number,
  random: Random,
): number[] | undefined {
  const pairs = { mine: candidates.map(() => FREE), theirs: new Array(count).fill(FREE) };
  const matched = candidates.every((_, seeker) => pair(seeker, candidates, pairs, random));
  return matched ? pairs.mine : undefined;
}

/** The slots as a viewer with these records knows them, unless the records cannot all be true. */
export function slotsOf(
  engine: Engine,
  position: AnyPosition,
  viewer: Viewer,
  records: Records,
  random: Random,
): Slots | undefined {
  const layout = engine.layoutFor(position.options);
  const sight = sightOf(engine, layout, position);
  const hidden: { slot: Slot; pile: Pile; at: number }[] = [];
  const slots = layout.piles.map((pile) => {
    const seen = covers(sight[pile.id], only(viewer, layout.players));
    const faces = pile.turnable ? entryOf<boolean[]>(position.faceUp, pile) : [];
    return entryOf<Card[]>(position, pile).map((card, at) => {
      const slot: Slot = { card, pinned: seen || faces[at] === true, tests: [] };
      if (!slot.pinned) hidden.push({ slot, pile, at });
      return slot;
    });
  });
  const candidates = records.map(({ card, places, position: where }) =>
    [...hidden.keys()].filter((index) => {
      const { slot, pile, at } = hidden[index];
      return slot.card === card && places.includes(pile.place) && (where ?? at) === at;
    }),
  );
  const matches = matchAll(candidates, hidden.length, random);
  for (const [record, index] of matches?.entries() ?? []) {
    const { slot, pile } = hidden[index];
    const { places, position: where } = records[record];
    slot.places = places;
    slot.pinned = where !== undefined || (pile.sorted && places.length === 1);
  }
  return matches && slots;
}

export function recordsOf({ memory }: StoredState, viewer: Viewer): Records {
  return memory[viewer === 'spectator' ? memory.length - 1 : viewer];
}

type Limits = (CardTest<Card> | undefined)[];

/** By position, the test that `mayHold` sets each of a pile's cards, unless they cannot pass. */
export function limitsOn(
  engine: Engine,
  view: AnyView,
  pile: Pile,
  cards: readonly Card[],
  random: Random,
): Limits | undefined {
  const shown = entryOf<(Card | null)[]>(view, pile);
  const given = shown.includes(null) ? testsFor(engine, view, pile) : undefined;
  if (!given) return [];
  if (pile.sorted && typeof given === 'object') {
    const tests = given.slice(0, cards.length);
    const candidates = tests.map((test) => [...cards.keys()].filter((at) => test(cards[at])));
    const matches = matchAll(candidates, cards.length, random);
    return matches && cards.map((_, at) => tests[matches.indexOf(at)]);
  }
  const known = countEach(shown);
  const limits = cards.map((card, at) => {
    if (pile.sorted ? takeOne(known, card) : shown[at] !== null) return undefined;
    return typeof given === 'object' ? given[at] : given;
  });
  return limits.every((test, at) => !test || test(cards[at])) ? limits : undefined;
}

/** The first pile of the position whose cards the view's `mayHold` rules out. */
export function ruledOut(
  engine: Engine,
  view: AnyView,
  position: AnyPosition,
  random: Random,
): Pile | undefined {
  const { piles } = engine.layoutFor(position.options);
  return piles.find((pile) => !limitsOn(engine, view, pile, entryOf(position, pile), random));
}
