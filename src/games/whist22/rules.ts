// Whist 22: bid the tricks that you will take, and lose a point for each that you are out by.
// The numbers in the comments are those of docs/whist22.md.
import {
  bySeat,
  checkFirstPlayer,
  highestSeats,
  nextSeat,
  type Rules,
  range,
  seatsFrom,
  type Table,
} from '../../built-in';
import { handSizeIn, isForbidden, type State } from './facts';
import { type Card, JOKER_VALUES, type Whist22Schema } from './schema';

type GameTable = Table<Whist22Schema>;

export const rules: Rules<Whist22Schema> = {
  settleOptions: checkFirstPlayer,

  initial: ({ players, firstPlayer, startingPoints }) => ({
    round: 0,
    handSize: 0,
    blind: false,
    dealer: (firstPlayer + players - 1) % players, // 2: the seat before the first player's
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
    // 3: each bids from 0 to the hand size, the dealer last.
    bid: {
      phase: 'bidding',
      choices: { tricks: (state) => range(0, state.handSize) },
      otherwise: { tricks: 'bid-out-of-range' },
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

    // 4: any card may be played.
    play: {
      phase: 'playing',
      when: (state) => !state.blind,
      choices: { card: (state, player) => state.hands[player] },
      apply: (state, { player, card }, table) => playCard(state, player, card, table),
    },

    // 7: in the one-card round, nobody knows the card that they play.
    playBlind: {
      phase: 'playing',
      when: (state) => state.blind,
      apply: (state, { player }, table) => playCard(state, player, state.hands[player][0], table),
    },

    // 5: the joker is worth 0 or 22, as its player says.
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

  // 7: in the one-card round, each player sees every hand but their own.
  sees: (state, player, { player: owner }) =>
    state.blind ? player !== owner && !state.eliminated[player] : player === owner,

  isOut: (state, player) => state.eliminated[player],

  conceded: (state) => ({ scores: state.points }),
};

// 1: each round has a fresh shuffle of all the cards.
function startRound(state: State, table: GameTable): void {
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

function playCard(state: State, player: number, card: Card, table: GameTable): void {
  state.trick.push({ player, card, value: card === 'joker' ? null : card });
  table.move(card, state.hands[player], state.laid, { type: 'played', player });
  if (card === 'joker') state.phase = 'joker';
  else continueTrick(state, table);
}

// 4: the highest card takes the trick, and leads the next.
function continueTrick(state: State, table: GameTable): void {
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
  table.moveAll(state.laid, state.won[winner], { type: 'trickWon', player: winner });
  if (state.completedTricks.length === state.handSize) scoreRound(state, table);
}

// 6 and 9: a point is lost for each trick over or under, until someone has none.
function scoreRound(state: State, table: GameTable): void {
  const { round, handSize, bids, tricksWon } = state;
  const lost = bids.map((bid, player) => (bid === null ? 0 : Math.abs(bid - tricksWon[player])));
  const points = state.points.map((before, player) => before - lost[player]);
  state.points = points;
  state.scoreSheet.push({ round, handSize, bids, tricksWon, lost, points });
  table.emit({ type: 'scored', round, handSize, bids, tricksWon, lost, points });

  if (points.some((left) => left <= 0)) {
    const played = inPlayFrom(state, 0);
    const broke = played.filter((player) => points[player] <= 0);
    for (const player of state.options.elimination ? broke : []) {
      state.eliminated[player] = true;
      table.emit({ type: 'eliminated', player });
    }
    if (!state.options.elimination || played.length - broke.length <= 1) {
      table.end({ winners: highestSeats(points, played), scores: points, reason: 'out-of-points' });
      return;
    }
  }
  state.dealer = nextInPlay(state, state.dealer); // 2: the deal moves clockwise
  startRound(state, table);
}

function nextInPlay(state: State, player: number): number {
  const next = nextSeat(player, state.options.players);
  return state.eliminated[next] ? nextInPlay(state, next) : next;
}

function inPlayFrom(state: State, first: number): number[] {
  return seatsFrom(first, state.options.players).filter((player) => !state.eliminated[player]);
}
