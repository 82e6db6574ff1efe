// The games of record-own-games.js after the changelog's upgrade steps. Each keeps its `version`.
import * as t from 'tapete';
import * as z from 'zod/mini';
import { range } from './play';

const cards = range(12, 1);
const card = z.literal(cards);
const player = t.seatSchema;

/** Its list of played cards has become a pile of the same name. */
export const highCard = t.defineGame({
  schema: {
    id: 'high-card',
    version: 1,
    cards,
    players: { min: 2, max: 4 },
    phases: ['playing'],
    endings: ['most-tricks'],
    piles: { played: { seenBy: 'all' } },
    fields: { tricks: z.array(z.int()) },
    actions: { play: { card } },
    events: { played: { player, card }, trickWon: { player } },
  },
  rules: {
    initial: ({ players }) => ({ tricks: t.bySeat(players, () => 0) }),
    start(_, table) {
      table.shuffle();
      table.deal(3);
    },
    actions: {
      play: {
        choices: { card: (state, player) => state.hands[player] },
        apply(state, { player, card }, table) {
          const { players } = state.options;
          table.move(card, state.hands[player], state.played, { type: 'played', player });
          state.turn = t.nextSeat(player, players);
          if (state.turn !== 0) return;
          const [winner] = t.highestSeats(state.played.slice(-players));
          state.tricks[winner] += 1;
          table.emit({ type: 'trickWon', player: winner });
          if (state.hands[0].length > 0) return;
          const scores = state.tricks;
          table.end({ winners: t.highestSeats(scores), scores, reason: 'most-tricks' });
        },
      },
    },
  },
});

/** `known` has become a reveal, and `shuffle(cards)` a move and a shuffle of the stock. */
export const recycle = t.defineGame({
  schema: {
    id: 'recycle',
    version: 1,
    cards,
    players: { min: 2, max: 2 },
    phases: ['playing'],
    endings: ['time'],
    piles: { kitty: {}, discards: { seenBy: 'all' } },
    actions: { discard: { card }, peek: {} },
    events: { discarded: { player, card } },
  },
  rules: {
    start(state, table) {
      table.shuffle();
      table.deal(3);
      for (const _ of range(2)) table.move({ top: 1 }, state.stock, state.kitty);
    },
    actions: {
      discard: {
        choices: { card: (state, player) => state.hands[player] },
        apply(state, { player, card }, table) {
          table.move(card, state.hands[player], state.discards, { type: 'discarded', player });
          if (state.stock.length === 1) {
            table.moveAll(state.discards, state.stock);
            table.shuffle(state.stock);
          }
          table.draw(player);
          state.turn = 1 - player;
          if (state.moves < 30) return;
          const scores = state.hands.map((hand) => hand.at(-1));
          table.end({ winners: t.highestSeats(scores), scores, reason: 'time' });
        },
      },
      peek: {
        apply(state, { player }, table) {
          state.turn = 1 - player;
          table.reveal({ at: player }, state.kitty, [player]);
        },
      },
    },
  },
});

const SEATS = range(4);
const standard = z.literal(t.standardDeck());
const plays = z.array(z.strictObject({ player, card: standard }));
const isHeart = (card) => t.suitOf(card) === 'H';
const pointsOf = (card) => (card === 'QS' ? 13 : Number(isHeart(card)));
const passDistance = ({ round }) => [1, 3, 2, 0][(round - 1) % 4];

/** Its fields still record the plays, and the cards themselves lie in one new sorted pile. */
export const hearts = t.defineGame({
  schema: {
    id: 'hearts',
    version: 1,
    cards: t.standardDeck(),
    players: { min: 4, max: 4 },
    options: { limit: z._default(t.integerFrom(1, 1000), 100) },
    phases: ['passing', 'playing'],
    endings: ['limit'],
    piles: { passing: { per: 'player' }, played: { seenBy: 'all', sorted: true } },
    fields: {
      round: z.int(),
      trick: plays,
      tricks: z.array(plays),
      taken: z.array(z.int()),
      points: z.array(z.int()),
    },
    actions: { pass: { cards: t.cardsSchema(standard, 3) }, play: { card: standard } },
    errors: { forbidden: () => 'That card cannot be played now.' },
  },
  rules: {
    initial: () => ({ round: 0, trick: [], tricks: [], taken: [], points: [0, 0, 0, 0] }),
    start: startRound,
    activePlayers: ({ phase, passing, turn }) =>
      phase === 'passing' ? SEATS.filter((seat) => passing[seat].length === 0) : [turn],
    actions: {
      pass: {
        phase: 'passing',
        simultaneous: true,
        unordered: true,
        choices: { cards: (state, player) => t.combinations(state.hands[player], 3) },
        apply(state, { player, cards }, table) {
          const { hands, passing } = state;
          table.move(cards, hands[player], passing[player]);
          if (passing.some(({ length }) => length === 0)) return;
          for (const seat of SEATS) {
            table.moveAll(passing[seat], hands[(seat + passDistance(state)) % 4]);
          }
          startPlay(state, table);
        },
      },
      play: {
        phase: 'playing',
        choices: { card: (state, player) => state.hands[player] },
        refuse: (state, { player, card }) =>
          isForbidden(state, state.hands[player], card) ? { code: 'forbidden' } : undefined,
        apply(state, { player, card }, table) {
          state.trick.push({ player, card });
          table.move(card, state.hands[player], state.played);
          state.turn = t.nextSeat(player, 4);
          if (state.trick.length === 4) takeTrick(state, table);
        },
      },
    },
  },
});

function isForbidden({ trick, tricks }, hand, card) {
  const first = tricks.length === 0;
  if (trick.length === 0) {
    const broken = tricks.flat().some((play) => isHeart(play.card));
    return first ? card !== '2C' : isHeart(card) && !broken && !hand.every(isHeart);
  }
  const follows = (held) => t.suitOf(held) === t.suitOf(trick[0].card);
  if (follows(card)) return false;
  return hand.some(follows) || (first && pointsOf(card) > 0 && !hand.every(pointsOf));
}

function startRound(state, table) {
  Object.assign(state, {
    round: state.round + 1,
    phase: 'passing',
    tricks: [],
    taken: [0, 0, 0, 0],
  });
  table.shuffle();
  table.deal(13, SEATS);
  if (passDistance(state) === 0) startPlay(state, table);
}

function startPlay(state, table) {
  state.phase = 'playing';
  state.turn = state.hands.findIndex((hand) => hand.includes('2C'));
  table.reveal('2C', state.hands[state.turn]);
}

function takeTrick(state, table) {
  const { trick } = state;
  const height = ({ card }) => (t.suitOf(card) === t.suitOf(trick[0].card) ? t.heightOf(card) : -1);
  const { player } = trick[t.highestSeats(trick.map(height))[0]];
  for (const { card } of trick) state.taken[player] += pointsOf(card);
  state.tricks.push(trick);
  Object.assign(state, { trick: [], turn: player });
  if (state.tricks.length < 13) return;
  const added = state.taken.map((taken) => (state.taken.includes(26) ? 26 - taken : taken));
  state.points = state.points.map((points, seat) => points + added[seat]);
  if (Math.max(...state.points) < state.options.limit) startRound(state, table);
  else table.end({ winners: t.lowestSeats(state.points), scores: state.points, reason: 'limit' });
}
