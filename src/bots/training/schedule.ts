// How learning changes as training goes on. Rewards here are in units of a typical surprise.
import type { Rates } from './descent';

const RATES: Rates = { hidden: 0.04, direct: 0.08, particular: 0.15 };
const VARIETY = { first: 0.12, last: 0.035, reachedAt: 0.7 };
const DISCOUNT = { first: 0.93, last: 0.995, reachedAt: 0.5 };
/** Where no rival makes a player hurry, one who can win in any of the next moves would put it off. */
const DISCOUNT_WITHOUT_RIVALS = { ...DISCOUNT, last: 0.98 };
const CURIOSITY = { first: 0.008, last: 0, reachedAt: 1 };

export interface Schedule {
  /** They shrink to nothing, which keeps self-play from going round in circles. */
  readonly rates: Rates;
  /** The reward for staying unpredictable. */
  readonly variety: number;
  /** A pull towards every action, however poor it seems, so that none is given up for good. */
  readonly curiosity: number;
  /**
   * What a gain is still worth after one more decision, so that a policy gets on with it. A beginner
   * looks less far ahead: where every game ends in disaster, only the small gains teach anything.
   */
  readonly discount: number;
}

/** `progress` goes from 0 to 1. */
export function scheduleAt(progress: number, hasRivals: boolean): Schedule {
  const now = ({ first, last, reachedAt }: typeof VARIETY): number =>
    first + (last - first) * Math.min(1, progress / reachedAt);
  const pace = Math.min(1, 2 * (1 - progress));
  return {
    rates: {
      hidden: pace * RATES.hidden,
      direct: pace * RATES.direct,
      particular: pace * RATES.particular,
    },
    variety: now(VARIETY),
    curiosity: now(CURIOSITY),
    discount: now(hasRivals ? DISCOUNT : DISCOUNT_WITHOUT_RIVALS),
  };
}
