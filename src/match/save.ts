import * as z from 'zod/mini';
import { checksum } from '../base/checksum';
import { fail, refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { orRefuse, validate } from '../base/input';
import { canonicalJson, type JsonObject } from '../base/json';
import { seedSchema } from '../base/keys';
import { fingerprint } from '../base/random';
import { countSchema } from '../base/ranges';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { checkFormat, migrationsFrom } from '../storage/migrate';
import { isOwnMatch, rulesChanged, storedOf } from './checks';
import { type Log, logOf, rebuild } from './log';
import type { Match } from './match';
import { checkGameOf } from './read-match';
import { checkSize, parseSaveText, refuseAction } from './save-text';
import { anyList, headerSchema, readStoredMatch } from './stored-match';

const CHECK_LENGTH = 4;

const revisionsByMove = z.array(z.strictObject({ moves: countSchema, revision: countSchema }));
const firstShape = {
  ...headerSchema.shape,
  deck: z.string(),
  options: z.looseObject({ seed: seedSchema, stack: z.optional(anyList) }),
  rewinds: revisionsByMove,
  late: revisionsByMove,
  /** A short digest of the other fields, then one of each action, to find what was edited. */
  checks: z.string(),
  /** A digest of the table after each action. Format 1 had one of a state as it was then stored. */
  outcome: z.string(),
  actions: anyList,
};
const firstSchema = z.strictObject(firstShape);
const saveSchema = z.strictObject({
  ...firstShape,
  deckName: z.optional(z.string()),
  options: z.looseObject({}),
  seed: seedSchema,
  stack: z.optional(anyList),
  opened: z.optional(countSchema),
  conceded: z.optional(countSchema),
  /** Those that `outcome` covers. */
  fields: z.array(z.string()),
  /** A digest of the winners and scores, which hold across a migration that renames fields. */
  result: z.int(),
});

function check(value: unknown): string {
  return fingerprint(canonicalJson(value)).slice(0, CHECK_LENGTH);
}

function checkOfHead({ checks, actions, outcome, ...head }: JsonObject): string {
  return check(head.format === 1 ? [head.options, head.rewinds, head.late] : head);
}

function resultOf({ state }: Match): number {
  const { result } = storedOf(state).position;
  return checksum(result && [result.winners, result.scores]);
}

function outcomeOf(match: Match): string {
  return fingerprint(match.format === 1 ? canonicalJson(match.state) : match.checks.outcomes);
}

/**
 * The match as compact JSON, without its state. It holds the seed, so it is for the host alone.
 * A save may have 32,000,000 characters, about half a million actions.
 */
export function saveMatch(given: Match): string {
  const match = isOwnMatch(given) ? given : readStoredMatch(given);
  const { format, version, options, seed, stack, opened, rewinds, late, conceded, actions } =
    logOf(match);
  const { deck, deckName } = storedOf(match.state);
  const chosen = { seed, stack: stack.length > 0 ? stack : undefined };
  // Without its game a match of format 1 cannot be migrated, so it is saved in that format.
  const own =
    format === 1
      ? { options: { ...match.options, ...chosen } }
      : {
          deckName,
          options,
          ...chosen,
          opened: opened > 1 ? opened : undefined,
          conceded: conceded ?? undefined,
          fields: match.checks.fields,
          result: resultOf(match),
        };
  const head = { format, game: match.game, version, deck, ...own, rewinds, late };
  const checks = checkOfHead(head) + actions.map(check).join('');
  const text = JSON.stringify({ ...head, checks, outcome: outcomeOf(match), actions });
  checkSize(text);
  return text;
}

function readSave(
  game: Game,
  text: unknown,
): JsonObject & z.infer<typeof firstSchema | typeof saveSchema> {
  const value = parseSaveText(text);
  const header = orRefuse('invalid-save', validate(headerSchema, value));
  checkFormat(header.format);
  checkGameOf(game, header);
  if ('state' in (value as object)) {
    refuseInput('invalid-save', inconsistent('', 'is a whole match: parse it and use it as it is'));
  }
  const schema = header.format === 1 ? firstSchema : saveSchema;
  const save = orRefuse('invalid-save', validate<z.infer<typeof schema>>(schema, value));
  if (save.deck !== engineOf(game).deckId) {
    const named = 'deckName' in save && { deck: save.deckName };
    fail('wrong-game', { expected: game.id, differs: 'deck', ...named });
  }

  const { checks, actions } = save;
  const checkAt = (index: number): string =>
    checks.slice(index * CHECK_LENGTH, (index + 1) * CHECK_LENGTH);
  if (checkAt(0) !== checkOfHead(save)) {
    refuseInput('invalid-save', inconsistent('options', 'or revisions have been changed'));
  }
  for (let index = 0; index < actions.length || checkAt(index + 1); index++) {
    if (index === actions.length) refuseAction(index, 'is missing');
    if (checkAt(index + 1) !== check(actions[index])) refuseAction(index, 'has been changed');
  }
  return save;
}

/**
 * The match that a save holds, by replaying it. Throws `wrong-game`, `unsupported-version`, or
 * `invalid-save` with the first bad action's number, from 0, in `details.action`.
 */
export function loadMatch<T extends GameTypes>(game: Game<T>, text: string): Match<T> {
  const engine = engineOf(game);
  const save = readSave(game, text);
  const { seed, stack, ...options } = save.options;
  const defaults = { seed, stack: stack ?? [], opened: 1, conceded: null };
  const log = { ...defaults, ...save, options } as unknown as Log;
  const reshaped = migrationsFrom(engine, save.version).some(({ state }) => state);
  const fields = 'fields' in save && !reshaped ? (save.fields as string[]) : undefined;
  const match = rebuild(game, 'invalid-save', log, fields);
  const same = fields
    ? save.outcome === outcomeOf(match)
    : (save.result ?? resultOf(match)) === resultOf(match);
  if (!same) refuseInput('invalid-save', rulesChanged(engine, save.version, 'outcome'));
  return match as Match<T>;
}
