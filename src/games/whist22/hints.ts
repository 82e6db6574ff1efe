// Advice for the search bot. Nothing here is a rule.
import { bySeat, type Hints, sum, winShare } from '../../built-in';
import { isForbidden, type State } from './facts';
import type { Card, Whist22Schema } from './schema';

const TOP = 22;
const JOKER_WORTH = 0.6;
/** By number of rivals, then by card: the chance that none of them lays a higher one. */
const WIN_CHANCE = bySeat(7, (rivals) => bySeat(TOP, (card) => power((card - 0.5) / 21, rivals)));
/** How far, in tricks, a bid typically strays from what the hand is worth. */
const BID_SPREAD = 0.5;
const BLIND_SPREAD = 0.06;
/** Even a bid that makes no sense is made now and then. */
const ODD_BID = 0.03;

export const hints: Hints<Whist22Schema> = {
  horizon: (state, root) => state.round > root.round,

  // The chance to win, judged by the points: a lead counts for more the nearer the end is.
  reward({ result, points }, player) {
    if (result) return winShare(result, player);
    if (points[player] <= 0) return 0;
    let fewest = points[player];
    for (const left of points) if (left > 0 && left < fewest) fewest = left;
    const spread = 1 + Math.sqrt(fewest) / 2;
    return 1 / sum(points, (left) => (left > 0 ? exp((left - points[player]) / spread) : 0));
  },

  policy(state, player, random) {
    const { phase } = state;
    if (phase === 'bidding') return { type: 'bid', player, tricks: sensibleBid(state, player) };
    const wanted = (state.bids[player] ?? 0) - state.tricksWon[player];
    if (phase === 'joker') return { type: 'declareJoker', player, value: wanted > 0 ? TOP : 0 };
    if (state.blind) return { type: 'playBlind', player };
    const hand = state.hands[player];
    if (hand.length === 1) return { type: 'play', player, card: hand[0] };
    // Opponents differ, so playouts mix two styles.
    const style = random.below(3) === 0 ? greedyCard : plannedCard;
    return { type: 'play', player, card: style(state, hand, wanted) };
  },

  likelihood: (state, viewer) =>
    state.bids.reduce((likelihood: number, bid, player) => {
      if (bid === null || player === viewer) return likelihood;
      return likelihood * Math.max(ODD_BID, chanceOfBid(state, bid, worth(state, player)));
    }, 1),
};

// Math.exp and ** differ between engines in their last digits, and a seeded bot must not.
function power(base: number, exponent: number): number {
  return exponent === 0 ? 1 : base * power(base, exponent - 1);
}

function exp(x: number): number {
  let value = 1 + Math.abs(x) / 256;
  for (let squarings = 0; squarings < 8; squarings++) value *= value;
  return x < 0 ? 1 / value : value;
}

function rivalsOf({ options, eliminated }: State): number {
  return (options.elimination ? eliminated.filter((out) => !out).length : options.players) - 1;
}

/** The tricks that a player could expect when they bid, from the cards that they then saw. */
function worth(state: State, player: number): number {
  const chances = WIN_CHANCE[rivalsOf(state)];
  let tricks = 0;
  let highestSeen = 0;
  function count(card: Card, owner: number): void {
    if (owner === player) tricks += card === 'joker' ? JOKER_WORTH : chances[card];
    else if (card !== 'joker') highestSeen = Math.max(highestSeen, card);
  }
  for (let owner = 0; owner < state.hands.length; owner++) {
    if (owner === player || state.blind) for (const card of state.hands[owner]) count(card, owner);
  }
  for (const play of state.trick) count(play.card, play.player);
  for (const { plays } of state.completedTricks) for (const it of plays) count(it.card, it.player);
  return state.blind ? (TOP - highestSeen) / (TOP - rivalsOf(state)) : tricks;
}

function chanceOfBid(state: State, bid: number, tricks: number): number {
  // A blind bid is a plain call on the odds, and so tells much about the cards that its maker saw.
  if (state.blind) return 1 / (1 + exp((Math.abs(bid - tricks) - 0.5) / BLIND_SPREAD));
  return exp(-power((bid - tricks) / BID_SPREAD, 2) / 2);
}

function sensibleBid(state: State, player: number): number {
  const tricks = worth(state, player);
  const bid = Math.min(state.handSize, Math.round(tricks));
  if (!isForbidden(state, player, bid)) return bid;
  return bid === 0 || (tricks > bid && bid < state.handSize) ? bid + 1 : bid - 1;
}

/** The card that leaves the tricks expected nearest to those wanted, with the least doubt. */
function plannedCard(state: State, hand: readonly Card[], wanted: number): Card {
  const numbers = countNumbers(hand);
  const rivals = rivalsOf(state);
  const later = WIN_CHANCE[rivals];
  const now = WIN_CHANCE[rivals - state.trick.length];
  const toBeat = valueToBeat(state);
  let expected = (hand.length - numbers) / 2;
  for (let index = 0; index < numbers; index++) expected += later[hand[index] as number];

  let choice = hand[0];
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < numbers; index++) {
    const card = hand[index] as number;
    const wins = card > toBeat ? now[card] : 0;
    const miss = expected - later[card] + wins - wanted;
    const error = miss * miss + wins * (1 - wins) - later[card] * (1 - later[card]);
    if (error < least) {
      least = error;
      choice = hand[index];
    }
  }
  return choice;
}

/** Wins while tricks are wanted, and ducks as high as it can once they are not. */
function greedyCard(state: State, hand: readonly Card[], wanted: number): Card {
  const numbers = countNumbers(hand);
  const toBeat = valueToBeat(state);
  const last = state.trick.length === rivalsOf(state);
  let losers = 0;
  while (losers < numbers && (hand[losers] as number) < toBeat) losers++;

  if (wanted <= 0) return hand[losers > 0 ? losers - 1 : last ? numbers - 1 : 0];
  if (losers === numbers) return hand[Math.max(0, Math.min(numbers, hand.length - wanted) - 1)];
  return hand[last && wanted > 1 ? losers : numbers - 1];
}

/** The cards before the joker, which sorts last and is always saved for last. */
function countNumbers(hand: readonly Card[]): number {
  return typeof hand[hand.length - 1] === 'number' ? hand.length : hand.length - 1;
}

function valueToBeat({ trick }: State): number {
  return trick.reduce((best, { value }) => Math.max(best, value ?? 0), 0);
}
