import type { AnyPosition } from '../definition/erased';
import type { Play } from '../definition/tricks';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';

/**
 * Who played each card of the trick in a view, from the lead, and which of them is the best so far.
 * It is `null` for a game that does not use `trickPlay`.
 */
export function currentTrick<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
): { readonly plays: readonly Play<T['card']>[]; readonly winning: Play<T['card']> | null } | null {
  const position = view as unknown as AnyPosition;
  const types = engineOf(game).actionTypes.filter(({ tricks }) => tricks);
  const kit = (types.find(({ phase }) => phase === position.phase) ?? types[0])?.tricks;
  if (!kit) return null;
  // Between tricks there may be no trump yet, and the turn may be anyone's.
  if ((position.trick as unknown[]).length === 0) return { plays: [], winning: null };
  const { plays, winning } = kit.trickIn(position);
  return { plays, winning };
}
