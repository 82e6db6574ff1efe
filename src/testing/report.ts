import type { Seed } from '../base/keys';
import type { LawName } from './law';

/** A place where play gave away something that `sample` ignores. `table.tell` may put it right. */
export interface Untold {
  /** The type of the action, or `'start'` for the opening deal. */
  readonly after: string;
  /** The types of the events that the action caused. */
  readonly events: readonly string[];
  /** A sample that a player could have ruled out, and why. */
  readonly example: string;
}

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
  /** They do not fail the check, as some things cannot be told. */
  readonly untold: readonly Untold[];
  /** The laws that were not checked, because `waive` named them. */
  readonly waived: readonly LawName[];
}
