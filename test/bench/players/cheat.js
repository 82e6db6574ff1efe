// Tells the truth with all that it can, and otherwise lies with the one card that it will need last.
// It challenges a claim that it knows to be false or that would win the game, and now and then one
// that is barely possible, while the pile is small.
import { highest, ofType, RANKS, rankOf, whim } from './cards.js';

function doubts(view) {
  const { claim, hands, viewer, pile } = view;
  if (!claim || claim.player === viewer) return false;
  if (hands[claim.player].length === 0) return true;
  const elsewhere = [
    ...hands.filter((_, seat) => seat !== claim.player).flat(),
    ...pile.slice(0, -claim.count),
  ];
  const known = elsewhere.filter((card) => card !== null && rankOf(card) === claim.rank).length;
  if (known + claim.count > 4) return true;
  return known + claim.count === 4 && known > 0 && pile.length <= 6 && whim(view) < 0.5;
}

function lay({ viewer, hands, due }) {
  const hand = hands[viewer];
  const honest = hand.filter((card) => rankOf(card) === due);
  if (honest.length > 0) return honest;
  const turns = [...RANKS].map((_, turn) => RANKS[(RANKS.indexOf(due) + turn * hands.length) % 13]);
  return [highest(hand, (card) => turns.indexOf(rankOf(card)))];
}

export const cheatPlayer = {
  consider: (view) => (doubts(view) ? ofType(view, 'challenge')[0] : undefined),
  choose(view) {
    if (doubts(view)) return ofType(view, 'challenge')[0];
    return ofType(view, 'accept')[0] ?? { type: 'play', player: view.viewer, cards: lay(view) };
  },
};
