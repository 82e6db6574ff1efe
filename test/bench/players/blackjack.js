// Plays basic strategy and never insures. It bets a tenth of its chips until it is ahead of the house
// and of everyone else, then as little as it can. In the last round it bets what it takes to lead.
import { heightOf, lowest, ofType, rankOf, sum } from './cards.js';

const worth = (card) => (rankOf(card) === 'A' ? 1 : Math.min(10, heightOf(card)));

function splits(pair, up) {
  if (pair === 1 || pair === 8) return true;
  if (pair === 9) return up <= 9 && up !== 7;
  if (pair === 4) return up === 5 || up === 6;
  return [2, 3, 6, 7].includes(pair) && up <= (pair === 6 ? 6 : 7);
}

/** The actions to take, the best first. `up` is the house's card, with 11 for an ace. */
function strategy(cards, up) {
  const low = sum(cards, worth);
  const isSoft = low <= 11 && cards.some((card) => worth(card) === 1);
  if (isSoft) {
    const total = low + 10;
    const doubles = total <= 18 && up <= 6 && up >= (total >= 17 ? 3 : total >= 15 ? 4 : 5);
    const otherwise = total >= 19 || (total === 18 && up <= 8) ? 'stand' : 'hit';
    return doubles ? ['double', otherwise] : [otherwise];
  }
  const doubles =
    (low === 11 && up <= 10) || (low === 10 && up <= 9) || (low === 9 && up >= 3 && up <= 6);
  if (doubles) return ['double', 'hit'];
  return [low >= 17 || (up <= 6 && low >= (up >= 4 ? 12 : 13)) ? 'stand' : 'hit'];
}

function bet({ viewer, chips, bets, round, options, legalActions }) {
  const wealth = chips.map((own, seat) => own + sum(bets[seat]));
  const toBeat = Math.max(options.chips, ...wealth.filter((_, seat) => seat !== viewer));
  const needed = toBeat + 1 - chips[viewer];
  const wanted = needed <= 0 ? 1 : round === options.rounds ? needed : chips[viewer] / 10;
  return lowest(legalActions, ({ amount }) => Math.abs(amount - wanted));
}

export const blackjackPlayer = {
  choose(view) {
    const { phase, viewer, boxes, queue, house } = view;
    if (phase === 'betting') return bet(view);
    if (phase === 'insuring') return ofType(view, 'decline')[0];
    const cards = boxes[viewer][queue[0].box];
    const up = worth(house[0]) === 1 ? 11 : worth(house[0]);
    const types = [
      ...(splits(worth(cards[0]), up) ? ['split'] : []),
      ...strategy(cards, up),
      'stand',
    ];
    return types.flatMap((type) => ofType(view, type))[0];
  },
};
