// What a view leaves open: which cards are loose, where they may go, and what play has ruled out.
import type { Random } from '../base/random';
import { type Card, without } from '../cards/cards';
import { entryOf, type Layout, type Pile } from '../cards/layout';
import type { AnyTests, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { FREE, pair } from './assignment';
import { type Flags, type Quota, Quotas } from './quotas';

type Test = (card: Card) => boolean;

interface Gap {
  readonly pile: Pile;
  readonly at: number;
  test: Test | undefined;
}

function isAmong(cards: readonly Card[]): Test {
  const set = new Set(cards);
  return (card) => set.has(card);
}

/** Adds a test to these gaps. Those that shared a test still do, so its cards are listed once. */
function restrict(gaps: readonly Gap[], added: Test): void {
  const joined = new Map<Test | undefined, Test>([[undefined, added]]);
  for (const gap of gaps) {
    const { test } = gap;
    if (test && !joined.has(test)) joined.set(test, (card) => test(card) && added(card));
    gap.test = joined.get(test);
  }
}

/** A fact that is about some of a pile's gaps, and does not say which. */
interface OpenFact {
  readonly pile: Pile;
  readonly test: Test;
  readonly needed: number;
}

/** Turns what the viewer was told into tests of gaps where it can, and gives the rest. */
function applyFacts(layout: Layout, view: AnyView, gaps: readonly Gap[]): OpenFact[] {
  const open: OpenFact[] = [];
  for (const { place, among, atLeast, positions } of view.toldFacts ?? []) {
    const pile = layout.pileAt(place);
    if (!pile) continue;
    const test = isAmong(among);
    const own = gaps.filter((gap) => gap.pile === pile && (positions?.includes(gap.at) ?? true));
    const fixed = entryOf<(Card | null)[]>(view, pile).filter(
      (card, at) => card !== null && test(card) && !own.some((gap) => gap.at === at),
    );
    const needed = atLeast - fixed.length;
    if (positions || needed === own.length) restrict(own, test);
    else if (needed > 0) open.push({ pile, test, needed });
  }
  return open;
}

/** What `mayHold` says of a pile that hides cards from the viewer. */
export function testsFor(
  { rules: { mayHold } }: Engine,
  view: AnyView,
  { name, place }: Pile,
): AnyTests | undefined {
  const hook = typeof mayHold === 'function' ? name === 'hands' && mayHold : mayHold?.[name];
  return hook ? hook(view, place.player, place) : undefined;
}

export class DealFinder {
  /** The cards to place. The first few are remembered, and may go only in certain piles. */
  private readonly cards: readonly Card[];
  private readonly gaps: readonly Gap[];
  /** By card, the gaps that it may fill; by gap, the cards that may fill it. Absent for any. */
  private readonly gapsFor: readonly (readonly number[])[];
  private readonly cardsFor: readonly (readonly number[] | undefined)[];
  /** The gaps that have a test, the tightest first. */
  private readonly tested: readonly number[];
  private readonly quotas: Quotas | undefined;

  /** `unseen` are the cards that the view shows in no pile: one for each `null`. */
  constructor(engine: Engine, layout: Layout, view: AnyView, unseen: readonly Card[]) {
    const bound: { card: Card; piles: readonly (Pile | undefined)[] }[] = [];
    for (const { card, places, position } of view.remembered) {
      const piles = places.map((place) => layout.pileAt(place));
      const shown = piles.length === 1 && (position !== undefined || piles[0]?.sorted);
      if (!shown) bound.push({ card, piles });
    }
    const free = without(
      unseen,
      bound.map(({ card }) => card),
    );
    const gaps: Gap[] = [];
    for (const [id, list] of layout.listsIn<Card | null>(view).entries()) {
      const pile = layout.piles[id];
      const tests = list.includes(null) ? testsFor(engine, view, pile) : undefined;
      for (const [at, card] of list.entries()) {
        // In a sorted pile a remembered card may be the one that passes a test, so it is placed too.
        const matched = card !== null && pile.sorted && typeof tests === 'object';
        if (matched) bound.push({ card, piles: [pile] });
        if (matched || card === null)
          gaps.push({ pile, at, test: typeof tests === 'object' ? tests[at] : tests });
      }
    }
    const openFacts = applyFacts(layout, view, gaps);

    const cards = [...bound.map(({ card }) => card), ...free];
    const allows = (card: number, { pile }: Gap): boolean =>
      bound[card]?.piles.includes(pile) ?? true;
    let last: { gap: Gap; cards: number[] | undefined } | undefined;
    this.cards = cards;
    this.gaps = gaps;
    this.cardsFor = gaps.map((gap) => {
      const { test, pile } = gap;
      if (!last || last.gap.test !== test || last.gap.pile !== pile) {
        const fitting =
          test && [...cards.keys()].filter((card) => test(cards[card]) && allows(card, gap));
        last = { gap, cards: fitting?.length === cards.length ? undefined : fitting };
      }
      return last.cards;
    });
    this.gapsFor = bound.map((_, card) =>
      [...gaps.keys()].filter(
        (gap) => this.cardsFor[gap]?.includes(card) ?? allows(card, gaps[gap]),
      ),
    );
    const size = (gap: number): number => this.cardsFor[gap]?.length ?? -1;
    this.tested = [...gaps.keys()]
      .filter((gap) => size(gap) >= 0)
      .sort((a, b) => size(a) - size(b));
    this.quotas = openFacts.length > 0 ? this.quotasFor(openFacts, allows) : undefined;
  }

  private quotasFor(
    facts: readonly OpenFact[],
    allows: (card: number, gap: Gap) => boolean,
  ): Quotas {
    const { cards, gaps } = this;
    const quotas = facts.map(
      ({ pile, test, needed }): Quota => ({
        gaps: [...gaps.keys()].filter((gap) => gaps[gap].pile === pile),
        cards: cards.map((card) => test(card)),
        needed,
      }),
    );
    let flags: Flags = [];
    const allowed = gaps.map((gap, index) => {
      const { pile, test } = gap;
      if (gaps[index - 1]?.pile !== pile || gaps[index - 1].test !== test) {
        flags = cards.map((card, number) => allows(number, gap) && (test?.(card) ?? true));
      }
      return flags;
    });
    return new Quotas(quotas, allowed);
  }

  /** Fills the gaps in these lists at random, leaving sorted ones to be sorted. False if it cannot. */
  solve(lists: Card[][], random: Random): boolean {
    const { cards, gaps, gapsFor, cardsFor } = this;
    if (cards.length !== gaps.length) return false;
    const gapOf = cards.map(() => FREE);
    const cardIn = [...gapOf];
    for (let card = 0; card < gapsFor.length; card++) {
      if (!pair(card, gapsFor, { mine: gapOf, theirs: cardIn }, random)) return false;
    }
    // A card that has a gap keeps one, though it may be passed on to a gap that needs it more.
    for (const gap of this.tested) {
      const filled = cardIn[gap] !== FREE;
      if (!filled && !pair(gap, cardsFor, { mine: cardIn, theirs: gapOf }, random)) return false;
    }
    const rest: number[] = [];
    for (let card = 0; card < cards.length; card++) if (gapOf[card] === FREE) rest.push(card);
    random.shuffle(rest);
    for (let gap = 0; gap < gaps.length; gap++) {
      if (cardIn[gap] === FREE) cardIn[gap] = rest.pop() as number;
    }
    const deal = this.quotas ? this.quotas.meet(cardIn, random) : cardIn;
    if (!deal) return false;
    for (let gap = 0; gap < gaps.length; gap++) {
      const { pile, at } = gaps[gap];
      lists[pile.id][at] = cards[deal[gap]];
    }
    return true;
  }
}
