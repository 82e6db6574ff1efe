// A match as it comes back from storage: copied within limits, and checked without its game.
import * as z from 'zod/mini';
import { checksum } from '../base/checksum';
import { copyInput } from '../base/copy-input';
import { refuseInput } from '../base/fail';
import { inconsistent, invalid, tooLarge } from '../base/faults';
import { orRefuse, readInput, validateSmall } from '../base/input';
import { isEqual, isObject, type JsonObject } from '../base/json';
import { seedSchema } from '../base/keys';
import { countSchema } from '../base/ranges';
import { checkFormat } from '../storage/migrate';
import { MAX_ACTION_VALUES, MAX_MATCH_ACTIONS, MAX_STATE_VALUES } from '../validation/limits';
import { sumOfHistory, sumOfWhole } from './checks';
import { type History, PAGE_SIZE, type Turn } from './history';
import type { Match } from './match';

const MAX_CHECKPOINTS = 3;
/** A turn has 6 values or more. */
const MAX_HISTORY_VALUES = 10 * MAX_MATCH_ACTIONS;

export const headerSchema = z.object({ format: z.int(), game: z.string(), version: z.int() });

/** A list whose items are not visited. */
export const anyList = z.custom<unknown[]>(Array.isArray, { params: { rule: 'must be a list' } });

const firstOutline = z.object({
  ...headerSchema.shape,
  options: z.looseObject({ seed: seedSchema, stack: z.optional(anyList) }),
  revision: countSchema,
  moves: countSchema,
  rewound: countSchema,
  waitingSince: z.array(z.nullable(countSchema)),
});
const outline = z.object({
  ...firstOutline.shape,
  deckName: z.optional(z.string()),
  options: z.looseObject({}),
  seed: seedSchema,
  stack: anyList,
  opened: countSchema,
  conceded: z.nullable(countSchema),
  checks: z.object({
    fields: z.array(z.string()),
    outcomes: z.string(),
    history: z.int(),
    state: z.int(),
    whole: z.int(),
  }),
});
const stateOutline = z.looseObject({ deck: z.string(), position: z.looseObject({}) });
const checkpointOutline = z.object({ moves: countSchema, state: stateOutline, check: z.int() });

function refuseDamage(field: string): never {
  refuseInput('invalid-state', inconsistent(field, 'has been changed since the match was stored'));
}

function part<Value>(field: string, schema: z.core.$ZodType<Value>, input: unknown): Value {
  const reading = readInput(schema, input, MAX_STATE_VALUES);
  if (!reading.fault) return reading.value;
  const inner = reading.fault.field;
  return refuseInput('invalid-state', {
    ...reading.fault,
    field: [field, inner].filter(Boolean).join('.'),
  });
}

function isTurn(turn: unknown): turn is Turn {
  return (
    isObject(turn) &&
    isObject(turn.action) &&
    Number.isInteger(turn.against) &&
    Number.isInteger(turn.revision)
  );
}

/** Page by page, so that junk is met before much of it has been copied. */
function readHistory(input: unknown, moves: number): History {
  if (moves > MAX_MATCH_ACTIONS)
    refuseInput('invalid-state', tooLarge('history', MAX_MATCH_ACTIONS, 'actions'));
  const pages = Math.ceil(moves / PAGE_SIZE);
  const uneven = inconsistent('history', 'does not have an action for each move');
  if (!Array.isArray(input) || input.length !== pages) refuseInput('invalid-state', uneven);
  const limit = Math.min(PAGE_SIZE * MAX_ACTION_VALUES, Math.floor(MAX_HISTORY_VALUES / pages));
  return Array.from(input, (given, index) => {
    const copy = copyInput(given, limit);
    if (copy.fault) refuseInput('invalid-state', { ...copy.fault, field: 'history' });
    const page = copy.value;
    const size = Math.min(PAGE_SIZE, moves - index * PAGE_SIZE);
    if (!Array.isArray(page) || page.length !== size) refuseInput('invalid-state', uneven);
    if (!page.every(isTurn))
      refuseInput('invalid-state', invalid('history', 'has a malformed entry'));
    return page;
  });
}

/** Format 1 had no checksums: its replay is the check. It is given in today's shape, less those. */
function readFirstFormat(small: JsonObject, state: Match['state'], history: unknown): Match {
  const { options: whole, ...rest } = part('', firstOutline, small);
  const { seed, stack = [], ...options } = whole;
  if (!isEqual(options, (state as unknown as z.infer<typeof stateOutline>).position.options)) {
    refuseInput('invalid-state', inconsistent('options', 'are not those of the state'));
  }
  const match = { ...rest, options, seed, stack, opened: 1, conceded: null, state };
  return { ...match, history: readHistory(history, rest.moves) } as unknown as Match;
}

export function readHeader(input: unknown): z.infer<typeof headerSchema> {
  const header = orRefuse('invalid-state', validateSmall(headerSchema, input));
  checkFormat(header.format);
  return header;
}

/** A copy of a match that is as it was stored. Keys that a host or a database has added are left out. */
export function readStoredMatch(input: unknown): Match {
  const { format } = readHeader(input);
  const given = input as JsonObject;
  const small = Object.fromEntries(Object.keys(outline.shape).map((key) => [key, given[key]]));
  const state = part('state', stateOutline, given.state) as unknown as Match['state'];
  if (format === 1) return readFirstFormat(small, state, given.history);

  const fields = part('', outline, small);
  const kept = given.checkpoints;
  if (!Array.isArray(kept) || kept.length > MAX_CHECKPOINTS) refuseDamage('checkpoints');
  const checkpoints = Array.from(kept, (it) => part('checkpoints', checkpointOutline, it));
  const history = readHistory(given.history, fields.moves);
  const match = { ...fields, state, history, checkpoints } as unknown as Match;
  const { checks } = match;
  if (sumOfWhole(match) !== checks.whole) refuseDamage('');
  if (checksum(state) !== checks.state) refuseDamage('state');
  if (checkpoints.some((it) => checksum(it.state) !== it.check)) refuseDamage('checkpoints');
  if (sumOfHistory(history, match.moves, checks) !== checks.history) refuseDamage('history');
  return match;
}
