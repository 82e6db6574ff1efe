import { bySeat, type Invariants, isEqual } from '../../built-in';
import { HAND_SIZE, leaders } from './facts';
import type { KnockSchema } from './schema';

export const invariants: Invariants<KnockSchema> = {
  'turns go clockwise, and the log has them all': ({ log, moves, turn, options, result }) => {
    const seatAt = (move: number): number => (options.firstPlayer + move) % options.players;
    return (
      log.length === moves &&
      log.every(({ player }, move) => player === seatAt(move)) &&
      (result !== null || turn === seatAt(moves))
    );
  },

  'the discards are the first card and those played': ({ log, discards }) =>
    discards.length > 0 &&
    isEqual(
      discards.slice(1),
      log.flatMap((turn) => (turn.type === 'play' ? turn.cards : [])),
    ),

  'each hand is five cards, plus draws, less plays': ({ log, hands, options }) => {
    const counts = bySeat(options.players, () => HAND_SIZE);
    for (const turn of log) {
      if (turn.type === 'play') counts[turn.player] -= turn.cards.length;
      if (turn.type === 'draw') counts[turn.player] += 1;
    }
    return hands.every((hand, player) => hand.length === counts[player]);
  },

  'the knocker is the one player who knocked': ({ log, knocker }) =>
    isEqual(
      log.filter(({ type }) => type === 'knock').map(({ player }) => player),
      knocker === null ? [] : [knocker],
    ),

  'play stops at an empty hand or a knock': ({ result, hands, knocker, log, options }) =>
    result !== null ||
    (hands.every(({ length }) => length > 0) &&
      (knocker === null ||
        (options.lastTurns &&
          log.slice(1 - options.players).some(({ type }) => type === 'knock')))),

  'the result follows from the hands': (state) => {
    const scores = state.hands.map(({ length }) => length);
    const stopped = state.knocker === null ? 'blocked' : 'knock';
    const reason = scores.includes(0) ? 'went-out' : stopped;
    return !state.result || isEqual(state.result, { winners: leaders(state), scores, reason });
  },
};
