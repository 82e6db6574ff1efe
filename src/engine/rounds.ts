// The end of one round, and the start of the next.
import { refuseRules } from '../base/fail';
import type { AnyPosition, AnyTable } from '../definition/erased';
import { begin, type Workspace } from './workspace';

/** A deal may be thrown in and made again, but not for ever. */
const MAX_ROUNDS_IN_AN_ACTION = 1_000;

export type StartRound = (state: AnyPosition, table: AnyTable) => void;

export interface RoundWorkspace extends Workspace {
  /** Set from the end of a round until the next one starts. */
  pendingRound: StartRound | undefined;
}

export function nextRound(work: RoundWorkspace, start: StartRound = work.engine.rules.start): void {
  begin(work);
  if (typeof start !== 'function') refuseRules('table.nextRound', 'takes a function, or nothing');
  work.pendingRound = start;
}

/** Starts the round that is pending, unless the game has ended since. */
export function startPendingRound(work: RoundWorkspace, table: AnyTable): void {
  for (let started = 0; work.pendingRound !== undefined; started++) {
    if (started === MAX_ROUNDS_IN_AN_ACTION) {
      refuseRules('table.nextRound', `has started ${started} rounds in which nobody could act`);
    }
    const start = work.pendingRound;
    work.pendingRound = undefined;
    if (work.state.result === null) start(work.state, table);
  }
}
