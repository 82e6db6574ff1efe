// A match reduced to what was chosen in it. Saving writes this, and loading and migrating replay it.
import { attempt } from '../base/errors';
import { type FaultCode, refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { frozenCopy } from '../base/frozen-copy';
import { orRefuse, validate } from '../base/input';
import { isObject } from '../base/json';
import type { Seed } from '../base/keys';
import type { AnyAction } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { engineOf } from '../game/engine-of';
import type { Game } from '../game/game';
import { migrate, migrationsFrom } from '../storage/migrate';
import { orThrow, readAction } from '../validation/read-action';
import { readOptions, type Setup } from '../validation/read-options';
import { advance, markConcession, markRewind, openMatch } from './advance';
import { rulesChanged } from './checks';
import { entryAt, type HistoryEntry, pagesOf } from './history';
import type { Match } from './match';

export interface RevisionAtMove {
  readonly moves: number;
  readonly revision: number;
}

export interface Log {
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
  /** Who won by the concession, if that is known from elsewhere. It is never saved. */
  readonly winners?: readonly number[] | undefined;
  readonly actions: readonly unknown[];
}

export function logOf(match: Omit<Match, 'checks' | 'checkpoints'>): Log {
  const { version, options, seed, stack, opened, conceded } = match;
  const rewinds: RevisionAtMove[] = [];
  const late: RevisionAtMove[] = [];
  const actions: unknown[] = [];
  let latest = opened;
  for (let moves = 0; moves < match.moves; moves++) {
    const { action, against, revision } = entryAt(match.history, moves);
    if (revision - 1 !== latest) rewinds.push({ moves, revision: revision - 1 });
    if (revision - 1 !== against) late.push({ moves, revision: against });
    actions.push(action);
    latest = revision;
  }
  const last = match.revision - (conceded === null ? 0 : 1);
  if (last !== latest) rewinds.push({ moves: match.moves, revision: last });
  return { version, options, seed, stack, opened, rewinds, late, conceded, actions };
}

/** A log's setup and actions, as today's rules take them. */
export interface Script {
  readonly setup: Setup;
  readonly actions: readonly AnyAction[];
}

function actionsField(code: FaultCode): string {
  return code === 'invalid-save' ? 'actions' : 'history';
}

function refuseDisorder(code: FaultCode): never {
  refuseInput(code, inconsistent(actionsField(code), 'has revisions that are out of order'));
}

function byMove(entries: readonly RevisionAtMove[]): Map<number, number> {
  return new Map(entries.map(({ moves, revision }) => [moves, revision]));
}

/** The rules once accepted all that a log holds, so if they refuse a step now, they have changed. */
function orRulesChanged<Value extends object>(
  engine: Engine,
  code: FaultCode,
  log: Log,
  step: () => Value,
  action?: number,
): Value {
  const value = attempt(step);
  if (!('error' in value)) return value;
  const field = action === undefined ? 'options' : `${actionsField(code)}[${action}]`;
  return refuseInput(code, rulesChanged(engine, log, field, action));
}

function migratedActions(engine: Engine, code: FaultCode, log: Log): readonly unknown[] {
  const steps = migrationsFrom(engine, log.version);
  if (!steps.some(({ action }) => action)) return log.actions;
  return log.actions.map((action) => migrate(code, steps, 'action', action));
}

export function scriptOf(engine: Engine, code: FaultCode, log: Log): Script {
  const stored = migrate(code, migrationsFrom(engine, log.version), 'options', log.options);
  const read = (): Setup => readOptions(engine, { ...stored, seed: log.seed });
  const { options, seed } = orRulesChanged(engine, code, log, read);
  const actions = migratedActions(engine, code, log).map((action, index) => {
    const read = (): AnyAction => orThrow(readAction(engine, action, options.players));
    return orRulesChanged(engine, code, log, read, index);
  });
  const stack = frozenCopy(orRefuse(code, validate(engine.validators.stack, log.stack)));
  return { setup: { options, seed, stack }, actions };
}

/** Plays the log under today's rules. `fields` are those for its digests to cover. */
export function replayLog(
  game: Game,
  code: FaultCode,
  log: Log,
  fields?: readonly string[],
  { setup, actions }: Script = scriptOf(engineOf(game), code, log),
): Match {
  const engine = engineOf(game);
  const rewindAt = byMove(log.rewinds);
  const sentAgainst = byMove(log.late);
  let match = orRulesChanged(engine, code, log, () => openMatch(game, setup, log.opened, fields));
  for (let index = 0; ; index++) {
    const jump = rewindAt.get(index);
    if (jump !== undefined) {
      if (jump <= match.revision) refuseDisorder(code);
      match = markRewind(game, match, jump);
    }
    if (index === actions.length) break;
    const { revision, waitingSince } = match;
    const against = sentAgainst.get(index) ?? revision;
    const earliest = waitingSince[actions[index].player] ?? revision;
    const play = (): Match => advance(game, match, actions[index], against);
    match = orRulesChanged(engine, code, log, play, index);
    if (against < earliest || against > revision) refuseDisorder(code);
  }
  if (log.conceded === null) return match;
  if (game.result(match.state) || log.conceded >= setup.options.players) {
    refuseInput(code, rulesChanged(engine, log, 'conceded'));
  }
  return markConcession(engine, match, log.conceded, log.winners);
}

/** The history and the revisions that a log stands for, found without playing it. */
export function historyOf(
  engine: Engine,
  code: FaultCode,
  log: Log,
): Pick<Match, 'history' | 'revision' | 'rewound'> {
  const actions = migratedActions(engine, code, log);
  const rewindAt = byMove(log.rewinds);
  const sentAgainst = byMove(log.late);
  const entries: HistoryEntry[] = [];
  let revision = log.opened;
  let rewound = 0;
  for (let index = 0; ; index++) {
    const jump = rewindAt.get(index);
    if (jump !== undefined) {
      if (jump <= revision) refuseDisorder(code);
      revision = jump;
      rewound = jump;
    }
    if (index === actions.length) break;
    const action = actions[index];
    if (!isObject(action)) {
      refuseInput(code, inconsistent(`${actionsField(code)}[${index}]`, 'is not an action'));
    }
    const against = sentAgainst.get(index) ?? revision;
    if (against > revision) refuseDisorder(code);
    revision++;
    entries.push({ action: action as AnyAction, against, revision });
  }
  if (log.conceded !== null) revision++;
  return { history: pagesOf(entries), revision, rewound };
}
