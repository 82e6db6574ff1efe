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
import { logOf, rebuild } from './log';
import type { Match } from './match';
import { checkGameOf } from './read-match';
import { checkSize, parseSaveText, refuseAction } from './save-text';
import { anyList, headerSchema, readStoredMatch } from './stored-match';

const CHECK_LENGTH = 4;
const MAX_FIELDS = 1_000;

const revisionsByMove = z.array(z.strictObject({ moves: countSchema, revision: countSchema }));
const firstShape = {
  ...headerSchema.shape,
  deck: z.string(),
  options: z.looseObject({ seed: seedSchema, stack: z.optional(anyList) }),
  rewinds: revisionsByMove,
  late: revisionsByMove,
  /** A short digest of the other fields, then one of each action, to find what was edited. */
  checks: z.string(),
  /**
   * A digest of the table after each action, with a check of its own. Format 1 had one of a state
   * as it was then laid out, which cannot be made again.
   */
  outcome: z.string(),
  actions: anyList,
};
const firstSchema = z.strictObject({ ...firstShape, position: z.optional(z.looseObject({})) });
const saveSchema = z.strictObject({
  ...firstShape,
  deckName: z.optional(z.string()),
  options: z.looseObject({}),
  seed: seedSchema,
  stack: z.optional(anyList),
  opened: z.optional(countSchema),
  conceded: z.optional(countSchema),
  /** Those that `outcome` covers. */
  fields: z.array(z.string()).check(z.maxLength(MAX_FIELDS)),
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

function withCheck(digest: string): string {
  return digest + check(digest);
}

function outcomeOf({ checks }: Match): string {
  return withCheck(fingerprint(checks.outcomes.join('')));
}

/**
 * The match as compact JSON, without its state. It holds the seed, so it is for the host alone.
 * A save may have 32,000,000 characters, about half a million actions.
 */
export function saveMatch(given: Match): string {
  const match = isOwnMatch(given) ? given : readStoredMatch(given);
  const { format, version, options, seed, stack, opened, rewinds, late, conceded, actions } =
    logOf(match);
  const { deck, deckName, position } = storedOf(match.state);
  const chosen = { seed, stack: stack.length > 0 ? stack : undefined };
  // Without its game a match of format 1 can be neither migrated nor replayed. It is saved in that
  // format, with its position for `loadMatch` to hold the replay to.
  const own =
    format === 1
      ? { options: { ...match.options, ...chosen }, position }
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
  const outcome = format === 1 ? '' : outcomeOf(match);
  const text = JSON.stringify({ ...head, checks, outcome, actions });
  checkSize(text);
  return text;
}

function readSave(game: Game, text: unknown): z.infer<typeof firstSchema | typeof saveSchema> {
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

  const { checks, outcome, actions } = save;
  const checkAt = (index: number): string =>
    checks.slice(index * CHECK_LENGTH, (index + 1) * CHECK_LENGTH);
  if (checkAt(0) !== checkOfHead(save)) {
    refuseInput(
      'invalid-save',
      inconsistent('options', 'or the seed or revisions have been changed'),
    );
  }
  if (header.format > 1 && outcome !== withCheck(outcome.slice(0, -CHECK_LENGTH))) {
    refuseInput('invalid-save', inconsistent('outcome', 'has been changed'));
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
  if (!('fields' in save)) {
    const { seed, stack = [], ...options } = save.options;
    const log = { ...save, options, seed, stack, opened: 1, conceded: null };
    return rebuild(game, 'invalid-save', log) as Match<T>;
  }
  const { stack = [], opened = 1, conceded = null } = save;
  // A digest cannot be migrated, so after a change in the state's shape only the result is held to.
  const reshaped = migrationsFrom(engine, save.version).some(({ state }) => state);
  const log = { ...save, stack, opened, conceded };
  const match = rebuild(game, 'invalid-save', log, reshaped ? undefined : save.fields);
  if (save.result !== resultOf(match) || (!reshaped && save.outcome !== outcomeOf(match))) {
    refuseInput('invalid-save', rulesChanged(engine, save, 'outcome'));
  }
  return match as Match<T>;
}
