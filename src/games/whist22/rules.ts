// Whist 22: bid the tricks that you will take, and lose a point for each that you are out by.
// The numbers in the comments are those of docs/whist22.md.
import { removeCard } from '../../core/cards';
import type { CardIn, Position } from '../../core/infer';
import { checkFirstPlayer } from '../../core/options';
import type { Rules, Table } from '../../core/rules';
import { bySeat, highestSeats, nextSeat, seatsFrom } from '../../core/seats';
import { cardsOf, handSizeIn, isForbidden } from './facts';
import { JOKER_VALUES, type Whist22Schema } from './schema';

type State = Position<Whist22Schema>;
type Ops = Table<Whist22Schema>;

const TRICK = { zone: 'trick' } as const;
const BIDS_BY_HAND_SIZE = bySeat(10, (handSize) => bySeat(handSize + 1, (tricks) => tricks));

export const rules: Rules<Whist22Schema> = {
  settleOptions: checkFirstPlayer,

  initial: ({ players, firstPlayer, startingPoints }) => ({
    round: 0,
    handSize: 0,
    blind: false,
    dealer: (firstPlayer + players - 1) % players, // 2
    points: bySeat(players, () => startingPoints),
    eliminated: bySeat(players, () => false),
    bids: [],
    tricksWon: [],
    trick: [],
    completedTricks: [],
    scoreSheet: [],
  }),

  start: startRound,

  actions: {
    // 3
    bid: {
      phase: 'bidding',
      choices: { tricks: (state) => BIDS_BY_HAND_SIZE[state.handSize] },
      whyNot: ({ handSize }) => ({ code: 'bid-out-of-range', min: 0, max: handSize }),
      refuse: (state, { player, tricks }) =>
        isForbidden(state, player, tricks)
          ? { code: 'bid-forbidden', tricks, handSize: state.handSize }
          : undefined,
      apply(state, { player, tricks }, table) {
        state.bids[player] = tricks;
        table.emit({ type: 'bid', player, tricks });
        state.turn = nextInPlay(state, player);
        if (player === state.dealer) state.phase = 'playing';
      },
    },

    // 4
    play: {
      phase: 'playing',
      when: (state) => !state.blind,
      choices: { card: (state, player) => state.hands[player] },
      whyNot: (_, { card }) => ({ code: 'card-not-in-hand', card }),
      apply: (state, { player, card }, table) => playCard(state, player, card, table),
    },

    // 7
    playBlind: {
      phase: 'playing',
      when: (state) => state.blind,
      apply: (state, { player }, table) => playCard(state, player, state.hands[player][0], table),
    },

    // 5
    declareJoker: {
      phase: 'joker',
      choices: { value: () => JOKER_VALUES },
      apply(state, { player, value }, table) {
        state.trick[state.trick.length - 1] = { player, card: 'joker', value };
        state.phase = 'playing';
        table.emit({ type: 'jokerDeclared', player, value });
        continueTrick(state, table);
      },
    },
  },

  faceUp: ({ completedTricks, trick }) =>
    cardsOf([...completedTricks.flatMap(({ plays }) => plays), ...trick]),

  // 7
  sees: (state, player, { player: owner }) =>
    state.blind ? player !== owner && !state.eliminated[player] : player === owner,
};

// 1, 7 and 8
function startRound(state: State, table: Ops): void {
  const { players } = state.options;
  state.round += 1;
  state.handSize = handSizeIn(state.round, state.options);
  state.blind = state.handSize === 1;
  state.phase = 'bidding';
  state.turn = nextInPlay(state, state.dealer);
  state.bids = bySeat(players, () => null);
  state.tricksWon = bySeat(players, () => 0);
  state.completedTricks = [];
  table.shuffle();
  const { round, handSize, blind, dealer } = state;
  table.emit({ type: 'roundStarted', round, handSize, dealer, blind });
  table.deal(handSize, inPlayFrom(state, state.turn));
}

function playCard(state: State, player: number, card: CardIn<Whist22Schema>, table: Ops): void {
  removeCard(state.hands[player], card);
  state.trick.push({ player, card, value: card === 'joker' ? null : card });
  table.emit({ type: 'played', player, card, from: { zone: 'hand', player }, to: TRICK });
  if (card === 'joker') state.phase = 'joker';
  else continueTrick(state, table);
}

// 4
function continueTrick(state: State, table: Ops): void {
  const plays = state.trick;
  state.turn = nextInPlay(state, state.turn);
  if (state.turn !== plays[0].player) return;

  const winner = plays.reduce((best, play) =>
    (play.value ?? 0) > (best.value ?? 0) ? play : best,
  ).player;
  state.tricksWon[winner] += 1;
  state.completedTricks.push({ plays, winner });
  state.trick = [];
  state.turn = winner;
  const to = { zone: 'won', player: winner } as const;
  table.emit({ type: 'trickWon', player: winner, cards: cardsOf(plays), from: TRICK, to });
  if (state.completedTricks.length === state.handSize) scoreRound(state, table);
}

// 6 and 9
function scoreRound(state: State, table: Ops): void {
  const { round, handSize, bids, tricksWon } = state;
  const lost = bids.map((bid, player) => (bid === null ? 0 : Math.abs(bid - tricksWon[player])));
  const points = state.points.map((before, player) => before - lost[player]);
  state.points = points;
  state.scoreSheet = [...state.scoreSheet, { round, handSize, bids, tricksWon, lost, points }];
  table.emit({ type: 'scored', round, handSize, bids, tricksWon, lost, points });

  if (points.some((left) => left <= 0)) {
    const played = inPlayFrom(state, 0);
    const broke = played.filter((player) => points[player] <= 0);
    if (state.options.elimination) eliminate(state, broke, table);
    if (!state.options.elimination || played.length - broke.length <= 1) {
      table.end({ winners: highestSeats(points, played), scores: points, reason: 'out-of-points' });
      return;
    }
  }
  state.dealer = nextInPlay(state, state.dealer); // 2
  startRound(state, table);
}

function eliminate(state: State, players: readonly number[], table: Ops): void {
  for (const player of players) {
    state.eliminated = state.eliminated.with(player, true);
    table.emit({ type: 'eliminated', player });
  }
}

function nextInPlay(state: State, player: number): number {
  const next = nextSeat(player, state.options.players);
  return state.options.elimination && state.eliminated[next] ? nextInPlay(state, next) : next;
}

function inPlayFrom(state: State, first: number): number[] {
  const { players, elimination } = state.options;
  const seats = seatsFrom(first, players);
  return elimination ? seats.filter((player) => !state.eliminated[player]) : seats;
}
