// One decision's search.
import type { Budget } from './budget';
import type { Candidate } from './candidate';
import { Halving, without } from './halving';
import type { Playouts } from './playouts';
import { findSureEndings } from './sure-endings';

/** Fewer playouts than this cannot justify a sure loss, or passing up a sure win. */
const ENOUGH_VISITS = 8;

export interface SearchScope {
  /** Whether every candidate must be measured, and not only enough to pick one. */
  readonly measuresAll: boolean;
  /** Whether to spend the budget on the few that the hints or the policy prefer. */
  readonly shortlists: boolean;
}

/** The candidates, best first. Unless all are wanted, only those that it had cause to measure. */
export function search(
  candidates: readonly Candidate[],
  playouts: Playouts,
  budget: Budget,
  { measuresAll, shortlists }: SearchScope,
): readonly Candidate[] {
  const narrow = (among: readonly Candidate[]): readonly Candidate[] =>
    shortlists ? playouts.shortlist(among) : among;
  const soundest = findSureEndings(candidates, playouts);
  // To fold is to lose at once, so in a game for points only the playouts can rule an action out.
  const { measure } = playouts.goal;
  const endingDecides = measure === 'win' || (measure === 'score' && soundest[0].sureEnding > 0);
  const favourites =
    endingDecides || soundest.length === candidates.length
      ? narrow(soundest)
      : [...new Set([...narrow(soundest), ...narrow(candidates)])];
  const isSettled = playouts.isAdvised
    ? favourites.length === 1
    : endingDecides && soundest.length === 1;
  if (isSettled && !measuresAll) return favourites;

  const halving = new Halving(playouts, budget);
  const measured = halving.rank(favourites, without(candidates, favourites));
  const best = measured.find(
    (it) => it.visits >= ENOUGH_VISITS || soundest.includes(it),
  ) as Candidate;
  const ranked = [best, ...without(measured, [best])];
  return measuresAll ? halving.complete(ranked, candidates) : ranked;
}
