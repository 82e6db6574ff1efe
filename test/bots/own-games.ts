// Games of other kinds than the gallery's, written as a user might, with `score` and no other hint.
import * as t from 'tapete';
import * as z from 'zod/mini';
import { range } from '../support/play';

const points = z.array(z.int());
const score = (state, player) => state.points[player];
const finish = ({ points }, table) =>
  table.end({ winners: t.highestSeats(points), scores: points, reason: 'done' });

/** Prizes are turned up one by one. Both make a sealed bid from 1 to 13, each once, and the higher takes it. */
export const goofspiel = t.defineGame({
  schema: {
    id: 'goofspiel',
    version: 1,
    cards: range(13, 1),
    players: { min: 2, max: 2 },
    phases: ['bidding'],
    endings: ['done'],
    piles: { prizes: { seenBy: 'all' } },
    fields: { points, left: z.array(points), hasBid: z.array(z.boolean()) },
    secrets: { bids: t.integerFrom(1, 13) },
    actions: { bid: { amount: t.integerFrom(1, 13) } },
  },
  rules: {
    initial: () => ({ points: [0, 0], left: [range(13, 1), range(13, 1)], hasBid: [false, false] }),
    start(state, table) {
      table.shuffle();
      table.move({ top: 1 }, state.stock, state.prizes);
    },
    activePlayers: ({ hasBid }) => [0, 1].filter((seat) => !hasBid[seat]),
    imagine: {
      bids: ({ left }, player, random) => (left[player].length ? random.pick(left[player]) : 1),
    },
    actions: {
      bid: {
        simultaneous: true,
        choices: { amount: ({ left }, player) => left[player] },
        apply(state, { player, amount }, table) {
          state.hasBid[player] = true;
          table.setSecret('bids', player, amount);
          if (state.hasBid.includes(false)) return;
          const bids = [...state.bids];
          const best = t.highestSeats(bids);
          if (best.length === 1) state.points[best[0]] += state.prizes.at(-1);
          state.hasBid = [false, false];
          for (const seat of [0, 1]) {
            table.revealSecret('bids', seat);
            state.left[seat] = state.left[seat].filter((other) => other !== bids[seat]);
            table.setSecret('bids', seat, null);
          }
          if (state.stock.length === 0) finish(state, table);
          else table.move({ top: 1 }, state.stock, state.prizes);
        },
      },
    },
  },
  hints: { score },
});

const DECK = t.standardDeck();
const card = z.literal(DECK);
const lowHeight = (card) => (t.rankOf(card) === 'A' ? 1 : t.heightOf(card));
export const pipsOf = (card) => Math.min(10, lowHeight(card));

/** Every three or four of a rank, and every run of three or more. */
export function meldsIn(hand) {
  const melds = [];
  for (const [at, first] of hand.entries()) {
    const set = hand.slice(at, at + 4).filter((other) => other[0] === first[0]);
    if (set.length >= 3) melds.push(set);
    const run = [first];
    for (;;) {
      const height = lowHeight(first) + run.length;
      const next = hand.find((other) => other[1] === first[1] && lowHeight(other) === height);
      if (!next) break;
      if (run.push(next) >= 3) melds.push([...run]);
    }
  }
  return melds;
}

/** Draw, meld if you like, and discard. When a hand or the stock is empty, cards in hand cost their pips. */
export const rummy = t.defineGame({
  schema: {
    id: 'rummy',
    version: 1,
    cards: DECK,
    players: { min: 2, max: 2 },
    phases: ['drawing', 'discarding'],
    endings: ['done'],
    piles: { discards: { seenBy: 'all' }, melded: { per: 'player', seenBy: 'all' } },
    fields: { points },
    actions: { draw: {}, take: {}, meld: { cards: z.array(card) }, discard: { card } },
  },
  rules: {
    initial: () => ({ points: [0, 0] }),
    start(state, table) {
      table.shuffle();
      table.deal(10);
      table.move({ top: 1 }, state.stock, state.discards);
    },
    actions: {
      draw: { phase: 'drawing', apply: (state, _, table) => pickUp(state, state.stock, table) },
      take: { phase: 'drawing', apply: (state, _, table) => pickUp(state, state.discards, table) },
      meld: {
        phase: 'discarding',
        choices: { cards: ({ hands }, player) => meldsIn(hands[player]) },
        apply(state, { player, cards }, table) {
          table.move(cards, state.hands[player], state.melded[player]);
          if (state.hands[player].length === 0) countHands(state, table);
        },
      },
      discard: {
        phase: 'discarding',
        choices: { card: ({ hands }, player) => hands[player] },
        apply(state, { player, card }, table) {
          state.phase = 'drawing';
          state.turn = 1 - player;
          table.move(card, state.hands[player], state.discards);
          const isOver = !state.hands[player].length || !state.stock.length || state.moves > 150;
          if (isOver) countHands(state, table);
        },
      },
    },
  },
  hints: { score },
});

function pickUp(state, pile, table) {
  state.phase = 'discarding';
  table.move({ top: 1 }, pile, state.hands[state.turn]);
}

function countHands(state, table) {
  state.points = state.hands.map((hand) => 0 - t.sum(hand, pipsOf));
  finish(state, table);
}

/** Twelve of twenty lots are sold in turn to the highest bidder. A lot scores its number, and a coin 1. */
export const auction = t.defineGame({
  schema: {
    id: 'open-auction',
    version: 1,
    cards: range(20, 1),
    players: { min: 3, max: 4 },
    phases: ['bidding'],
    endings: ['done'],
    piles: { lot: { seenBy: 'all' }, bought: { per: 'player', seenBy: 'all' } },
    fields: {
      points,
      coins: points,
      price: z.int(),
      leader: z.nullable(t.seatSchema),
      passed: z.array(z.boolean()),
    },
    actions: { pass: {}, bid: { amount: t.integerFrom(1, 20) } },
    events: { spoke: {} },
  },
  rules: {
    initial: ({ players }) => ({
      points: Array(players).fill(20),
      coins: Array(players).fill(20),
      price: 0,
      leader: null,
      passed: Array(players).fill(false),
    }),
    start(state, table) {
      table.shuffle();
      table.move({ top: 1 }, state.stock, state.lot);
    },
    actions: {
      pass: {
        apply(state, { player }, table) {
          state.passed[player] = true;
          moveOn(state, table);
        },
      },
      bid: {
        choices: { amount: ({ price, coins }, player) => t.range(price + 1, coins[player]) },
        apply(state, { player, amount }, table) {
          state.price = amount;
          state.leader = player;
          moveOn(state, table);
        },
      },
    },
  },
  hints: { score },
});

function moveOn(state, table) {
  const { leader, price, passed, lot, stock, options } = state;
  table.emit({ type: 'spoke' });
  const seats = t.seatsFrom(state.turn, options.players);
  const next = seats.find((seat) => !passed[seat] && seat !== leader);
  state.turn = next ?? stock.length % options.players;
  if (next !== undefined) return;
  if (leader !== null) {
    state.coins[leader] -= price;
    state.points[leader] += lot[0] - price;
  }
  table.moveAll(lot, leader === null ? state.hands[0] : state.bought[leader]);
  state.price = 0;
  state.leader = null;
  state.passed = passed.map(() => false);
  if (stock.length === 8) finish(state, table);
  else table.move({ top: 1 }, stock, lot);
}
