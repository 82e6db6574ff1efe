// Calls on a count of its trumps and aces, and goes alone only on a near-certain hand. It draws
// trumps for its own side, cashes aces, wins as cheaply as it can, and never overtakes its partner.
import { DECK, heightOf, highest, lowest, ofType, rankOf, suitOf, sum } from './cards.js';

const SAME_COLOUR = { C: 'S', D: 'H', H: 'D', S: 'C' };
const TRUMP_POINTS = { 9: 1.25, T: 1.25, Q: 1.5, K: 1.75, A: 2 };
const TO_CALL = 6.5;
const TO_GO_ALONE = 10;

const suitIn = (card, trump) => (card === `J${SAME_COLOUR[trump]}` ? trump : suitOf(card));

function power(card, trump) {
  if (suitIn(card, trump) !== trump) return heightOf(card);
  if (rankOf(card) !== 'J') return 20 + heightOf(card);
  return suitOf(card) === trump ? 41 : 40;
}

function points(card, trump) {
  if (suitIn(card, trump) !== trump) return rankOf(card) === 'A' ? 1.25 : 0;
  return TRUMP_POINTS[rankOf(card)] ?? (suitOf(card) === trump ? 3 : 2.5);
}

function weakest(cards, trump) {
  const length = (card) => cards.filter((it) => suitIn(it, trump) === suitIn(card, trump)).length;
  const makesVoid = (card) => length(card) === 1 && power(card, trump) < 14;
  return lowest(cards, (card) => power(card, trump) - (makesVoid(card) ? 4 : 0));
}

function strength({ viewer, hands, dealer, phase, turned }, trump) {
  let hand = hands[viewer];
  let bonus = 0;
  if (phase === 'ordering' && viewer === dealer) {
    const six = [...hand, turned[0]];
    const discard = weakest(six, trump);
    hand = six.filter((card) => card !== discard);
  } else if (phase === 'ordering') {
    bonus = (points(turned[0], trump) / 2) * (dealer % 2 === viewer % 2 ? 1 : -1);
  }
  const suits = new Set(hand.map((card) => suitIn(card, trump)));
  return sum(hand, (card) => points(card, trump)) + bonus + (4 - suits.size) / 2;
}

function bid(view) {
  const calls = ofType(view, 'call');
  const { trump } = highest(calls, (call) => strength(view, call.trump));
  const worth = strength(view, trump);
  const [pass] = ofType(view, 'pass');
  if (pass && worth < TO_CALL) return pass;
  return calls.find((call) => call.trump === trump && call.alone === worth >= TO_GO_ALONE);
}

function lead(cards, { viewer, call, gone }) {
  const { trump } = call;
  const out = DECK.filter((it) => heightOf(it) >= 9 && !gone.includes(it) && !cards.includes(it));
  const isMaster = (card) =>
    !out.some(
      (it) => suitIn(it, trump) === suitIn(card, trump) && power(it, trump) > power(card, trump),
    );
  const trumps = cards.filter((card) => suitIn(card, trump) === trump);
  const plain = cards.filter((card) => !trumps.includes(card));
  const areOut = out.some((card) => suitIn(card, trump) === trump);
  if (call.player % 2 === viewer % 2 && trumps.length > 0 && areOut) {
    const top = highest(trumps, (card) => power(card, trump));
    if (isMaster(top) || (call.player !== viewer && gone.length === 0)) return top;
    if (trumps.length >= 3) return lowest(trumps, (card) => power(card, trump));
  }
  if (plain.length === 0) return highest(trumps, (card) => power(card, trump));
  return plain.find(isMaster) ?? weakest(plain, trump);
}

function follow(cards, { viewer, call, trick }) {
  const { trump } = call;
  const led = suitIn(trick[0], trump);
  const force = (card) => ([led, trump].includes(suitIn(card, trump)) ? power(card, trump) : 0);
  const sitting = call.alone ? (call.player + 2) % 4 : undefined;
  const before = [1, 2, 3].map((step) => (viewer + step) % 4).filter((seat) => seat !== sitting);
  const best = highest(trick, force);
  const winner = before.slice(-trick.length)[trick.indexOf(best)];
  const isLast = trick.length === before.length;
  const winners = cards.filter((card) => force(card) > force(best));
  const partnerHasIt = winner % 2 === viewer % 2 && (isLast || force(best) >= 13);
  if (partnerHasIt || winners.length === 0) return weakest(cards, trump);
  const followsPlain = led !== trump && suitIn(winners[0], trump) === led;
  return followsPlain && !isLast ? highest(winners, force) : lowest(winners, force);
}

export const euchrePlayer = {
  choose(view) {
    const { phase, legalActions, call, trick } = view;
    if (phase === 'ordering' || phase === 'naming') return bid(view);
    const cards = legalActions.map(({ card }) => card);
    const play = (card) => legalActions[cards.indexOf(card)];
    if (phase === 'discarding') return play(weakest(cards, call.trump));
    return play(trick.length === 0 ? lead(cards, view) : follow(cards, view));
  },
};
