import { refuseRules } from '../base/fail';
import type { Result } from '../base/result';
import { bySeat, seatsFrom } from '../base/seats';
import { begin, readSeats, type Workspace } from './workspace';

/** A result that could not be stored and read back is refused here, where it is made. */
function finish(work: Workspace, { winners, scores, reason }: Result): void {
  const { state, layout, watcher } = work;
  if (scores?.length !== layout.players || !scores.every(Number.isFinite)) {
    refuseRules('table.end', 'needs one finite score for each player');
  }
  state.phase = 'over';
  state.result = {
    winners: readSeats(work, 'table.end', winners),
    // Adding 0 turns -0, which JSON lacks, into 0.
    scores: scores.map((score) => score + 0),
    reason,
  };
  watcher?.look();
  watcher?.emitted({ type: 'ended', ...state.result });
}

export function end(work: Workspace, given: Result): void {
  begin(work);
  const { rules, schema } = work.engine;
  const result = rules.settleResult?.(work.state, given) ?? given;
  if (!schema.endings.includes(result.reason)) {
    refuseRules('table.end', 'needs a reason that is one of schema.endings');
  }
  finish(work, result);
}

export function endByConcession(work: Workspace, player: number): void {
  begin(work);
  const { players } = work.layout;
  work.watcher?.emitted({ type: 'conceded', player });
  const { rules } = work.engine;
  const isStillIn = (seat: number): boolean => seat !== player && !rules.isOut?.(work.state, seat);
  const { winners = seatsFrom(0, players).filter(isStillIn), scores = bySeat(players, () => 0) } =
    rules.conceded?.(work.state, player) ?? {};
  finish(work, { winners, scores, reason: 'conceded' });
}
