import { isOwn } from '../base/own';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes, State } from '../game/game';
import { upgradeMatch } from '../older-formats/match';
import { openOrRetrace } from '../older-formats/unchecked-replay';
import { checkDeck } from '../storage/read-position';
import { parseCopy } from '../storage/read-state';
import { isOwnMatch, sealMatch, storedOf } from './checks';
import { logOf } from './log';
import type { Match } from './match';
import { reopen } from './reopen';
import { checkGameOf, hostKeysOf, readHeader, readStoredMatch } from './stored-match';

/**
 * A stored match, checked and brought up to date, so that no later call has to do either. Throws
 * `invalid-state`, `wrong-game` or `unsupported-version`.
 */
export function readMatch<T extends GameTypes>(game: Game<T>, input: unknown): Match<T>;
export function readMatch(game: Game, input: unknown): Match {
  const engine = engineOf(game);
  if (isOwnMatch(input) && isOwn(input.state, engine)) return input;
  const header = readHeader(input);
  checkGameOf(engine, header);
  const match =
    upgradeMatch(game, header, input) ?? underCurrentRules(game, readStoredMatch(input));
  return sealMatch(engine, { ...hostKeysOf(input as object), ...match });
}

function underCurrentRules(game: Game, stored: Match): Match {
  const engine = engineOf(game);
  checkDeck(engine, storedOf(stored.state));
  const snapshot = { ...stored, log: logOf(stored) };
  return openOrRetrace(game, 'invalid-state', snapshot, () => {
    if (stored.version !== game.version) return reopen(game, 'invalid-state', snapshot);
    // Options and fields that the game has gained since get their defaults here.
    const state = parseCopy(engine, stored.state, { writtenByLibrary: true });
    return { ...stored, options: state.position.options, state: state as unknown as State };
  });
}
