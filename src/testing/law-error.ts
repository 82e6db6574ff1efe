import type { Seed } from '../base/keys';
import type { GameTypes } from '../game/game';
import type { LawName } from './law';

/** What `checkGame` throws when a law is broken. Its message holds code that reaches the fault. */
export class LawError<T extends GameTypes = GameTypes> extends Error {
  override readonly name = 'LawError';
  /** The law that was broken. For `'invariant'`, the message gives the invariant's name. */
  readonly law: LawName;
  /** What to give `setup`, seed included. For `'reached'`, those of the last game played. */
  readonly options: T['options'];
  /** The shortest list found. The law is broken by the last, or in the state after it. */
  readonly actions: T['action'][];
  /** Give this to `checkGame` as `seed` to repeat the whole check. */
  readonly seed: Seed;

  /** `checkGame` makes these. If the game threw an error, that is the `cause`. */
  constructor(
    message: string,
    { law, options, actions, seed, cause }: Omit<LawError<T>, 'name' | 'message'>,
  ) {
    super(message, cause === undefined ? undefined : { cause });
    this.law = law;
    this.options = options;
    this.actions = actions;
    this.seed = seed;
  }
}
