import { refuseRules } from '../base/fail';
import type { Result } from '../base/result';
import { bySeat, seatsFrom } from '../base/seats';
import type { AnyOptions } from '../definition/erased';
import type { Engine } from './engine';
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

/** The player, and those whom the game's `trickPlay` puts in their team for the whole game. */
export function partnersOf({ actionTypes }: Engine, options: AnyOptions, player: number): number[] {
  const byKit = actionTypes.flatMap(({ tricks }) => (tricks ? [tricks.lastingTeams(options)] : []));
  const isPartner = (seat: number): boolean =>
    byKit.length > 0 && byKit.every((teams) => teams && teams[seat] === teams[player]);
  return seatsFrom(0, options.players).filter((seat) => seat === player || isPartner(seat));
}

function opponentsStillIn({ engine, state }: Workspace, player: number): number[] {
  const side = partnersOf(engine, state.options, player);
  return seatsFrom(0, state.options.players).filter(
    (seat) => !side.includes(seat) && !engine.rules.isOut?.(state, seat),
  );
}

/**
 * `storedWinners` are those of a concession that is being played again. They hold, though the rules
 * or the library's default would now name others.
 */
export function endByConcession(
  work: Workspace,
  player: number,
  storedWinners?: readonly number[],
): void {
  begin(work);
  work.watcher?.emitted({ type: 'conceded', player });
  const {
    winners = opponentsStillIn(work, player),
    scores = bySeat(work.layout.players, () => 0),
  } = work.engine.rules.conceded?.(work.state, player) ?? {};
  finish(work, { winners: storedWinners ?? winners, scores, reason: 'conceded' });
}
