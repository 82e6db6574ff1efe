// One decision's search.
import type { Budget } from './budget';
import type { Candidate } from './candidate';
import { Halving, without } from './halving';
import type { Opinion } from './opinion';
import type { Playouts } from './playouts';
import { findSureEndings } from './sure-endings';

/** Fewer playouts than this cannot justify a sure loss, or passing up a sure win. */
const ENOUGH_VISITS = 8;
/** To rate an action and to see whether it ends the game, in the units of `PolicyPlay.work`. */
const WORK_OF_A_CANDIDATE = 15;

export interface SearchScope {
  /** Whether every candidate must be measured, and not only enough to pick one. */
  readonly measuresAll: boolean;
  /** Whether to spend the budget on the few that the hints or the policy prefer. */
  readonly shortlists: boolean;
  /** Given if a trained policy has rated the candidates. */
  readonly opinion?: Opinion | undefined;
}

type Narrower = (among: readonly Candidate[]) => readonly Candidate[];

const all: Narrower = (among) => among;

function narrower(
  candidates: readonly Candidate[],
  playouts: Playouts,
  budget: Budget,
  opinion: Opinion | undefined,
): Narrower {
  if (!opinion) return (among) => playouts.promising(among);
  // The shorter the playouts, the more actions there is time for.
  const [first] = opinion.favourites(candidates, 0);
  playouts.play(playouts.anyWorld(), first.action);
  budget.setAside(playouts.work + WORK_OF_A_CANDIDATE * candidates.length);
  const count = budget.playoutsOf(playouts.work);
  return (among) => opinion.favourites(among, count);
}

/** The candidates, best first. Unless all are wanted, only those that it had cause to measure. */
export function search(
  candidates: readonly Candidate[],
  playouts: Playouts,
  budget: Budget,
  { measuresAll, shortlists, opinion }: SearchScope,
): readonly Candidate[] {
  const narrow = shortlists ? narrower(candidates, playouts, budget, opinion) : all;
  // To fold is to lose at once, so in a game for points only the playouts can rule an action out.
  const { measure } = playouts.goal;
  const soundest = findSureEndings(
    candidates,
    playouts,
    opinion !== undefined && measure !== 'win',
  );
  const endingDecides = measure === 'win' || (measure === 'score' && soundest[0].sureEnding > 0);
  const favourites =
    endingDecides || soundest.length === candidates.length
      ? narrow(soundest)
      : [...new Set([...narrow(soundest), ...narrow(candidates)])];
  const isSettled = opinion ? favourites.length === 1 : endingDecides && soundest.length === 1;
  if (isSettled && !measuresAll) return favourites;

  const halving = new Halving(playouts, budget, opinion);
  const measured = opinion
    ? halving.rankFavourites(favourites)
    : halving.rank(favourites, without(candidates, favourites));
  const best = measured.find(
    (it) => it.visits >= ENOUGH_VISITS || soundest.includes(it),
  ) as Candidate;
  const ranked = [best, ...without(measured, [best])];
  return measuresAll ? halving.complete(ranked, candidates) : ranked;
}
