// Saves of formats 1 and 2. They hold no state, so they open only by a replay.
import * as z from 'zod/mini';
import { checksum } from '../base/checksum';
import { attempt, type Fault, RuleError } from '../base/errors';
import { refuseInput } from '../base/fail';
import { isEqual } from '../base/json';
import { fingerprint } from '../base/random';
import { seatsFrom } from '../base/seats';
import type { Engine } from '../engine/engine';
import { engineOf } from '../game/engine-of';
import type { Game, State } from '../game/game';
import { rulesChanged, storedOf } from '../match/checks';
import { type Log, replayLog } from '../match/log';
import type { Match } from '../match/match';
import type { Snapshot } from '../match/reopen';
import {
  CHECK_LENGTH,
  check,
  logShape,
  readLists,
  readSaveHead,
  refuseEdit,
} from '../match/save-parts';
import type { SaveParts } from '../match/save-text';
import { anyList, type Header, headerSchema } from '../match/stored-match';
import { migrationsFrom } from '../storage/migrate';
import { firstOptions, openFirstLog, replayFirstLog } from './match';
import { ifRulesAllow, replayUnchecked, resumeUnchecked } from './unchecked-replay';

const firstSchema = z.strictObject({
  ...headerSchema.shape,
  deck: z.string(),
  options: firstOptions,
  /** Only in a save that was made from a stored match by a later release. */
  position: z.optional(z.looseObject({})),
  rewinds: anyList,
  late: anyList,
  checks: z.string(),
  /** A digest of a state as it was then laid out, which cannot be made again. */
  outcome: z.string(),
  actions: anyList,
});

const secondSchema = z.strictObject({
  ...logShape,
  /** One digest of the tables after all the actions, with a check of its own. */
  outcome: z.string(),
  /** A digest of the winners and scores, which hold across a migration that renames fields. */
  result: z.int(),
});

function loadFirstSave(game: Game, parts: SaveParts): Match {
  const head = readSaveHead(engineOf(game), firstSchema, parts);
  const lists = readLists(parts, head.checks, ({ rewinds, late }) => [head.options, rewinds, late]);
  const { seed, stack = [], ...options } = head.options;
  const log = { version: head.version, options, seed, stack, opened: 1, conceded: null, ...lists };
  if (head.position) return openFirstLog(game, 'invalid-save', log, head.position);
  return replayFirstLog(game, 'invalid-save', log);
}

function withCheck(digest: string): string {
  return digest + check(digest);
}

function resultDigest(state: State): number {
  const { result } = storedOf(state).position;
  return checksum(result && [result.winners, result.scores]);
}

/** Format 2 knew nothing of `isOut` or of teams, so by default all the others won a concession. */
function wonByAllOthers(log: Log, replayed: State): Log {
  const { players } = storedOf(replayed).position.options;
  return { ...log, winners: seatsFrom(0, players).filter((seat) => seat !== log.conceded) };
}

/** A save of format 2, known to be undamaged. */
interface SecondSave {
  readonly log: Log;
  readonly result: number;
  /** What its digest covers. Absent if a migration has changed the shape of the state. */
  readonly fields: readonly string[] | undefined;
  readonly outcome: string;
}

function readSecondSave(engine: Engine, parts: SaveParts): SecondSave {
  const { checks, outcome, actions, ...head } = readSaveHead(engine, secondSchema, parts);
  const lists = readLists(parts, checks, (revisions) => ({ ...head, ...revisions }));
  if (outcome !== withCheck(outcome.slice(0, -CHECK_LENGTH))) refuseEdit('outcome');
  const { stack = [], opened = 1, conceded = null, result } = head;
  const log = { ...head, ...lists, stack, opened, conceded };
  const reshaped = migrationsFrom(engine, head.version).some(({ state }) => state);
  return { log, result, fields: reshaped ? undefined : head.fields, outcome };
}

/** A digest cannot be migrated, so after a change in the state's shape only the result is held to. */
function isAsSaved(
  save: SecondSave,
  { state, checks }: Pick<Snapshot, 'state' | 'checks'>,
): boolean {
  const sameTables = save.outcome === withCheck(fingerprint(checks.outcomes.join('')));
  return save.result === resultDigest(state) && (sameTables || !save.fields);
}

/** What `replay` makes of the save's log, with the winners that a concession had then. */
function toSavedResult<Replayed extends Pick<Snapshot, 'state'>>(
  { log, result }: SecondSave,
  replay: (log: Log) => Replayed,
): Replayed {
  const replayed = replay(log);
  if (log.conceded === null || result === resultDigest(replayed.state)) return replayed;
  return replay(wonByAllOthers(log, replayed.state));
}

/** The match at the state that release 0.2.0 came to, if the rules still lead there. */
function resumeSecondSave(game: Game, save: SecondSave): Match | undefined {
  const { fields } = save;
  if (!fields) return undefined;
  const played = ifRulesAllow(() =>
    toSavedResult(save, (log) => replayUnchecked(engineOf(game), log, fields)),
  );
  return played && isAsSaved(save, played)
    ? resumeUnchecked(game, 'invalid-save', played)
    : undefined;
}

function loadSecondSave(game: Game, parts: SaveParts): Match {
  const engine = engineOf(game);
  const save = readSecondSave(engine, parts);
  const replayed = attempt(() =>
    toSavedResult(save, (log) => replayLog(game, 'invalid-save', log, save.fields)),
  );
  if ('error' in replayed) {
    const rulesRefuse = (replayed.error.details as Fault).problem === 'rules-changed';
    const resumed = rulesRefuse && resumeSecondSave(game, save);
    if (!resumed) throw new RuleError(replayed.error);
    return resumed;
  }
  if (isAsSaved(save, replayed)) return replayed;

  const resumed = resumeSecondSave(game, save);
  if (!resumed) refuseInput('invalid-save', rulesChanged(engine, save.log, 'outcome'));
  // The replay keeps the match's past, so it is used where it comes to the same table.
  const agrees = isEqual(storedOf(replayed.state).position, storedOf(resumed.state).position);
  return agrees ? replayed : resumed;
}

/** The match that a save of an older format holds. `undefined` if the save is in today's. */
export function upgradeSave(game: Game, { format }: Header, parts: SaveParts): Match | undefined {
  if (format === 1) return loadFirstSave(game, parts);
  return format === 2 ? loadSecondSave(game, parts) : undefined;
}
