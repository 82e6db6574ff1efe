// Puts what has been told of cards into a few words, such as "red, not 1" or "no hearts".
import type { BaseView, Card, DefinedGame, Schema, ToldFact } from 'tapete';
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

/** A clue with more values than this would cover its card, and be of no help. */
const MAX_VALUES = 8;

/** The one deck that has all these cards, or else every card. Which deck it is, is no clue. */
function deckWith({ game, description }: Kit, among: readonly Card[]): readonly Card[] {
  const { piles = {} } = (game as unknown as DefinedGame<Schema>).definition.schema;
  const others = Object.values(piles).flatMap(({ deck }) => (deck ? [deck] : []));
  if (others.length === 0) return description.cards;
  const stock = description.cards.filter((card) => !others.some((deck) => deck.includes(card)));
  const hasAll = (deck: readonly Card[]) => among.every((card) => deck.includes(card));
  return [...others, stock].find(hasAll) ?? description.cards;
}

/** The clues that a card is one of these. A trait that follows from the others is left unsaid. */
export function cluesTo(kit: Kit, among: readonly Card[]): Clue[] {
  const { traits } = kit;
  let left = [...new Set(deckWith(kit, among))];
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
    const values = denied ? ruledOut : possible;
    return values.length > MAX_VALUES ? [] : { values, denied };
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
