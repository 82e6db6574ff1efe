import type { Seed } from '../base/keys';
import type { Viewer } from '../base/seats';
import type { BaseAction, CommonOptions } from '../definition/common';
import { Breach, type Law, type Rule, type Scene } from './law';
import { LawError } from './law-error';

/** A game in which a law is broken, in the state after the last action. */
export interface Failure {
  readonly law: Rule | Law;
  readonly thrown: unknown;
  readonly options: CommonOptions;
  readonly actions: readonly BaseAction[];
  /** Absent if `setup` threw. */
  readonly scene?: Scene;
  readonly viewer?: Viewer | undefined;
}

const MAX_ACTIONS_PRINTED = 200;

function account({ thrown, options, actions }: Failure): string[] {
  const lines = actions.slice(0, MAX_ACTIONS_PRINTED).map((it) => `  ${JSON.stringify(it)},`);
  const left = actions.length - lines.length;
  if (left > 0) lines.push(`  // and ${left} more, in this error's \`actions\``);
  const detail = thrown instanceof Breach ? thrown.message : `threw ${String(thrown)}`;
  return [
    `After ${actions.length} action${actions.length === 1 ? '' : 's'}: ${detail}`,
    '',
    `const options = ${JSON.stringify(options)};`,
    ...(lines.length > 0 ? ['const actions = [', ...lines, '];'] : ['const actions = [];']),
    'const state = actions.reduce((now, action) => game.reduce(now, action), game.setup(options));',
  ];
}

/** `lines` tell what happened. Default: the fault, and code that reaches it. */
export function errorFor(failure: Failure, seed: Seed, lines = account(failure)): LawError {
  const { law, thrown, options, actions } = failure;
  const message = [
    `Broken law '${law.name}': ${law.claim}.`,
    ...lines,
    '',
    `To repeat the whole check, give checkGame { seed: ${JSON.stringify(seed)} }.`,
  ].join('\n');
  const cause = thrown instanceof Breach ? thrown.cause : thrown;
  return new LawError(message, { law: law.name, options, actions: [...actions], seed, cause });
}
