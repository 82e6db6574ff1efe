import { engineOf } from '../core/engine';
import { attempt, coreError } from '../core/errors';
import type { BaseAction, Game, GameTypes, Outcome } from '../core/game';
import { isEqual } from '../core/json';
import { readOwnAction } from '../core/legality';
import type { Viewer } from '../core/seats';
import { turnAt, turnsUpTo } from './history';
import { advance, type Match } from './match';
import { readMatch } from './read-match';

/** An action as it reaches a host. */
export interface Submission {
  /** The seat that the host has authenticated, never the client's word. A spectator is refused. */
  readonly player: Viewer;
  /** The revision that the client last saw. Untrusted. */
  readonly revision: unknown;
  /** Untrusted. */
  readonly action: unknown;
}

/** If it was accepted, it is the player's first action after the revision that it was sent against. */
function isDuplicate({ history, moves }: Match, action: BaseAction, revision: number): boolean {
  for (let index = turnsUpTo(history, revision); index < moves; index++) {
    const turn = turnAt(history, index);
    if (turn.action.player === action.player) {
      return turn.against === revision && isEqual(turn.action, action);
    }
  }
  return false;
}

function isCurrent(match: Match, player: number, revision: number): boolean {
  return revision >= (match.waitingSince[player] ?? match.revision) && revision <= match.revision;
}

/**
 * Applies a client's action, without throwing. It is judged in this order: `invalid-action`,
 * `wrong-player`, duplicate (which succeeds and changes nothing), `stale`, then the rules.
 */
export function submit<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  submission: Submission,
): Outcome<T, { readonly match: Match<T>; readonly duplicate: boolean }> {
  return attempt(() => {
    const current = readMatch(game, match);
    const reading = readOwnAction(
      engineOf(game),
      submission?.action,
      current.options.players,
      submission?.player,
    );
    if (reading.error) return { ok: false, error: reading.error };
    const { action } = reading;

    const sent = submission.revision;
    const revision = Number.isInteger(sent) ? (sent as number) : -1;
    if (isDuplicate(current, action, revision)) return { ok: true, match, duplicate: true };
    if (!isCurrent(current, action.player, revision)) {
      const message = `The action must be sent against the current revision, ${current.revision}.`;
      return { ok: false, error: coreError('stale', message, { revision: current.revision }) };
    }
    return { ok: true, match: advance(game, current, action, revision), duplicate: false };
  });
}
