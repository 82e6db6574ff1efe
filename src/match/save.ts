import * as z from 'zod/mini';
import { engineOf } from '../core/engine';
import { attempt, fail, RuleError } from '../core/errors';
import { faultError, inconsistent, type WordedFault } from '../core/faults';
import type { Game, GameTypes } from '../core/game';
import { orRefuse, refuseInput, validate } from '../core/input';
import { canonicalJson } from '../core/json';
import { readAction } from '../core/legality';
import { fingerprint } from '../core/random';
import { countSchema } from '../core/ranges';
import { checkVersion, deckOf } from '../core/state';
import { turnAt } from './history';
import { advance, createMatch, FORMAT, type Match, markRewind, OPENING_REVISION } from './match';
import { anyList, checkHeader, checkOutline, headerSchema } from './read-match';

const MAX_SAVE_LENGTH = 32_000_000;
const CHECK_LENGTH = 4;

const revisionAtMove = z.strictObject({ moves: countSchema, revision: countSchema });
// Stops at the first bad item, where z.array would describe them all.
const revisionsByMove = z.custom<z.infer<typeof revisionAtMove>[]>(
  (list) => Array.isArray(list) && list.every((item) => revisionAtMove.safeParse(item).success),
  { params: { rule: 'must be a list of moves with their revisions' } },
);
const saveSchema = z.strictObject({
  ...headerSchema.shape,
  deck: z.string(),
  options: z.unknown(),
  /** Where the revision jumped. */
  rewinds: revisionsByMove,
  /** Simultaneous actions, sent against an earlier revision than the latest. */
  late: revisionsByMove,
  /** A short digest of the three fields above, then one of each action, to find what was edited. */
  checks: z.string(),
  /** A digest of the state, to notice rules that have changed without a new version. */
  outcome: z.string(),
  actions: anyList,
});
type Save = z.infer<typeof saveSchema>;

function check(value: unknown): string {
  return fingerprint(canonicalJson(value)).slice(0, CHECK_LENGTH);
}

function outcomeOf({ state }: Match): string {
  return fingerprint(canonicalJson(state));
}

function checkLength({ length }: string): void {
  if (length <= MAX_SAVE_LENGTH) return;
  const rule = `is longer than ${MAX_SAVE_LENGTH} characters`;
  refuseInput('invalid-save', { field: '', problem: 'too-large', max: MAX_SAVE_LENGTH, rule });
}

/**
 * The match as compact JSON, without its state. It holds the seed, so it is for the host alone.
 * A save may have 32,000,000 characters, about half a million actions.
 */
export function saveMatch(match: Match): string {
  checkOutline(match);
  checkVersion(match.format, FORMAT, "match's format");
  const deck = deckOf(match.state);
  const rewinds: Save['rewinds'] = [];
  const late: Save['late'] = [];
  const actions: unknown[] = [];
  let latest = OPENING_REVISION;
  for (let moves = 0; moves < match.moves; moves++) {
    const { action, against, revision } = turnAt(match.history, moves);
    if (revision - 1 !== latest) rewinds.push({ moves, revision: revision - 1 });
    if (revision - 1 !== against) late.push({ moves, revision: against });
    actions.push(action);
    latest = revision;
  }
  if (match.revision !== latest) rewinds.push({ moves: match.moves, revision: match.revision });

  const { game, version, options } = match;
  const save: Save = {
    format: FORMAT,
    game,
    version,
    deck,
    options,
    rewinds,
    late,
    checks: [[options, rewinds, late], ...actions].map(check).join(''),
    outcome: outcomeOf(match),
    actions,
  };
  const text = JSON.stringify(save);
  checkLength(text);
  return text;
}

function refuseAction(action: number, rule: string): never {
  const fault: WordedFault = inconsistent(`actions[${action}]`, rule);
  const error = faultError('invalid-save', fault);
  throw new RuleError({ ...error, details: { ...error.details, action } });
}

function parseSave(game: Game, text: unknown): Save {
  if (typeof text !== 'string') {
    refuseInput('invalid-save', { field: '', problem: 'invalid', rule: 'must be a string' });
  }
  checkLength(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const actions = text.split('"actions":[')[1];
    if (actions !== undefined && !text.trimEnd().endsWith('}]}')) {
      refuseAction(actions.split('},{').length - 1, 'is where the text breaks off');
    }
    refuseInput('invalid-save', { field: '', problem: 'invalid', rule: 'is not whole JSON' });
  }
  checkHeader(game, orRefuse('invalid-save', validate(headerSchema, value)), 'save');
  if ('state' in (value as object)) {
    refuseInput('invalid-save', inconsistent('', 'is a whole match: parse it and use it as it is'));
  }
  const save = orRefuse('invalid-save', validate(saveSchema, value));
  if (save.deck !== engineOf(game).deckId) {
    const details = { expected: game.id, differs: 'deck' } as const;
    fail('wrong-game', 'This save was made with another deck.', details);
  }
  return save;
}

/**
 * The match that a save holds, by replaying it. Throws `wrong-game`, `unsupported-version`, or
 * `invalid-save` with the first bad action's number, from 0, in `details.action`.
 */
export function loadMatch<T extends GameTypes>(game: Game<T>, text: string): Match<T> {
  const engine = engineOf(game);
  const { options, rewinds, late, checks, outcome, actions } = parseSave(game, text);
  const checkAt = (index: number): string =>
    checks.slice(index * CHECK_LENGTH, (index + 1) * CHECK_LENGTH);

  const opened = attempt(() => createMatch(game, options as T['options']));
  if ('error' in opened) {
    refuseInput('invalid-save', inconsistent('options', `are refused (${opened.error.code})`));
  }
  if (checkAt(0) !== check([options, rewinds, late])) {
    refuseInput('invalid-save', inconsistent('options', 'or revisions have been changed'));
  }

  const [rewindAt, sentAgainst] = [rewinds, late].map(
    (list) => new Map(list.map(({ moves, revision }) => [moves, revision])),
  );
  let match = opened;
  for (let index = 0; ; index++) {
    const jump = rewindAt.get(index);
    if (jump !== undefined) match = markRewind(game, match, jump);
    if (index === actions.length && checkAt(index + 1) === '') break;

    const reading = readAction(engine, actions[index], match.options.players);
    if (reading.error) refuseAction(index, 'is missing or malformed');
    if (checkAt(index + 1) !== check(reading.action)) refuseAction(index, 'has been changed');
    const against = sentAgainst.get(index) ?? match.revision;
    const next = attempt(() => advance(game, match, reading.action, against));
    if ('error' in next) refuseAction(index, `is refused by these rules (${next.error.code})`);
    match = next;
  }
  if (outcome !== outcomeOf(match)) {
    const rule = 'is not what its actions now lead to: the save or the rules have been changed';
    refuseInput('invalid-save', inconsistent('outcome', rule));
  }
  return match;
}
