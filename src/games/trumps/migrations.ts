import type { Migrations } from '../../built-in';
import type { State } from './facts';

type Plays = Pick<State, 'hands' | 'trick' | 'shown' | 'tieBreakCards'>;

function withPiles(state: Plays): object {
  const { hands, trick, shown, tieBreakCards } = state;
  const drawnBy = (seat: number): number[] =>
    tieBreakCards.flatMap(({ player, card }) => (player === seat ? card : []));
  return {
    ...state,
    laid: trick.map(({ card }) => card),
    tieBreak: hands.map((_, seat) => drawnBy(seat)),
    earlier: shown.slice(0, shown.length - trick.length - tieBreakCards.length),
  };
}

export const migrations: Migrations = { 2: { state: withPiles } };
