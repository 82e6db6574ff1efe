import { fail, refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { isEqual, isObject, type JsonObject } from '../base/json';
import { isOwn } from '../base/own';
import { engineOf } from '../game/engine-of';
import type { Game, State } from '../game/game';
import { migrate, migrationsFrom } from '../storage/migrate';
import { checkDeck, parseState } from '../storage/read-state';
import { FORMAT } from '../storage/state';
import { isOwnMatch, rulesChanged, sealMatch, storedOf } from './checks';
import { logOf, rebuild } from './log';
import type { Match } from './match';
import { readHeader, readStoredMatch } from './stored-match';

export function checkGameOf(game: Game, header: { game: string; version: number }): void {
  if (header.game !== game.id) fail('wrong-game', { expected: game.id, differs: 'game' });
  migrationsFrom(engineOf(game), header.version);
}

/** Whether all that was stored is there again. An object may have gained keys. */
function isKept(stored: unknown, now: unknown): boolean {
  if (!isObject(stored) || !isObject(now)) return stored === now;
  if (Array.isArray(stored) && stored.length !== now.length) return false;
  return Object.keys(stored).every((key) => isKept(stored[key], now[key]));
}

/** A match of an older version or format is played again, and must come to where it stood. */
function upgrade(game: Game, stored: Match): Match {
  const engine = engineOf(game);
  const match = rebuild(game, 'invalid-state', logOf(stored));
  const { position: before } = storedOf(stored.state);
  const { position: after } = storedOf(match.state);
  const migrated: JsonObject = migrate(
    'invalid-state',
    migrationsFrom(engine, stored.version),
    'state',
    before,
  );
  // What a migration adds can only be a guess at what the replay knows.
  const shared = Object.keys(after).filter((key) => key in before && key in migrated);
  const changed = shared.find((key) => !isKept(migrated[key], after[key]));
  if (changed)
    refuseInput('invalid-state', rulesChanged(engine, stored.version, `state.${changed}`));
  if (!isEqual([match.rewound, match.waitingSince], [stored.rewound, stored.waitingSince])) {
    refuseInput('invalid-state', inconsistent('revision', 'does not agree with the history'));
  }
  return match;
}

/** A match of this game that can be relied on, such as one parsed from the host's database. */
export function readMatch(game: Game, input: unknown): Match {
  const engine = engineOf(game);
  if (isOwnMatch(input) && isOwn(input.state, engine)) return input;
  checkGameOf(game, readHeader(input));
  const stored = readStoredMatch(input);
  checkDeck(engine, storedOf(stored.state));
  if (stored.format !== FORMAT || stored.version !== game.version) return upgrade(game, stored);
  // Options and fields that the game has gained since get their defaults here.
  const state = parseState(engine, stored.state);
  return sealMatch(engine, {
    ...stored,
    options: state.position.options,
    state: state as unknown as State,
  });
}
