// Passes its dangerous cards, ducks as high as it can, smokes out the queen, and dumps points when
// it is void. It counts the cards that have gone. It never tries to shoot the moon.
import { DECK, heightOf, highest, inSuit, lowest, suitOf, sum } from './cards.js';

const HIGH_SPADES = ['QS', 'KS', 'AS'];
const cost = (card) => (card === 'QS' ? 13 : suitOf(card) === 'H' ? 1 : 0);

function danger(card, hand) {
  const length = inSuit(hand, suitOf(card)).length;
  if (suitOf(card) === 'S') return HIGH_SPADES.includes(card) && length < 5 ? 30 : 0;
  return heightOf(card) + (suitOf(card) === 'H' ? 2 : 0) + (length <= 3 ? 4 - length : 0);
}

function lead(cards, hand, out) {
  const mayFlush = out.includes('QS') && !hand.some((card) => HIGH_SPADES.includes(card));
  const spades = inSuit(cards, 'S');
  if (mayFlush && spades.length > 0) return highest(spades, heightOf);
  return lowest(cards, (card) => {
    const rivals = inSuit(out, suitOf(card));
    const below = rivals.filter((other) => heightOf(other) < heightOf(card)).length;
    const risksQueen = HIGH_SPADES.includes(card) && (card === 'QS' || out.includes('QS'));
    const chanceToWin = rivals.length > 0 ? below / rivals.length : 1.5;
    return chanceToWin + (risksQueen ? 2 : 0) + inSuit(hand, suitOf(card)).length / 50;
  });
}

function follow(cards, hand, trick, out) {
  const best = Math.max(...inSuit(trick, suitOf(trick[0])).map(heightOf));
  const ducks = cards.filter((card) => heightOf(card) < best);
  if (ducks.includes('QS')) return 'QS';
  const others = cards.length > 1 ? cards.filter((card) => card !== 'QS') : cards;
  const isLast = trick.length === 3;
  const isFree = hand.length === 13 || (isLast && sum(trick, cost) === 0);
  if (isFree && suitOf(trick[0]) !== 'H') return highest(others, heightOf);
  if (ducks.length > 0) return highest(ducks, heightOf);
  const isEarly = inSuit(out, suitOf(trick[0])).length >= 8 && 'CD'.includes(suitOf(trick[0]));
  return isLast || isEarly ? highest(others, heightOf) : lowest(others, heightOf);
}

function discard(cards, hand, out) {
  return highest(cards, (card) => {
    if (card === 'QS') return 100;
    if (HIGH_SPADES.includes(card) && out.includes('QS')) return 50;
    return heightOf(card) + (suitOf(card) === 'H' ? 3 : 0) - inSuit(hand, suitOf(card)).length / 2;
  });
}

export const heartsPlayer = {
  choose({ viewer, hands, trick, won, phase, legalActions }) {
    const hand = hands[viewer];
    if (phase === 'passing') {
      return highest(legalActions, ({ cards }) => sum(cards, (card) => danger(card, hand)));
    }
    const cards = legalActions.map(({ card }) => card);
    const seen = new Set([...hand, ...trick, ...won.flat()]);
    const out = DECK.filter((card) => !seen.has(card));
    const play = (card) => legalActions[cards.indexOf(card)];
    if (trick.length === 0) return play(lead(cards, hand, out));
    const follows = suitOf(cards[0]) === suitOf(trick[0]);
    return play(follows ? follow(cards, hand, trick, out) : discard(cards, hand, out));
  },
};
