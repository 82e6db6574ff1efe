// Asks for what it knows that someone holds. Otherwise it asks for the rank that it has most of,
// from whoever has most cards that could be one, and never from someone who is known to lack it.
import { highest, rankOf, whim } from './cards.js';

function chanceOf({ hands, toldFacts = [] }, { target, rank }) {
  const hand = hands[target];
  const facts = toldFacts.filter(({ place }) => place.zone === 'hand' && place.player === target);
  const hasRank = (card) => card !== null && rankOf(card) === rank;
  if (hand.some(hasRank) || facts.some(({ among }) => among.every(hasRank))) return 1;
  const ruledOut = facts.filter(({ among }) => !among.some(hasRank)).map(({ atLeast }) => atLeast);
  const hidden = hand.filter((card) => card === null).length;
  return Math.min(hidden, hand.length - Math.max(0, ...ruledOut)) / 52;
}

export const goFishPlayer = {
  choose(view) {
    const { viewer, hands, legalActions } = view;
    const held = (rank) => hands[viewer].filter((card) => rankOf(card) === rank).length;
    // Equal questions take turns.
    const first = Math.floor(whim(view) * legalActions.length);
    const asks = [...legalActions.slice(first), ...legalActions.slice(0, first)];
    return highest(asks, (ask) => chanceOf(view, ask) * (1 + held(ask.rank)));
  },
};
