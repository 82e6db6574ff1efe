// Saves of formats 1 and 2. They hold no state, so they open only by a replay.
import * as z from 'zod/mini';
import { checksum } from '../base/checksum';
import { refuseInput } from '../base/fail';
import { fingerprint } from '../base/random';
import type { Engine } from '../engine/engine';
import { engineOf } from '../game/engine-of';
import type { Game } from '../game/game';
import { markConcession } from '../match/advance';
import { rulesChanged, storedOf } from '../match/checks';
import { replayLog } from '../match/log';
import type { Match } from '../match/match';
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

function resultDigest({ state }: Match): number {
  const { result } = storedOf(state).position;
  return checksum(result && [result.winners, result.scores]);
}

/** Format 2 knew nothing of `isOut`, so its concessions may have counted a player who was out. */
function withNobodyOut(engine: Engine): Engine {
  return { ...engine, rules: { ...engine.rules, isOut: () => false } };
}

function loadSecondSave(game: Game, parts: SaveParts): Match {
  const engine = engineOf(game);
  const { checks, outcome, actions, ...head } = readSaveHead(engine, secondSchema, parts);
  const lists = readLists(parts, checks, (revisions) => ({ ...head, ...revisions }));
  if (outcome !== withCheck(outcome.slice(0, -CHECK_LENGTH))) refuseEdit('outcome');
  const { stack = [], opened = 1, conceded = null } = head;
  const log = { ...head, ...lists, stack, opened, conceded };
  // A digest cannot be migrated, so after a change in the state's shape only the result is held to.
  const reshaped = migrationsFrom(engine, head.version).some(({ state }) => state);
  const fields = reshaped ? undefined : head.fields;

  let match = replayLog(game, 'invalid-save', log, fields);
  if (conceded !== null && head.result !== resultDigest(match)) {
    const unconceded = replayLog(game, 'invalid-save', { ...log, conceded: null }, fields);
    match = markConcession(withNobodyOut(engine), unconceded, conceded);
  }
  const sameTables = outcome === withCheck(fingerprint(match.checks.outcomes.join('')));
  if (head.result !== resultDigest(match) || !(reshaped || sameTables)) {
    refuseInput('invalid-save', rulesChanged(engine, head, 'outcome'));
  }
  return match;
}

/** The match that a save of an older format holds. `undefined` if the save is in today's. */
export function upgradeSave(game: Game, { format }: Header, parts: SaveParts): Match | undefined {
  if (format === 1) return loadFirstSave(game, parts);
  return format === 2 ? loadSecondSave(game, parts) : undefined;
}
