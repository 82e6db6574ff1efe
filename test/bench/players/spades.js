// Bids its honours, long spades and ruffs, and nil on a hand of low cards. It cashes its winners
// until the contract is made, covers a partner's nil, and otherwise ducks to keep clear of bags.
import { DECK, heightOf, highest, inSuit, lowest, rankOf, SUITS, suitOf, sum } from './cards.js';

const power = (card) => heightOf(card) + (suitOf(card) === 'S' ? 20 : 0);

function expectedTricks(hand) {
  const spades = inSuit(hand, 'S');
  const guarded = spades.filter(
    (card) => heightOf(card) >= 12 && spades.length > 14 - heightOf(card),
  );
  let tricks = Math.min(spades.length, guarded.length + Math.max(0, spades.length - 3));
  let spare = spades.length - tricks;
  for (const suit of ['C', 'D', 'H']) {
    const cards = inSuit(hand, suit);
    const has = (rank) => cards.some((card) => rankOf(card) === rank);
    if (has('A')) tricks += 1;
    if (has('K') && cards.length >= 2 && cards.length <= 5) tricks += 0.75;
    if (has('Q') && cards.length >= 3 && cards.length <= 4) tricks += 0.25;
    const ruffs = Math.min(spare, Math.max(0, 2.5 - cards.length));
    tricks += 0.7 * ruffs;
    spare -= ruffs;
  }
  return tricks;
}

function suitsNil(hand) {
  const isSafe = (suit) => {
    const heights = inSuit(hand, suit).map(heightOf);
    if (suit === 'S') return heights.length <= 3 && heights.every((height) => height <= 9);
    return heights.slice(0, 3).every((height, at) => height <= 6 + 2.5 * at);
  };
  return SUITS.every(isSafe);
}

function bid({ viewer, hands, bids, legalActions }) {
  const hand = hands[viewer];
  const nil = suitsNil(hand) && bids[(viewer + 2) % 4] !== 0;
  const wanted = nil ? 0 : Math.max(1, Math.round(expectedTricks(hand)));
  return lowest(legalActions, ({ tricks }) => Math.abs(tricks - wanted));
}

function pickCard(cards, { viewer, hands, trick, gone, bids, taken }) {
  const partner = (viewer + 2) % 4;
  const seen = new Set([...hands[viewer], ...trick, ...gone]);
  const isMaster = (card) =>
    inSuit(DECK, suitOf(card)).every(
      (other) => seen.has(other) || heightOf(other) <= heightOf(card),
    );
  const short = (seats) => sum(seats, (seat) => (bids[seat] ? bids[seat] - taken[seat] : 0));
  const left = hands[viewer].length;
  const rivalsNeed = short([(viewer + 1) % 4, (viewer + 3) % 4]);
  const covers = bids[partner] === 0 && taken[partner] === 0;
  const canSet = rivalsNeed > 0 && rivalsNeed >= left - 1;
  const isNil = bids[viewer] === 0 && taken[viewer] === 0;
  const wantsTricks = !isNil && (short([viewer, partner]) > 0 || covers || canSet);

  if (trick.length === 0) {
    if (!wantsTricks) return lowest(cards, power);
    const masters = cards.filter(isMaster);
    if (masters.length > 0) return lowest(masters, power);
    if (covers) return highest(cards, heightOf);
    return lowest(cards, (card) => power(card) + 2 * inSuit(cards, suitOf(card)).length);
  }

  const force = (card) => ([suitOf(trick[0]), 'S'].includes(suitOf(card)) ? power(card) : 0);
  const best = highest(trick, force);
  const winner = (viewer + 4 - trick.length + trick.indexOf(best)) % 4;
  const isLast = trick.length === 3;
  const winners = cards.filter((card) => force(card) > force(best));
  const losers = cards.filter((card) => !winners.includes(card));
  const nilIsWinning = winner !== partner && bids[winner] === 0 && taken[winner] === 0;
  if (!wantsTricks || nilIsWinning) {
    if (losers.length > 0) return highest(losers, power);
    return isLast && !isNil ? highest(cards, power) : lowest(cards, power);
  }
  const partnerHasIt = winner === partner && !covers && (isLast || isMaster(best));
  if (partnerHasIt || winners.length === 0) return lowest(cards, power);
  const ruffs = suitOf(winners[0]) !== suitOf(trick[0]);
  if (isLast || ruffs) return lowest(winners, power);
  const top = highest(winners, power);
  return isMaster(top) || covers || trick.length === 2 ? top : lowest(cards, power);
}

export const spadesPlayer = {
  choose(view) {
    const { phase, legalActions } = view;
    if (phase === 'bidding') return bid(view);
    const cards = legalActions.map(({ card }) => card);
    return legalActions[cards.indexOf(pickCard(cards, view))];
  },
};
