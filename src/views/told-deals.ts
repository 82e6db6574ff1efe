// Holding a deal to what the viewer was told.
import type { Card } from '../cards/cards';
import { entryOf, type Layout, type Pile } from '../cards/layout';
import type { AnyView } from '../definition/erased';
import type { Gap, Gaps, Test } from './gaps';
import type { Flags, Quota } from './quota';
import { Quotas } from './quotas';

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

function quotasFor(facts: readonly OpenFact[], { gaps, cards, allows }: Gaps): Quotas {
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

/** Narrows the gaps' tests by the view's facts. Gives quotas for those that tests cannot express. */
export function obeyFacts(layout: Layout, view: AnyView, toFill: Gaps): Quotas | undefined {
  const open = applyFacts(layout, view, toFill.gaps);
  return open.length > 0 ? quotasFor(open, toFill) : undefined;
}
