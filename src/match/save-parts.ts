// What a save holds, and the short checks by which it shows where it has been damaged.
import * as z from 'zod/mini';
import { checksum } from '../base/checksum';
import { fail, refuseInput } from '../base/fail';
import { inconsistent, invalid } from '../base/faults';
import { orRefuse, validate } from '../base/input';
import { canonicalJson, type JsonObject } from '../base/json';
import { seedSchema } from '../base/keys';
import { fingerprint } from '../base/random';
import { countSchema } from '../base/ranges';
import type { Engine } from '../engine/engine';
import { storedOf } from './checks';
import { type Log, logOf, type RevisionAtMove } from './log';
import type { Match } from './match';
import { refuseAction, type SaveParts } from './save-text';
import { anyList, headerSchema } from './stored-match';

/** A save's layout has changed more often than that of states and matches. */
export const SAVE_FORMAT = 3;
export const CHECK_LENGTH = 4;

const revisionAtMove = z.strictObject({ moves: countSchema, revision: countSchema });

/** What it takes to replay a match. */
export const logShape = {
  ...headerSchema.shape,
  deck: z.string(),
  deckName: z.optional(z.string()),
  options: z.looseObject({}),
  seed: seedSchema,
  stack: z.optional(anyList),
  opened: z.optional(countSchema),
  conceded: z.optional(countSchema),
  /** The fields and piles that the digests cover. */
  fields: z.array(z.string()),
  rewinds: anyList,
  late: anyList,
  /** A check of the other parts, then one of each action, to find what was edited. */
  checks: z.string(),
  actions: anyList,
};

export function check(value: unknown): string {
  return fingerprint(canonicalJson(value)).slice(0, CHECK_LENGTH);
}

/** A save's text. `checkOf` may be replaced where only the size of the text matters. */
export function writeSave(match: Match, checkOf: typeof check = check): string {
  const { version, options, seed, stack, opened, rewinds, late, conceded, actions } = logOf(match);
  const { state, waitingSince } = match;
  const { deck, deckName } = storedOf(state);
  const head = {
    format: SAVE_FORMAT,
    game: match.game,
    version,
    deck,
    deckName,
    options,
    seed,
    stack: stack.length > 0 ? stack : undefined,
    opened: opened > 1 ? opened : undefined,
    conceded: conceded ?? undefined,
    fields: match.checks.fields,
    waitingSince,
    rewinds,
    late,
  };
  const outcome = match.checks.outcomes.join('');
  const sums = { state: checksum(state), outcome: checksum(outcome) };
  const checks = checkOf(head) + actions.map((action) => checkOf(action)).join('');
  return JSON.stringify({ ...head, state, outcome, sums, checks, actions });
}

/** A save's head, which must fit the schema and be for this game's deck. */
export function readSaveHead<Head extends { deck: string; deckName?: string | undefined }>(
  engine: Engine,
  schema: z.core.$ZodType<Head>,
  { head }: SaveParts,
): Head {
  const read = orRefuse('invalid-save', validate(schema, head));
  if (read.deck === engine.deckId) return read;
  const named = read.deckName !== undefined && { deck: read.deckName };
  return fail('wrong-game', { expected: engine.schema.id, differs: 'deck', ...named });
}

function readRevisions(parts: SaveParts, name: 'rewinds' | 'late'): RevisionAtMove[] {
  const items = parts[name];
  if (items.length > parts.actions.length + 1) {
    refuseInput('invalid-save', inconsistent(name, 'has more entries than there are actions'));
  }
  return Array.from({ length: items.length }, (_, index) => {
    const { data } = z.safeParse(revisionAtMove, items.at(index));
    return data ?? refuseInput('invalid-save', invalid(`${name}[${index}]`, 'is malformed'));
  });
}

/**
 * A save's long lists, once its checks have all passed. `covered` gives what the first check is of.
 * No action is kept until then, so that a damaged save takes little memory.
 */
export function readLists(
  parts: SaveParts,
  checks: string,
  covered: (revisions: Pick<Log, 'rewinds' | 'late'>) => JsonObject | unknown[],
): Pick<Log, 'rewinds' | 'late' | 'actions'> {
  const { actions } = parts;
  const checkAt = (index: number): string =>
    checks.slice(index * CHECK_LENGTH, (index + 1) * CHECK_LENGTH);
  for (let index = 0; index < actions.length || checkAt(index + 1); index++) {
    if (index === actions.length) refuseAction(index, 'is missing');
    const action = actions.at(index);
    if (action === undefined || checkAt(index + 1) !== check(action)) {
      refuseAction(index, 'has been changed');
    }
  }
  const revisions = {
    rewinds: readRevisions(parts, 'rewinds'),
    late: readRevisions(parts, 'late'),
  };
  if (checkAt(0) !== check(covered(revisions))) {
    const rule = 'or the seed or revisions have been changed';
    refuseInput('invalid-save', inconsistent('options', rule));
  }
  const all = Array.from({ length: actions.length }, (_, index) => actions.at(index));
  return { ...revisions, actions: all };
}

export function refuseEdit(field: string): never {
  refuseInput('invalid-save', inconsistent(field, 'has been changed'));
}
