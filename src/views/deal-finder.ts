// Finds a deal that fits a view. A "gap" is a `null` in one of its piles, which must be filled with
// one of the unseen cards that play has not ruled out.
import type { Random } from '../base/random';
import { type Card, without } from '../cards/cards';
import type { Layout, Pile } from '../cards/layout';
import type { AnyTests, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { FREE, pair } from './assignment';
import { viewExtras } from './extras';
import type { Gap } from './gaps';
import type { Quotas } from './quotas';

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

    const cards = [...bound.map(({ card }) => card), ...free];
    const allows = (card: number, { pile }: Gap): boolean =>
      bound[card]?.piles.includes(pile) ?? true;
    this.quotas = viewExtras(engine)?.obeyFacts(layout, view, { gaps, cards, allows });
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
