import { type Audience, everyone, NOBODY, seatsIn } from '../base/audience';
import { checksum } from '../base/checksum';
import type { ErrorDetails, PlainError } from '../base/errors';
import { coreError } from '../base/fail';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { markRewind } from './advance';
import { digestsUpTo, storedOf, sumOfHistory } from './checks';
import { readPlayer } from './concede';
import { informedByAction, informedByConcession, mayDisclose } from './disclosure';
import { entryAt, firstEntries } from './history';
import { type Checkpoint, checkpointMoves, type Match } from './match';
import { readMatch } from './read-match';
import { actionAt, ifReplayable, playAgain, readMoves, stateAfter } from './states';

function takeBack(game: Game, match: Match, moves: number): Match {
  const checkpoints: Checkpoint[] = [];
  const after = (at: number): Match['state'] => {
    const own = match.checkpoints.filter((it) => it.moves > (checkpoints.at(-1)?.moves ?? -1));
    return stateAfter(game, { ...match, checkpoints: [...checkpoints, ...own] }, at);
  };
  for (const at of checkpointMoves(moves)) {
    // The match can do without a checkpoint that lies behind a change of the rules.
    const state = ifReplayable(() => after(at));
    if (state) checkpoints.push({ moves: at, state, check: checksum(state, engineOf(game).sums) });
  }
  const history = firstEntries(match.history, moves);
  const outcomes = digestsUpTo(match.checks, moves);
  const checks = { ...match.checks, outcomes, history: sumOfHistory(history, match.checks) };
  const earlier = {
    ...match,
    moves,
    state: after(moves),
    history,
    conceded: null,
    checkpoints,
    checks,
  };
  return markRewind(game, earlier, match.revision + 1);
}

/** The players whom the match's actions after `earlier` showed something. */
function informedSince(game: Game, match: Match, earlier: Match): Audience {
  const engine = engineOf(game);
  const all = everyone(match.options.players);
  let informed = NOBODY;
  let { state } = earlier;
  for (let index = earlier.moves; index < match.moves && informed !== all; index++) {
    const before = state;
    state = playAgain(game, match, before, index);
    const action = actionAt(game, match, before, index);
    informed |= informedByAction(engine, storedOf(before), action);
  }
  if (match.conceded === null || informed === all) return informed;
  // A game may show its hands once it is over.
  return informed | informedByConcession(engine, storedOf(state), match.conceded);
}

/**
 * Takes the match back to just after `moves` actions, and any concession with them, at a new
 * revision. `revealedTo` are the players whom that part may have shown something hidden from them:
 * the same cards will come again, so a host may want to refuse. Throws `invalid-argument` unless
 * `moves` is 0 to `match.moves`.
 */
export function rewind<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  moves: number,
): {
  readonly match: Match<T>;
  readonly revealed: boolean;
  readonly revealedTo: readonly number[];
} {
  const current = readMatch(game, match);
  const earlier = takeBack(game, current, readMoves(current, moves));
  const revealedTo = seatsIn(informedSince(game, current, earlier), current.options.players);
  return { match: earlier as Match<T>, revealed: revealedTo.length > 0, revealedTo };
}

/**
 * The match without that player's last action, if nobody has acted since, and it showed nobody
 * anything hidden but the cards that the player chose to lay. Throws `invalid-argument` for a bad seat.
 */
export function undo<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  player: number,
):
  | { readonly ok: true; readonly match: Match<T> }
  | { readonly ok: false; readonly error: PlainError<'cannot-undo', ErrorDetails['cannot-undo']> } {
  const current = readMatch(game, match);
  const seat = readPlayer(current, player);
  const refusal = (reason: ErrorDetails['cannot-undo']['reason']) =>
    ({ ok: false, error: coreError('cannot-undo', { reason }) }) as const;
  if (current.conceded !== null) return refusal('conceded');
  let last = current.moves - 1;
  while (last >= 0 && entryAt(current.history, last).action.player !== seat) last--;
  if (last < 0) return refusal('no-action');
  if (last < current.moves - 1) return refusal('others-acted');
  const earlier = takeBack(game, current, last);
  // Notices rules that have changed, by which the action would be misjudged.
  playAgain(game, current, earlier.state, last);
  const action = actionAt(game, current, earlier.state, last);
  if (mayDisclose(engineOf(game), storedOf(earlier.state), action)) return refusal('revealed');
  return { ok: true, match: earlier as Match<T> };
}
