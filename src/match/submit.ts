import { attempt } from '../base/errors';
import { coreError } from '../base/fail';
import { isEqual } from '../base/json';
import type { Viewer } from '../base/seats';
import type { BaseAction } from '../definition/common';
import type { Engine } from '../engine/engine';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes, Outcome } from '../game/game';
import { readOwnAction } from '../validation/read-action';
import { advance } from './advance';
import { entryAt, movesUpTo } from './history';
import type { Match } from './match';
import { readMatch } from './read-match';
import { roomAfter } from './room';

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
  for (let index = movesUpTo(history, moves, revision); index < moves; index++) {
    const entry = entryAt(history, index);
    if (entry.action.player === action.player) {
      return entry.against === revision && isEqual(entry.action, action);
    }
  }
  return false;
}

/** An earlier revision will do only among simultaneous actions, for a player awaited throughout. */
function isCurrent(engine: Engine, match: Match, action: BaseAction, revision: number): boolean {
  if (revision >= match.revision) return revision === match.revision;
  const { history, moves, waitingSince } = match;
  const isSimultaneous = ({ type }: BaseAction): boolean =>
    engine.actionTypes.some((it) => it.type === type && it.simultaneous);
  if (revision < (waitingSince[action.player] ?? match.revision) || !isSimultaneous(action))
    return false;
  for (let index = movesUpTo(history, moves, revision); index < moves; index++) {
    if (!isSimultaneous(entryAt(history, index).action)) return false;
  }
  return true;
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
    const engine = engineOf(game);
    const current = readMatch(game, match);
    const reading = readOwnAction(
      engine,
      submission?.action,
      current.options.players,
      submission?.player,
    );
    if (reading.error) return { ok: false, error: reading.error };
    const { action } = reading;

    const revision = submission.revision as number;
    const latest = { revision: current.revision };
    if (!Number.isInteger(revision))
      return { ok: false, error: coreError('stale', { ...latest, malformed: true }) };
    if (isDuplicate(current, action, revision))
      return { ok: true, match: current as Match<T>, duplicate: true };
    if (!isCurrent(engine, current, action, revision))
      return { ok: false, error: coreError('stale', latest) };
    return {
      ok: true,
      match: advance(game, current, action, revision, (next) =>
        roomAfter(current, next),
      ) as Match<T>,
      duplicate: false,
    };
  });
}
