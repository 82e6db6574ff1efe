import { bySeat, highestSeats, type Invariants, isEqual, seatsFrom, sum } from '../../built-in';
import { bestOf, HAND_SIZE, type Play, type Ranking } from './facts';
import type { TrumpsSchema } from './schema';

const playersOf = (plays: readonly Play[]): number[] => plays.map(({ player }) => player);
const cardsOf = (plays: readonly Play[]): number[] => plays.map(({ card }) => card);

export function createInvariants(ranking: Ranking): Invariants<TrumpsSchema> {
  return {
    'the cards on the table are those shown': ({ shown, trick, laid, won, tieBreak, earlier }) => {
      const lying = new Set([laid, won, tieBreak, earlier].flat(2));
      return (
        isEqual(laid, cardsOf(trick)) && shown.every((card) => lying.delete(card)) && !lying.size
      );
    },

    'the round follows the score sheet': ({ round, scoreSheet, result, options }) =>
      round === scoreSheet.length + (result ? 0 : 1) &&
      round <= (options.variant === 1 ? 1 : (options.rounds ?? round)),

    'the tricks won follow the score sheet': (state) => {
      const { scoreSheet, roundTricks, options } = state;
      const rounds = state.result ? scoreSheet : [...scoreSheet, roundTricks];
      const totals = bySeat(options.players, (player) => sum(rounds.map((won) => won[player])));
      return (
        rounds.every(({ length }) => length === options.players) &&
        isEqual([totals, rounds.at(-1)], [state.tricksWon, roundTricks])
      );
    },

    'each trick took its share of the moves': ({ moves, tricksWon, trick, options }) =>
      moves === sum(tricksWon) * (options.variant === 3 ? options.players : 1) + trick.length,

    'a trick goes clockwise from the leader, under a call': (state) => {
      const { trick, call, leader, phase, options } = state;
      const order = seatsFrom(leader, options.players);
      const following = phase === 'following';
      return (
        leader < options.players &&
        following === (call !== null) &&
        following === trick.length > 0 &&
        (!following || options.variant === 3) &&
        isEqual([...playersOf(trick), state.turn], order.slice(0, trick.length + 1))
      );
    },

    'the last trick went to its best card': ({ lastTrick, tricksWon, options }) =>
      lastTrick
        ? isEqual(
            playersOf(lastTrick.plays),
            seatsFrom(lastTrick.plays[0].player, options.players),
          ) && bestOf(lastTrick.plays, ranking.under(lastTrick.call)).player === lastTrick.winner
        : sum(tricksWon) === 0,

    'the cards shown are those played since the shuffle': (state) => {
      const { shown, trick, tieBreakCards, lastTrick } = state;
      if (tieBreakCards.length > 0) return isEqual(shown, cardsOf(tieBreakCards));
      const taken = sum(state.roundTricks) * state.options.players;
      const latest = cardsOf([...(taken > 0 && lastTrick ? lastTrick.plays : []), ...trick]);
      return (
        shown.length === taken + trick.length &&
        isEqual(shown.slice(shown.length - latest.length), latest)
      );
    },

    'each hand has its size': ({ hands, turn, result, options, tieBreakCards }) =>
      hands.every(({ length }, player) => {
        if (options.variant !== 3) return length === (result ? 0 : 1);
        if (result) return length === (tieBreakCards.length > 0 ? 0 : HAND_SIZE);
        return length === HAND_SIZE + (player === turn ? 1 : 0);
      }),

    'the result follows from the tricks': ({ result, tricksWon, tieBreakCards, options }) => {
      const most = Math.max(...tricksWon);
      if (!result) return tieBreakCards.length === 0 && most < (options.tricksToWin ?? most + 1);
      const leaders = highestSeats(tricksWon);
      const drawn = cardsOf(tieBreakCards);
      const tied = leaders.length > 1;
      const counted = tied ? 'tie-break' : 'most-tricks';
      return (
        most === (options.tricksToWin ?? most) &&
        isEqual(playersOf(tieBreakCards), tied ? leaders : []) &&
        isEqual(result, {
          winners: tied ? [leaders[drawn.indexOf(Math.max(...drawn))]] : leaders,
          scores: tricksWon,
          reason: options.variant === 3 ? counted : 'target',
        })
      );
    },
  };
}
