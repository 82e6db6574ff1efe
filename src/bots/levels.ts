import type { Random } from '../base/random';
import type { Candidate } from './candidate';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/**
 * `reach` is the part of the ranking, from the top, within which a level cannot tell actions apart.
 * Where it is spared an action that loses on the spot, that alone beats chance and leaves little
 * else to get wrong, as in Knock. So it then has a `lapse` this often, and overlooks its best few.
 */
const FLAWS: Readonly<Record<Level, { readonly reach: number; readonly lapse: number }>> = {
  easy: { reach: 2 / 3, lapse: 1 },
  medium: { reach: 1 / 3, lapse: 0.47 },
  hard: { reach: 0, lapse: 0 },
};
const OVERLOOKED = 4;

/** What a level picks from ranked candidates. It never misses a sure win or picks a sure loss. */
export function pickAt(level: Level, ranked: readonly Candidate[], random: Random): Candidate {
  const [best] = ranked;
  if (best.sureEnding !== 0 || best.certainty !== 0) return best;
  const { reach, lapse } = FLAWS[level];
  const open = ranked.filter(({ sureEnding, certainty }) => sureEnding === 0 && certainty >= 0);
  const last = open.length - 1;
  const fraction = (): number => random.below(2 ** 30) / 2 ** 30;
  if (ranked.some(({ sureEnding }) => sureEnding < 0)) {
    return fraction() < lapse ? open[Math.min(last, OVERLOOKED)] : best;
  }
  // Rounded by lot, so that a choice between two goes wrong now and then too.
  return open[Math.floor(fraction() * reach * last + fraction())];
}
