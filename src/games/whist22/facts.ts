// Facts about a position, shared by the rules, the invariants and the hints.
import type { Position } from '../../built-in';
import type { Whist22Schema } from './schema';

export type State = Position<Whist22Schema>;

const FIRST_HAND_SIZE: Readonly<Record<number, number>> = { 2: 9, 3: 7, 4: 5, 5: 4, 6: 3, 7: 3 };

/** Rules 1, 7 and 8: a card fewer each round, then from the top again, or back up with `bounce`. */
export function handSizeIn(round: number, { players, cycle }: State['options']): number {
  const top = FIRST_HAND_SIZE[players];
  if (cycle === 'restart') return top - ((round - 1) % top);
  const stepsToOne = top - 1;
  return 1 + Math.abs(stepsToOne - ((round - 1) % (2 * stepsToOne)));
}

/** The `hook` option: the dealer may not make the bids add up to the number of tricks. */
export function isForbidden(state: State, player: number, bid: number): boolean {
  if (!state.options.hook || player !== state.dealer) return false;
  return state.bids.reduce((sum: number, made) => sum + (made ?? 0), bid) === state.handSize;
}
