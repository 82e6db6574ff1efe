// Sequential halving: try every candidate, drop the worse half, and spend the rest on those left.
import type { Budget } from './budget';
import { Candidate } from './candidate';
import type { Opinion } from './opinion';
import type { Playouts } from './playouts';

/** The last part of the budget goes first to any dropped candidate that looks best. */
const SECOND_CHANCES = 0.25;
/** With one playout apiece and no more, a search could only pick one of the lucky. */
const FIRST_TRIES = 0.5;
/** Candidates that are not favourites take part if one playout each costs no more than this part. */
const OUTSIDERS = 0.125;

const ORDERS = {
  win: Candidate.byEnding,
  score: Candidate.byWinThenValue,
  reward: Candidate.byValue,
};

/** Shares out playouts among candidates. */
export class Halving {
  private readonly playouts: Playouts;
  private readonly budget: Budget;
  private readonly opinion: Opinion | undefined;
  private readonly bestFirst: (a: Candidate, b: Candidate) => number;

  constructor(playouts: Playouts, budget: Budget, opinion: Opinion | undefined) {
    this.opinion = opinion;
    this.playouts = playouts;
    this.budget = budget;
    this.bestFirst = ORDERS[playouts.goal.measure];
  }

  /** Spends the budget, nearly all on `favourites`. Returns those that it measured, best first. */
  rank(favourites: readonly Candidate[], outsiders: readonly Candidate[]): Candidate[] {
    const { budget, bestFirst } = this;
    this.tryEach(favourites, FIRST_TRIES);
    if (budget.costOf(outsiders.length) <= OUTSIDERS) this.tryEach(outsiders);
    const field = [...favourites, ...outsiders].filter(isMeasured);
    const finalists = this.halve(favourites.filter(isMeasured), 1 - SECOND_CHANCES);

    const dropped = without(field, finalists);
    while (budget.spent < 1) {
      const [leader] = finalists.sort(bestFirst);
      if (!this.retryBetterLooking(dropped, leader)) this.tryEach(finalists);
    }

    const [leader] = finalists.sort(bestFirst);
    const isProven = (rival: Candidate): boolean =>
      outsiders.includes(rival) ? rival.surelyReaches(leader) : rival.visits * 2 >= leader.visits;
    const ranked = field.sort(bestFirst);
    return [...ranked.splice(ranked.findIndex(isProven), 1), ...ranked];
  }

  /**
   * As `rank`, for a policy's favourites. Its playouts are too few for second chances: a dropped
   * candidate that looks better has mostly been tried in luckier worlds.
   */
  rankFavourites(favourites: readonly Candidate[]): Candidate[] {
    this.tryEach(favourites, FIRST_TRIES);
    const field = favourites.filter(isMeasured);
    const finalists = this.halve([...field], 1);
    return [...finalists.sort(this.bestFirst), ...without(field, finalists).sort(this.bestFirst)];
  }

  /** Measures the candidates that `rank` left out, beyond its budget, and adds them behind its best. */
  complete([best, ...ranked]: readonly Candidate[], all: readonly Candidate[]): Candidate[] {
    const { budget } = this;
    const late = all.filter((candidate) => !isMeasured(candidate));
    for (const candidate of late) this.tryEach([candidate], Number.POSITIVE_INFINITY);
    budget.renew();
    while (budget.spent < 1 && this.retryBetterLooking(late, best));
    return [best, ...[...ranked, ...late].sort(this.bestFirst)];
  }

  /** Gives each stage an equal part of the budget up to `end`, and returns the last two. */
  private halve(candidates: Candidate[], end: number): Candidate[] {
    const { budget } = this;
    let alive = candidates;
    while (alive.length > 2) {
      // How many halvings leave one.
      const stages = 32 - Math.clz32(alive.length - 1);
      const stageEnd = budget.spent + (end - budget.spent) / stages;
      while (budget.spent + budget.costOf(alive.length) <= stageEnd) this.tryEach(alive);
      alive = alive.sort(this.bestFirst).slice(0, Math.ceil(alive.length / 2));
    }
    while (budget.spent < end) this.tryEach(alive);
    return alive;
  }

  /** Tries again those that look better than the leader, which a few lucky playouts can bring about. */
  private retryBetterLooking(candidates: readonly Candidate[], leader: Candidate): boolean {
    const better = candidates.filter((candidate) => this.bestFirst(candidate, leader) < 0);
    this.tryEach(better);
    return better.length > 0;
  }

  /** A playout each in one world, which takes the luck of the deal out of the comparison. */
  private tryEach(candidates: readonly Candidate[], until = 1): void {
    const { playouts, budget } = this;
    if (candidates.length === 0 || budget.spent >= until) return;
    const world = playouts.likelyWorld();
    const rewards: number[] = [];
    for (const candidate of candidates) {
      // A policy's playouts are few, so one that a rival lacked would count for too much.
      if (budget.spent >= until && !(this.opinion && candidate.visits > 0)) break;
      const reward = playouts.play(world, candidate.action);
      candidate.record(reward, playouts);
      budget.charge(playouts.work);
      rewards.push(reward);
    }
    this.opinion?.observe(rewards);
  }
}

function isMeasured({ visits }: Candidate): boolean {
  return visits > 0;
}

export function without(all: readonly Candidate[], some: readonly Candidate[]): Candidate[] {
  const left = new Set(some);
  return all.filter((candidate) => !left.has(candidate));
}
