import { type Result, winShare } from '../base/result';
import type { AnyAction } from '../definition/erased';

/** A playout that has not ended by then is judged as it stands. */
export const MAX_PLAYOUT_MOVES = 2_000;
const PROOF = { visits: 16, errors: 3 };

/** How the latest playout went for the viewer. */
export interface Outcome {
  readonly result: Result | null;
  /** In actions. */
  readonly length: number;
  readonly viewer: number;
}

/**
 * Above 0 for a win and below for any other end, and the further the sooner it came. An end at
 * which nobody wins is not as bad as a rival's win.
 */
export function tempoOf({ result, length, viewer }: Outcome): number {
  if (!result) return 0;
  const haste = MAX_PLAYOUT_MOVES + 1 - length;
  if (result.winners.includes(viewer)) return haste;
  return result.winners.length > 0 ? -MAX_PLAYOUT_MOVES - haste : -haste;
}

/** One thing that the viewer might do, and all that has been measured of it. */
export class Candidate {
  /** None, to let an optional action go by. */
  readonly action: AnyAction | undefined;
  /** Its tempo if it is sure to end the game on the spot (see `screen`), and otherwise 0. */
  fate = 0;
  visits = 0;
  /** The mean reward. */
  value = 0;
  /** The sum of the squares of the rewards' distances from their mean. */
  private scatter = 0;
  private tempo = 0;
  private leastShare = 1;
  private alwaysLost = true;

  constructor(action: AnyAction | undefined) {
    this.action = action;
  }

  /** Above 0 if every playout was won, -1 if every one was lost, and otherwise 0. */
  get verdict(): number {
    return this.alwaysLost ? -1 : this.leastShare;
  }

  record(reward: number, outcome: Outcome): void {
    const { result, viewer } = outcome;
    const tempo = tempoOf(outcome);
    const surprise = reward - this.value;
    this.visits++;
    // Running means stay exact while nothing varies, so that equals tie whatever their visits.
    this.value += surprise / this.visits;
    this.scatter += surprise * (reward - this.value);
    this.tempo += (tempo - this.tempo) / this.visits;
    this.leastShare = Math.min(this.leastShare, result ? winShare(result, viewer) : 0);
    this.alwaysLost &&= tempo < 0;
  }

  /** Whether its value is at least the other's, by a margin that luck does not explain. */
  surelyReaches(other: Candidate): boolean {
    const error = Math.sqrt(this.scatter) / this.visits + Math.sqrt(other.scatter) / other.visits;
    return this.visits >= PROOF.visits && this.value - other.value >= PROOF.errors * error;
  }

  /** Sorts the best first. Among losses the reward comes before delay: it may show a way out. */
  static compare(a: Candidate, b: Candidate): number {
    return (
      b.fate - a.fate ||
      b.verdict - a.verdict ||
      (a.verdict > 0 && b.tempo - a.tempo) ||
      b.value - a.value ||
      b.tempo - a.tempo
    );
  }
}
