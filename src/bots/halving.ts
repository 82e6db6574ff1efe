// Sequential halving: try every candidate, drop the worse half, and spend the rest on those left.
import { Candidate } from './candidate';
import type { Playouts } from './playouts';

export interface Budget {
  readonly iterations: number;
  outOfTime(): boolean;
}

/** The part of the playouts on which a dropped candidate that looks best has the first claim. */
const APPEALS = 0.25;

/** Measures every candidate at least once, and the `favourites` most. Returns all, best first. */
export function rank(
  candidates: readonly Candidate[],
  favourites: readonly Candidate[],
  playouts: Playouts,
  budget: Budget,
): Candidate[] {
  const { compare } = Candidate;
  let left = budget.iterations;

  // Candidates are compared in the same worlds, which takes the luck of the deal out of the contest.
  function sweep(field: readonly Candidate[]): void {
    const world = playouts.likelyWorld();
    for (const candidate of field) {
      if (left <= 0 && candidate.visits > 0) return;
      candidate.record(playouts.play(world, candidate.action), playouts);
      left = budget.outOfTime() ? 0 : left - 1;
    }
  }

  sweep(candidates);
  // With hundreds of candidates that has spent everything, and luck would overrule the hints.
  const hinted = favourites.length < candidates.length;
  if (hinted && !budget.outOfTime()) left = Math.max(left, Math.floor(budget.iterations / 2));
  const reserve = left * APPEALS;
  let alive = [...favourites];
  while (alive.length > 2) {
    // How many halvings leave one.
    const stages = 32 - Math.clz32(alive.length - 1);
    const sweeps = Math.floor((left - reserve) / stages / alive.length);
    for (let done = 0; done < sweeps && left > 0; done++) sweep(alive);
    alive = alive.sort(compare).slice(0, Math.ceil(alive.length / 2));
  }

  // The final is between two, even if there was only one favourite.
  const dropped = candidates.filter((candidate) => !alive.includes(candidate)).sort(compare);
  alive.push(...dropped.splice(0, 2 - alive.length));
  while (left > 0 && left > reserve) sweep(alive);
  while (left > 0) {
    // A few lucky playouts would otherwise leave a poor action with the highest value.
    const [leader] = alive.sort(compare);
    const appeals = dropped.filter((candidate) => compare(candidate, leader) < 0);
    sweep(appeals.length > 0 ? appeals : alive);
  }

  const ranked = [...candidates].sort(compare);
  const proof = alive[0].visits / 2;
  const best = ranked.findIndex((it) => it.visits >= proof || alive.includes(it));
  return [...ranked.splice(best, 1), ...ranked];
}
