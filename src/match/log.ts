// A match reduced to what was chosen in it. Saving writes this, and loading and migrating replay it.
import { freeze } from 'immer';
import { attempt } from '../base/errors';
import { type FaultCode, refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { orRefuse, validate } from '../base/input';
import { isObject, type JsonObject } from '../base/json';
import type { Seed } from '../base/keys';
import { engineOf } from '../game/engine-of';
import type { Game } from '../game/game';
import { migrate, migrationsFrom } from '../storage/migrate';
import { orThrow, readAction } from '../validation/read-action';
import { readOptions } from '../validation/read-options';
import { advance, markConcession, markRewind, openMatch } from './advance';
import { rulesChanged, storedOf } from './checks';
import { withPastDeals } from './first-deals';
import { turnAt } from './history';
import type { Match } from './match';

export interface RevisionAtMove {
  readonly moves: number;
  readonly revision: number;
}

export interface Log {
  readonly format: number;
  readonly version: number;
  readonly options: unknown;
  readonly seed: Seed;
  readonly stack: readonly unknown[];
  readonly opened: number;
  /** Where the revision jumped. */
  readonly rewinds: readonly RevisionAtMove[];
  /** Simultaneous actions, sent against an earlier revision than the latest. */
  readonly late: readonly RevisionAtMove[];
  readonly conceded: number | null;
  readonly actions: readonly unknown[];
  /** Where the game stood, if that is known, for the replay to come to. */
  readonly position?: JsonObject | undefined;
}

export function logOf(match: Omit<Match, 'checks' | 'checkpoints'>): Log {
  const { format, version, options, seed, stack, opened, conceded } = match;
  const rewinds: RevisionAtMove[] = [];
  const late: RevisionAtMove[] = [];
  const actions: unknown[] = [];
  let latest = opened;
  for (let moves = 0; moves < match.moves; moves++) {
    const { action, against, revision } = turnAt(match.history, moves);
    if (revision - 1 !== latest) rewinds.push({ moves, revision: revision - 1 });
    if (revision - 1 !== against) late.push({ moves, revision: against });
    actions.push(action);
    latest = revision;
  }
  const last = match.revision - (conceded === null ? 0 : 1);
  if (last !== latest) rewinds.push({ moves: match.moves, revision: last });
  return { format, version, options, seed, stack, opened, rewinds, late, conceded, actions };
}

/** Whether all that was stored is there again. An object may have gained keys. */
function isKept(stored: unknown, now: unknown): boolean {
  if (!isObject(stored) || !isObject(now)) return stored === now;
  if (Array.isArray(stored) && stored.length !== now.length) return false;
  return Object.keys(stored).every((key) => isKept(stored[key], now[key]));
}

/** Plays the log under today's rules. `fields` are those for its outcomes to cover. */
export function rebuild(game: Game, code: FaultCode, log: Log, fields?: readonly string[]): Match {
  const engine = engineOf(game);
  const steps = migrationsFrom(engine, log.version);
  const list = code === 'invalid-save' ? 'actions' : 'history';
  function refuse(field: string, action?: number): never {
    refuseInput(code, rulesChanged(engine, log, field, action));
  }
  function orBlame<Value extends object>(work: () => Value, action?: number): Value {
    const value = attempt(work);
    if (!('error' in value)) return value;
    return refuse(action === undefined ? 'options' : `${list}[${action}]`, action);
  }

  const options = migrate(code, steps, 'options', log.options);
  const setup = orBlame(() => readOptions(engine, { ...options, seed: log.seed }));
  const { players } = setup.options;
  const actions = log.actions.map((stored, index) => {
    const action = steps.length > 0 ? migrate(code, steps, 'action', stored) : stored;
    return orBlame(() => orThrow(readAction(engine, action, players)), index);
  });
  const chosen = { ...setup, stack: orRefuse(code, validate(engine.validators.stack, log.stack)) };
  let match = orBlame(() => {
    const stack = log.format === 1 ? withPastDeals(engine, chosen, actions) : chosen.stack;
    return openMatch(game, { ...setup, stack: freeze(stack, true) }, log.opened, fields);
  });

  const [rewindAt, sentAgainst] = [log.rewinds, log.late].map(
    (entries) => new Map(entries.map(({ moves, revision }) => [moves, revision])),
  );
  const disorder = inconsistent(list, 'has revisions that are out of order');
  for (let index = 0; ; index++) {
    const jump = rewindAt.get(index);
    if (jump !== undefined) {
      if (jump <= match.revision) refuseInput(code, disorder);
      match = markRewind(game, match, jump);
    }
    if (index === actions.length) break;
    const { revision, waitingSince } = match;
    const against = sentAgainst.get(index) ?? revision;
    const earliest = waitingSince[actions[index].player] ?? revision;
    match = orBlame(() => advance(game, match, actions[index], against), index);
    if (against < earliest || against > revision) refuseInput(code, disorder);
  }
  if (log.conceded !== null) {
    if (game.result(match.state) || log.conceded >= players) refuse('conceded');
    match = markConcession(engine, match, log.conceded);
  }

  const { position: before } = log;
  if (!before) return match;
  const { position: after } = storedOf(match.state);
  const migrated = migrate(code, steps, 'state', before);
  for (const key in after) {
    // What a migration adds can only be a guess at what the replay knows.
    if (key in before && key in migrated && !isKept(migrated[key], after[key]))
      refuse(`state.${key}`);
  }
  return match;
}
