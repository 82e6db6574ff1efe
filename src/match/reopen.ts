// Opening a save, or a match of an earlier version. Its state is the truth. A replay of its actions
// knows more, such as a field that was added later, so that is used where it comes to the same state.
import { attempt, type Fault } from '../base/errors';
import { type FaultCode, refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { isEqual, isObject, type JsonObject } from '../base/json';
import type { Engine } from '../engine/engine';
import { engineOf } from '../game/engine-of';
import type { Game, State } from '../game/game';
import { migrate, migrationsFrom } from '../storage/migrate';
import { parseCopy } from '../storage/read-state';
import { FORMAT } from '../storage/state';
import { waitingFrom } from './advance';
import {
  digestOf,
  digestPages,
  fieldsOf,
  LOST_DIGEST,
  sealMatch,
  storedOf,
  sumOfHistory,
} from './checks';
import { historyOf, type Log, replayLog } from './log';
import type { Checks, Match } from './match';

type Digests = Pick<Checks, 'fields' | 'outcomes'>;

/** A match as it was stored, known to be undamaged. */
export interface Snapshot extends Pick<Match, 'state' | 'waitingSince'> {
  readonly log: Log;
  readonly checks: Digests;
}

/** Whether all that was stored is there again. An object may have gained keys. */
function isKept(stored: unknown, now: unknown): boolean {
  if (!isObject(stored) || !isObject(now)) return stored === now;
  if (Array.isArray(stored) && stored.length !== now.length) return false;
  return Object.keys(stored).every((key) => isKept(stored[key], now[key]));
}

/** The parts of a position that a replay does not come to. One that it lacks may have any value. */
export function differences(position: JsonObject, replayed: Pick<Match, 'state'>): string[] {
  const reached = storedOf(replayed.state).position;
  return Object.keys(reached).filter(
    (key) => key in position && !isKept(position[key], reached[key]),
  );
}

function agrees(engine: Engine, code: FaultCode, stored: Snapshot, replayed: Match): boolean {
  const { position } = storedOf(stored.state);
  const steps = migrationsFrom(engine, stored.log.version);
  if (steps.length > 0) {
    return differences(migrate(code, steps, 'state', position), replayed).length === 0;
  }
  // A field that was added in mid-match began at its default, and only a replay has its true value.
  const added = fieldsOf(engine).filter((field) => !stored.checks.fields.includes(field));
  return (
    isEqual(stored.checks.outcomes, replayed.checks.outcomes) &&
    differences(position, replayed).every((key) => added.includes(key))
  );
}

/** The log, with the winners that its state has. */
export function logWithWinners({ log, state }: Snapshot): Log {
  return { ...log, winners: storedOf(state).position.result?.winners };
}

function tryReplay(game: Game, code: FaultCode, stored: Snapshot): Match | undefined {
  const log = logWithWinners(stored);
  const fields = log.version === game.version ? stored.checks.fields : undefined;
  try {
    return replayLog(game, code, log, fields);
  } catch {
    // Today's rules refuse the old actions, or crash on them. The state does not need them.
    return undefined;
  }
}

/** The library wrote this state, but not what a migration's `state` part makes of it. */
function openState(engine: Engine, code: FaultCode, { log, state }: Snapshot): State {
  const writtenByLibrary = !migrationsFrom(engine, log.version).some((step) => step.state);
  const read = attempt(() => parseCopy(engine, state, { writtenByLibrary }));
  if (!('error' in read)) return read as unknown as State;
  const { message, details } = read.error;
  const fault = inconsistent('state', `cannot be opened (${message.slice(0, -1)})`);
  return refuseInput(code, { ...fault, problem: (details as Fault).problem ?? fault.problem });
}

/** Digests cannot be migrated, so after a migration only the present table has one. */
function digestsAfterMigration(engine: Engine, log: Log, state: State): Digests {
  const fields = fieldsOf(engine);
  const latest = log.conceded === null ? digestOf(engine, fields, state) : LOST_DIGEST;
  return { fields, outcomes: digestPages(LOST_DIGEST.repeat(log.actions.length) + latest) };
}

/** The match at its stored state, with a history that today's rules may be unable to play again. */
export function resumeFromState(game: Game, code: FaultCode, stored: Snapshot): Match {
  return matchAt(game, code, stored, openState(engineOf(game), code, stored));
}

/** The stored match around a state that has been read. */
export function matchAt(game: Game, code: FaultCode, stored: Snapshot, state: State): Match {
  const engine = engineOf(game);
  const { log } = stored;
  const { history, revision, rewound } = historyOf(engine, code, log);
  const { fields, outcomes } =
    log.version === game.version ? stored.checks : digestsAfterMigration(engine, log, state);
  const checks = { fields, outcomes, history: 0, state: 0, whole: 0 };
  const { deckName } = engine.schema;
  return sealMatch(engine, {
    format: FORMAT,
    game: game.id,
    version: game.version,
    ...(deckName !== undefined && { deckName }),
    options: storedOf(state).position.options,
    seed: log.seed,
    stack: log.stack as Match['stack'],
    revision,
    opened: log.opened,
    moves: log.actions.length,
    state,
    history,
    rewound,
    conceded: log.conceded,
    waitingSince: waitingFrom(game, state, (player) => stored.waitingSince[player] ?? revision),
    checkpoints: [],
    checks: { ...checks, history: sumOfHistory(history, checks) },
  });
}

export function reopen(game: Game, code: FaultCode, stored: Snapshot): Match {
  const replayed = tryReplay(game, code, stored);
  if (replayed && agrees(engineOf(game), code, stored, replayed)) return replayed;
  return resumeFromState(game, code, stored);
}
