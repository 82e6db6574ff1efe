import type { Random } from '../base/random';
import type { Candidate } from './candidate';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** By level: the default playouts, and in how many decisions of 100 the best is overlooked. */
export const SKILLS: Readonly<Record<Level, { iterations: number; lapses: number }>> = {
  easy: { iterations: 100, lapses: 75 },
  medium: { iterations: 300, lapses: 35 },
  hard: { iterations: 1_000, lapses: 0 },
};

/**
 * What a player of this level picks from candidates that are ranked. In a lapse they overlook the
 * best few, at most half, and take the next. They never miss a sure win or walk into a sure loss.
 */
export function pickAt(level: Level, ranked: readonly Candidate[], random: Random): Candidate {
  const open = ranked.filter(({ fate, verdict }) => fate === 0 && verdict >= 0);
  const lapse = random.below(100) < SKILLS[level].lapses;
  if (!lapse || open.length < 2 || open[0] !== ranked[0] || open[0].verdict > 0) return ranked[0];
  return open[1 + random.below(open.length >> 1)];
}
