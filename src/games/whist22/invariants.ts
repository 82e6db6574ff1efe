import { bySeat, highestSeats, type Invariants, isEqual, seatsFrom, sum } from '../../built-in';
import { handSizeIn, type State } from './facts';
import { pilesOf } from './migrations';
import { JOKER_VALUES, type Whist22Schema } from './schema';

/** Those who were dealt into this round, clockwise from `first`. */
function dealtIn({ options, eliminated, bids, phase }: State, first: number): number[] {
  return seatsFrom(first, options.players).filter((player) =>
    phase === 'over' ? bids[player] !== null : !eliminated[player],
  );
}

function biddingOrder(state: State): number[] {
  return dealtIn(state, (state.dealer + 1) % state.options.players);
}

export const invariants: Invariants<Whist22Schema> = {
  'the cards on the table are those played': (state) =>
    isEqual({ laid: state.laid, won: state.won }, pilesOf(state)),

  'each player has points, a bid and a count of tricks': (state) =>
    [state.points, state.eliminated, state.bids, state.tricksWon].every(
      ({ length }) => length === state.options.players,
    ),

  'the round follows the score sheet': ({ round, scoreSheet, phase, handSize, blind, options }) =>
    round >= 1 &&
    round === scoreSheet.length + (phase === 'over' ? 0 : 1) &&
    handSize === handSizeIn(round, options) &&
    blind === (handSize === 1),

  'the points follow the score sheet': ({ points, scoreSheet, options }) => {
    let left = bySeat(options.players, () => options.startingPoints);
    for (const [index, line] of scoreSheet.entries()) {
      const { bids, tricksWon, lost } = line;
      left = left.map((before, player) => before - lost[player]);
      const missed = tricksWon.map((won, player) => Math.abs((bids[player] ?? 0) - won));
      if (line.round !== index + 1 || !isEqual([lost, left], [missed, line.points])) return false;
    }
    return isEqual(left, points);
  },

  'only players without points are out': ({ points, eliminated, options, phase }) =>
    points.every((left, player) =>
      options.elimination
        ? eliminated[player] === left <= 0
        : !eliminated[player] && (left > 0 || phase === 'over'),
    ),

  'bids are made in turn, the dealer last': (state) => {
    const order = biddingOrder(state);
    const made = state.phase === 'bidding' ? order.indexOf(state.turn) : order.length;
    const bidders = order.slice(0, made);
    return (
      order.length > 1 &&
      made >= 0 &&
      order.at(-1) === state.dealer &&
      state.bids.every((bid, player) => bidders.includes(player) === (bid !== null)) &&
      state.bids.every((bid) => (bid ?? 0) <= state.handSize)
    );
  },

  'tricks are played in turn and won by the highest card': (state) => {
    let [leader] = biddingOrder(state);
    for (const { plays, winner } of state.completedTricks) {
      const best = Math.max(...plays.map(({ value }) => value ?? Number.NaN));
      const players = plays.map(({ player }) => player);
      if (!isEqual(players, dealtIn(state, leader))) return false;
      if (plays.find(({ value }) => value === best)?.player !== winner) return false;
      leader = winner;
    }
    const order = dealtIn(state, leader);
    const { trick, phase, turn } = state;
    if (phase === 'bidding') return trick.length + state.completedTricks.length === 0;
    return (
      trick.every(({ player }, index) => player === order[index]) &&
      turn === order[trick.length - (phase === 'joker' ? 1 : 0)]
    );
  },

  'a card is worth its number, and the joker what was declared': (state) => {
    const undeclared = state.phase === 'joker' ? state.trick[state.trick.length - 1] : undefined;
    const plays = [...state.completedTricks.flatMap((trick) => trick.plays), ...state.trick];
    return plays.every((play) => {
      if (play === undeclared) return play.card === 'joker' && play.value === null;
      if (play.card === 'joker') return JOKER_VALUES.some((value) => value === play.value);
      return play.value === play.card;
    });
  },

  'the tricks won are those completed': ({ tricksWon, completedTricks, handSize, phase }) =>
    (completedTricks.length === handSize) === (phase === 'over') &&
    tricksWon.every(
      (won, player) => won === completedTricks.filter(({ winner }) => winner === player).length,
    ),

  'each hand holds the cards not yet played': (state) => {
    const left = state.handSize - state.completedTricks.length;
    const players = dealtIn(state, 0);
    return state.hands.every((hand, seat) => {
      const played = state.trick.filter(({ player }) => player === seat).length;
      return hand.length === (players.includes(seat) ? left - played : 0);
    });
  },

  'the moves are the bids, the cards and at most one joker a round': (state) => {
    const made = (bids: State['bids']): number => bids.filter((bid) => bid !== null).length;
    const played = state.laid.length + state.won.flat().length;
    const scored = sum(state.scoreSheet, ({ bids, handSize }) => made(bids) * (1 + handSize));
    const plain = scored + (state.result ? 0 : made(state.bids) + played);
    return state.moves >= plain && state.moves <= plain + state.round;
  },

  'the result gives the points': (state) =>
    !state.result ||
    isEqual(state.result, {
      winners: highestSeats(state.points, dealtIn(state, 0)),
      scores: state.points,
      reason: 'out-of-points',
    }),
};
