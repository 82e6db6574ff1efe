import type { Seed } from '../base/keys';
import type { LawName } from './law';

/** What a check did and did not reach. The laws say nothing about what it did not. */
export interface CheckReport {
  /** Give this as `seed` to repeat the check. */
  readonly seed: Seed;
  /** Games played. */
  readonly runs: number;
  /** Actions played, in all. */
  readonly moves: number;
  /** How often each phase, action type, event type, error code and ending came up. */
  readonly reached: Readonly<
    Record<'phases' | 'actions' | 'events' | 'errors' | 'endings', Readonly<Record<string, number>>>
  >;
  /** Those that the game's schema declares and that never came up. */
  readonly unreached: Readonly<Record<keyof CheckReport['reached'], readonly string[]>>;
  /** The laws that were not checked, because `waive` named them. */
  readonly waived: readonly LawName[];
}
