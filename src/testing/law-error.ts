import type { BaseAction, CommonOptions, GameTypes } from '../core/game';
import type { Seed } from '../core/random';
import { Breach, type Law, type LawName, type Scene } from './law';

/** A game in which a law is broken, in the state after the last action. */
export interface Failure {
  readonly law: Law;
  readonly thrown: unknown;
  readonly options: CommonOptions;
  readonly actions: readonly BaseAction[];
  /** Absent if `setup` threw. */
  readonly scene?: Scene;
}

const MAX_ACTIONS_PRINTED = 200;

function reproduction({ options, actions }: Failure): string[] {
  const lines = actions.slice(0, MAX_ACTIONS_PRINTED).map((it) => `  ${JSON.stringify(it)},`);
  const left = actions.length - lines.length;
  if (left > 0) lines.push(`  // and ${left} more, in this error's \`actions\``);
  return [
    `const options = ${JSON.stringify(options)};`,
    ...(lines.length > 0 ? ['const actions = [', ...lines, '];'] : ['const actions = [];']),
    'const state = actions.reduce((now, action) => game.reduce(now, action), game.setup(options));',
  ];
}

/** What `checkGame` throws when a law is broken. Its message holds code that reaches the fault. */
export class LawError<T extends GameTypes = GameTypes> extends Error {
  override readonly name = 'LawError';
  /** The law that was broken. For `'invariant'`, the message gives the invariant's name. */
  readonly law: LawName;
  /** What to give `setup`, seed included. */
  readonly options: T['options'];
  /** The shortest list found. The law is broken by the last, or in the state after it. */
  readonly actions: T['action'][];
  /** Give this to `checkGame` as `seed` to repeat the whole check. */
  readonly seed: Seed;

  /** Only `checkGame` makes these. If the game threw an error, that is the `cause`. */
  constructor(failure: Failure, seed: Seed) {
    const { law, thrown, options, actions } = failure;
    const ours = thrown instanceof Breach;
    const lines = [
      `Broken law '${law.name}': ${law.claim}.`,
      `After ${actions.length} action${actions.length === 1 ? '' : 's'}: ${ours ? thrown.message : `threw ${String(thrown)}`}`,
      '',
      ...reproduction(failure),
      '',
      `To repeat the whole check, give checkGame { seed: ${JSON.stringify(seed)} }.`,
    ];
    const cause = ours ? thrown.cause : thrown;
    super(lines.join('\n'), cause === undefined ? undefined : { cause });
    this.law = law.name;
    this.options = options;
    this.actions = [...actions];
    this.seed = seed;
  }
}
