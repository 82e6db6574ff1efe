// Telling what the rules have given away about cards that stay hidden.
import { refuseRules } from '../base/fail';
import { bitsOf, bitsWhere, type CardBits, complement, hasCard } from '../cards/card-bits';
import type { Card } from '../cards/cards';
import type { Deck } from '../cards/deck';
import type { CardSet, Fact } from '../definition/table';
import { readAudience } from './reveals';
import { checkPositions, refusePile } from './selection';
import { begin, pileOf, type Workspace } from './workspace';

interface AnyFact {
  readonly none?: CardSet;
  readonly all?: CardSet;
  readonly some?: CardSet;
  readonly at?: number | readonly number[];
  readonly atLeast?: number;
}

function refuseFact(rule: string): never {
  refuseRules('table.tell', rule);
}

function checkForm(fact: AnyFact | undefined): AnyFact {
  const set = fact?.none ? 'none' : fact?.all ? 'all' : 'some';
  const detail = set === 'some' ? 'atLeast' : 'at';
  if (!fact?.[set] || Object.keys(fact).some((key) => key !== set && key !== detail)) {
    refuseFact('needs { none, at? }, { all, at? } or { some, atLeast? }');
  }
  return fact;
}

function readSet(deck: Deck, set: CardSet | undefined): CardBits {
  if (typeof set === 'function') return bitsWhere(deck, set);
  if (!Array.isArray(set) || set.some((card) => !deck.has(card))) {
    refuseFact("needs a test, or a list of the game's cards");
  }
  return bitsOf(deck, set);
}

export function tell(
  work: Workspace,
  list: readonly Card[],
  fact: Fact,
  seats: readonly number[] | 'all',
): void {
  begin(work);
  if (!work.watcher) return;
  const { deck } = work.engine;
  const pile = pileOf(work, list);
  const { none, all, some, at, atLeast = some && 1 } = checkForm(fact);
  const named = readSet(deck, none ?? all ?? some);
  const among = none ? complement(deck, named) : named;
  const positions = at === undefined ? undefined : [at].flat();
  if (positions) checkPositions(work, pile, positions);
  if (atLeast !== undefined && !(Number.isInteger(atLeast) && atLeast >= 0)) {
    refuseFact('needs a whole number for atLeast');
  }
  const audience = readAudience(work, seats);

  const cards = positions?.map((position) => list[position]) ?? list;
  const fitting = cards.filter((card) => hasCard(deck, among, card));
  if (fitting.length < (atLeast ?? cards.length)) refusePile(pile, 'is not as table.tell says');
  // The order of the positions might depend on the cards, so it is not passed on.
  positions?.sort((a, b) => a - b);
  work.watcher.heard({ pile, among, positions, atLeast, audience });
}
