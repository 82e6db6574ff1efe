import type { Migrations } from '../../built-in';
import type { State } from './facts';

type Plays = Pick<State, 'hands' | 'trick' | 'completedTricks'>;

/** Where the cards that have been played lie. */
export function pilesOf({ hands, trick, completedTricks }: Plays): Pick<State, 'laid' | 'won'> {
  const wonBy = (seat: number): State['trick'] =>
    completedTricks.flatMap(({ plays, winner }) => (winner === seat ? plays : []));
  const cardsOf = (plays: State['trick']): State['laid'] => plays.map(({ card }) => card);
  return { laid: cardsOf(trick), won: hands.map((_, seat) => cardsOf(wonBy(seat))) };
}

export const migrations: Migrations = {
  2: { state: (state: Plays) => ({ ...state, ...pilesOf(state) }) },
};
