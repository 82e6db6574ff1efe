import { nextSeat } from '../base/seats';
import type { AnyOptions } from '../definition/erased';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { readOptions } from '../validation/read-options';
import { openMatch } from './advance';
import { sealMatch } from './checks';
import type { Match } from './match';
import { readMatch } from './read-match';
import { hostKeysOf } from './stored-match';

/** A new match, at revision 1. Without a `seed` it gets a random one. Throws `invalid-options`. */
export function createMatch<T extends GameTypes>(game: Game<T>, options: T['options']): Match<T> {
  return openMatch(game, readOptions(engineOf(game), options), 1) as Match<T>;
}

/**
 * A new match with the same options, a fresh seed and no `stack`. `firstPlayer`, where the game has
 * it, moves on one seat. Its revision goes on from the old match's, so late actions are `stale`.
 */
export function rematch<T extends GameTypes>(game: Game<T>, match: Match<T>): Match<T> {
  const engine = engineOf(game);
  const old = readMatch(game, match);
  const { options, revision } = old;
  const { firstPlayer, players } = options as AnyOptions;
  const moved = typeof firstPlayer === 'number' && { firstPlayer: nextSeat(firstPlayer, players) };
  const next = openMatch(game, readOptions(engine, { ...options, ...moved }), revision + 1);
  return sealMatch(engine, { ...hostKeysOf(old), ...next }) as Match<T>;
}
