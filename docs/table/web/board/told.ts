// Puts what has been told of cards into a few words, such as "red, not 1" or "no hearts".
import type { BaseView, Card, ToldFact } from 'tapete';
import type { Kit } from '../games/kit';
import { keyOf } from '../table/places';
import type { ViewedPile } from './piles';

export type Value = string | number;

/** What is known of one trait: that it is one of these values, or that it is none of them. */
export interface Clue {
  readonly values: readonly Value[];
  readonly denied: boolean;
}

const factsOn = ({ toldFacts = [] }: BaseView, { key }: ViewedPile): ToldFact[] =>
  toldFacts.filter(({ place }) => keyOf(place) === key);

/** The clues that a card is one of these. A trait that follows from the others is left unsaid. */
function cluesTo({ description, traits }: Kit, among: readonly Card[]): Clue[] {
  let left = [...new Set(description.cards)];
  const names = [...new Set(left.flatMap((card) => Object.keys(traits(card))))];
  return names.flatMap((name) => {
    const valuesOf = (cards: readonly Card[]) =>
      [...new Set(cards.map((card) => traits(card)[name]))].filter((it) => it !== undefined);
    const possible = valuesOf(among);
    const ruledOut = valuesOf(left).filter((value) => !possible.includes(value));
    left = left.filter((card) => !ruledOut.includes(traits(card)[name]));
    if (ruledOut.length === 0) return [];
    const denied =
      (possible.length > 1 && ruledOut.length <= possible.length) || possible.length === 0;
    return { values: denied ? ruledOut : possible, denied };
  });
}

/** What has been told of the card at one position, whether or not the viewer sees it. */
export function cluesAt(kit: Kit, view: BaseView, pile: ViewedPile, position: number): Clue[] {
  const facts = factsOn(view, pile).filter(({ positions }) => positions?.includes(position));
  if (facts.length === 0) return [];
  const fitting = kit.description.cards.filter((card) =>
    facts.every(({ among }) => among.includes(card)),
  );
  return cluesTo(kit, fitting);
}

/** What has been told of a pile as a whole: what it lacks, and what it has besides its known cards. */
export function cluesOn(kit: Kit, view: BaseView, pile: ViewedPile) {
  const hidden = pile.cards.filter((card) => card === null).length;
  const unmet = ({ among, atLeast }: ToldFact) =>
    atLeast - pile.cards.filter((card) => card !== null && among.includes(card)).length;
  const facts = factsOn(view, pile).filter((fact) => !fact.positions && unmet(fact) > 0);
  const ofAll = facts.filter((fact) => unmet(fact) === hidden);
  const fitting = kit.description.cards.filter((card) =>
    ofAll.every(({ among }) => among.includes(card)),
  );
  const some = facts
    .filter((fact) => !ofAll.includes(fact))
    .map((fact) => ({ count: unmet(fact), clues: cluesTo(kit, fact.among) }))
    // "Some cards are not hearts" is true of most hands, and only clutters the seat.
    .filter(({ clues }) => clues.some(({ values, denied }) => !denied && values.length === 1));
  return { all: cluesTo(kit, fitting), some };
}
