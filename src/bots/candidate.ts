import { type Result, winShare } from '../base/result';
import type { AnyAction } from '../definition/erased';
import { RunningMean } from './intervals';
import type { Opinion } from './opinion';

/** A playout that has not ended by then is judged as it stands. */
export const MAX_PLAYOUT_MOVES = 2_000;
const PROOF = { visits: 16, errors: 3 };

/** Where a playout stopped. */
export interface PlayoutEnd {
  readonly result: Result | null;
  /** In actions. */
  readonly length: number;
  readonly viewer: number;
}

/**
 * Rates how the game ended for the viewer: above 0 for a win and below for any other end, and the
 * further from 0 the sooner it came. An end at which nobody wins is not as bad as a rival's win.
 */
export function rateEnding({ result, length, viewer }: PlayoutEnd): number {
  if (!result) return 0;
  const earliness = MAX_PLAYOUT_MOVES + 1 - length;
  if (result.winners.includes(viewer)) return earliness;
  return result.winners.length > 0 ? -MAX_PLAYOUT_MOVES - earliness : -earliness;
}

/** One thing that the viewer might do, and all that has been measured of it. */
export class Candidate {
  /** None, to let an optional action go by. */
  readonly action: AnyAction | undefined;
  /** The rating of the end that it is sure to bring at once (see `findSureEndings`), or else 0. */
  sureEnding = 0;
  /** What a trained policy thinks of it: 0 for its favourite, and less for the others. */
  readonly rating: number;
  private readonly opinion: Opinion | undefined;
  private readonly rewards = new RunningMean();
  private readonly endings = new RunningMean();
  private leastShare = 1;
  private alwaysLost = true;

  constructor(action: AnyAction | undefined, rating = 0, opinion?: Opinion) {
    this.action = action;
    this.rating = rating;
    this.opinion = opinion;
  }

  get visits(): number {
    return this.rewards.count;
  }

  /** The mean reward. */
  get value(): number {
    return this.rewards.mean;
  }

  /** Its value, less what the policy holds against it. That counts for more while the value is rough. */
  get merit(): number {
    return this.value + (this.opinion?.worthOf(this.rating, this.visits) ?? 0);
  }

  /** Above 0 if every playout was won, -1 if every one was lost, and otherwise 0. */
  get certainty(): number {
    return this.alwaysLost ? -1 : this.leastShare;
  }

  record(reward: number, end: PlayoutEnd): void {
    const rating = rateEnding(end);
    this.rewards.add(reward);
    this.endings.add(rating);
    this.leastShare = Math.min(this.leastShare, end.result ? winShare(end.result, end.viewer) : 0);
    this.alwaysLost &&= rating < 0;
  }

  /** Whether its value is at least the other's, by a margin that luck does not explain. */
  surelyReaches(other: Candidate): boolean {
    const error = this.standardError() + other.standardError();
    return this.visits >= PROOF.visits && this.value - other.value >= PROOF.errors * error;
  }

  private standardError(): number {
    return Math.sqrt(this.rewards.scatter) / this.visits;
  }

  /** Sorts the best first, where only winning counts: sure wins lead, and sure losses come last. */
  static byEnding(a: Candidate, b: Candidate): number {
    return (
      b.sureEnding - a.sureEnding ||
      b.certainty - a.certainty ||
      (a.certainty > 0 && b.endings.mean - a.endings.mean) ||
      b.merit - a.merit ||
      b.rating - a.rating ||
      b.endings.mean - a.endings.mean
    );
  }

  /** For a game whose `reward` says what each ending is worth. */
  static byValue(a: Candidate, b: Candidate): number {
    return b.merit - a.merit || Candidate.byEnding(a, b);
  }

  /** For a game with a `score`: no lead is worth more than a win at once. */
  static byWinThenValue(a: Candidate, b: Candidate): number {
    return Number(b.sureEnding > 0) - Number(a.sureEnding > 0) || Candidate.byValue(a, b);
  }
}
