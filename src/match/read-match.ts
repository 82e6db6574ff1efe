import { fail } from '../base/fail';
import { isOwn } from '../base/own';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes, State } from '../game/game';
import { migrationsFrom } from '../storage/migrate';
import { checkDeck, parseCopy } from '../storage/read-state';
import { FORMAT } from '../storage/state';
import { isOwnMatch, sealMatch, storedOf } from './checks';
import { logOf, rebuild } from './log';
import type { Match } from './match';
import { hostKeysOf, readHeader, readStoredMatch } from './stored-match';

export function checkGameOf(game: Game, header: { game: string; version: number }): void {
  if (header.game !== game.id) fail('wrong-game', { expected: game.id, differs: 'game' });
  migrationsFrom(engineOf(game), header.version);
}

/**
 * A stored match, checked and brought up to date, so that no later call has to do either. Throws
 * `invalid-state`, `wrong-game` or `unsupported-version`.
 */
export function readMatch<T extends GameTypes>(game: Game<T>, input: unknown): Match<T>;
export function readMatch(game: Game, input: unknown): Match {
  const engine = engineOf(game);
  if (isOwnMatch(input) && isOwn(input.state, engine)) return input;
  checkGameOf(game, readHeader(input));
  const stored = readStoredMatch(input);
  const { position } = storedOf(stored.state);
  checkDeck(engine, storedOf(stored.state));
  const hostKeys = hostKeysOf(input as object);
  if (stored.format !== FORMAT || stored.version !== game.version) {
    const replayed = rebuild(game, 'invalid-state', { ...logOf(stored), position });
    return sealMatch(engine, { ...hostKeys, ...replayed });
  }
  // Options and fields that the game has gained since get their defaults here.
  const state = parseCopy(engine, stored.state);
  const { options } = state.position;
  return sealMatch(engine, { ...hostKeys, ...stored, options, state: state as unknown as State });
}
