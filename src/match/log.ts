// A match reduced to what was chosen in it. Saving writes this, and loading and migrating replay it.
import { freeze } from 'immer';
import { attempt } from '../base/errors';
import { type FaultCode, refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { orRefuse, validate } from '../base/input';
import type { Seed } from '../base/keys';
import type { AnyAction } from '../definition/erased';
import { engineOf } from '../game/engine-of';
import type { Game } from '../game/game';
import { migrate, migrationsFrom } from '../storage/migrate';
import { readAction } from '../validation/read-action';
import { readOptions } from '../validation/read-options';
import { advance, markConcession, markRewind, openMatch } from './advance';
import { rulesChanged } from './checks';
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

/** Plays the log under today's rules. `fields` are those for its outcomes to cover. */
export function rebuild(game: Game, code: FaultCode, log: Log, fields?: readonly string[]): Match {
  const engine = engineOf(game);
  const steps = migrationsFrom(engine, log.version);
  const list = code === 'invalid-save' ? 'actions' : 'history';
  const given = migrate(code, steps, 'options', log.options);
  const setup = attempt(() => readOptions(engine, { ...given, seed: log.seed }));
  if ('error' in setup) refuseInput(code, rulesChanged(engine, log.version, 'options'));
  const { players } = setup.options;

  function refuseAction(index: number): never {
    refuseInput(code, rulesChanged(engine, log.version, `${list}[${index}]`, index));
  }
  const actions = log.actions.map((stored, index): AnyAction => {
    const reading = readAction(
      engine,
      steps.length > 0 ? migrate(code, steps, 'action', stored) : stored,
      players,
    );
    return reading.error ? refuseAction(index) : reading.action;
  });
  const chosen = orRefuse(code, validate(engine.validators.stack, log.stack));
  const stack =
    log.format === 1 ? withPastDeals(engine, { ...setup, stack: chosen }, actions) : chosen;

  const [rewindAt, sentAgainst] = [log.rewinds, log.late].map(
    (entries) => new Map(entries.map(({ moves, revision }) => [moves, revision])),
  );
  let match = openMatch(game, { ...setup, stack: freeze(stack, true) }, log.opened, fields);
  for (let index = 0; ; index++) {
    const jump = rewindAt.get(index);
    const against = sentAgainst.get(index) ?? jump ?? match.revision;
    if (
      Number(jump) <= match.revision ||
      against > (jump ?? match.revision) ||
      against < log.opened
    ) {
      refuseInput(code, inconsistent(list, 'has revisions that are out of order'));
    }
    if (jump !== undefined) match = markRewind(game, match, jump);
    if (index === actions.length) break;
    const next = attempt(() => advance(game, match, actions[index], against));
    match = 'error' in next ? refuseAction(index) : next;
  }
  if (log.conceded === null) return match;
  if (game.result(match.state) || log.conceded >= players)
    refuseInput(code, rulesChanged(engine, log.version, 'conceded'));
  return markConcession(engine, match, log.conceded);
}
