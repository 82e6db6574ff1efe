// A match as it comes back from storage: copied within limits, and checked without its game.
import { freeze } from 'immer';
import * as z from 'zod/mini';
import { checksum } from '../base/checksum';
import { copyInput } from '../base/copy-input';
import { refuseInput } from '../base/fail';
import { inconsistent, invalid, tooLarge, type WordedFault } from '../base/faults';
import { orRefuse, readInput, validateSmall } from '../base/input';
import { isEqual, isObject, type JsonObject } from '../base/json';
import { seedSchema } from '../base/keys';
import { countSchema } from '../base/ranges';
import { checkFormat } from '../storage/migrate';
import type { StoredState } from '../storage/state';
import { MAX_ACTION_VALUES, MAX_MATCH_ACTIONS, MAX_STATE_VALUES } from '../validation/limits';
import { outcomesUpTo, sumOfHistory, sumOfWhole } from './checks';
import { firstKey } from './first-deals';
import { type History, PAGE_SIZE, type Turn } from './history';
import { logOf } from './log';
import type { Match } from './match';

const MAX_CHECKPOINTS = 3;
/** In the actions of a match. */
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
    outcomes: z.array(z.string()),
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

/** Copied and frozen in one pass, as a host that stores its matches reads them at every action. */
function readHistory(input: unknown, moves: number): History {
  const refuse = (fault: WordedFault): never =>
    refuseInput('invalid-state', { ...fault, field: 'history' });
  if (moves > MAX_MATCH_ACTIONS) refuse(tooLarge('', MAX_MATCH_ACTIONS, 'actions'));
  const malformed = invalid('', 'has a malformed entry');
  const limit = Math.min(MAX_ACTION_VALUES, Math.floor(MAX_HISTORY_VALUES / moves));

  function readTurn(turn: unknown): Turn {
    const { action: given, against, revision } = isObject(turn) ? turn : refuse(malformed);
    const copy = copyInput(given, limit);
    const action = copy.fault ? refuse(copy.fault) : copy.value;
    if (!isObject(action) || !Number.isInteger(against) || !Number.isInteger(revision)) {
      return refuse(malformed);
    }
    for (const key in action) if (isObject(action[key])) freeze(action[key], true);
    return Object.freeze({ action: Object.freeze(action), against, revision }) as unknown as Turn;
  }
  function readList<Item>(
    list: unknown,
    length: number,
    read: (item: unknown, index: number) => Item,
  ): readonly Item[] {
    if (Array.isArray(list) && list.length === length) return Object.freeze([...list].map(read));
    return refuse(inconsistent('', 'does not have an action for each move'));
  }
  return readList(input, Math.ceil(moves / PAGE_SIZE), (page, index) =>
    readList(page, Math.min(PAGE_SIZE, moves - index * PAGE_SIZE), readTurn),
  );
}

/**
 * Format 1 had no checksums. Here it is held to what it says twice, and its replay checks the rest.
 * It is given in today's shape, less `checks` and `checkpoints`.
 */
function readFirstFormat(small: JsonObject, state: StoredState, turns: unknown): Match {
  const { options: whole, ...rest } = part('', firstOutline, small);
  const { seed, stack = [], ...options } = whole;
  const history = readHistory(turns, rest.moves);
  const fields = { ...rest, options, seed, stack, opened: 1, conceded: null, state, history };
  const match = fields as unknown as Match;
  for (const [field, said, saidAgain] of [
    ['game', [rest.game, rest.version], [state.game, state.version]],
    ['options', [options, stack], [state.position.options, state.stack]],
    ['options.seed', firstKey(seed), state.key],
    ['moves', rest.moves, state.position.moves],
    ['revision', rest.rewound, logOf(match).rewinds.at(-1)?.revision ?? 0],
  ] as const) {
    if (!isEqual(said, saidAgain)) refuseDamage(field);
  }
  return match;
}

export function readHeader(input: unknown): z.infer<typeof headerSchema> {
  const header = orRefuse('invalid-state', validateSmall(headerSchema, input));
  checkFormat(header.format);
  return header;
}

/** What a host or its database has added, such as an `_id`. It is passed on, and never read. */
export function hostKeysOf(match: object): object {
  const isOurs = (key: string): boolean =>
    Object.hasOwn(outline.shape, key) || /^(state|history|checkpoints)$/.test(key);
  return Object.fromEntries(Object.entries(match).filter(([key]) => !isOurs(key)));
}

/** A copy of a match that is as it was stored, without the host's keys. */
export function readStoredMatch(input: unknown): Match {
  const { format } = readHeader(input);
  const given = input as JsonObject;
  const small = Object.fromEntries(Object.keys(outline.shape).map((key) => [key, given[key]]));
  const state = part('state', stateOutline, given.state) as unknown as StoredState;
  if (format === 1) return readFirstFormat(small, state, given.history);

  const kept = given.checkpoints;
  if (!Array.isArray(kept) || kept.length > MAX_CHECKPOINTS) refuseDamage('checkpoints');
  const checkpoints = Array.from(kept, (it) => part('checkpoints', checkpointOutline, it));
  const head = { ...part('', outline, small), state, checkpoints } as unknown as Match;
  const { checks } = head;
  if (sumOfWhole(head) !== checks.whole) refuseDamage('');
  if (checksum(state) !== checks.state) refuseDamage('state');
  if (checkpoints.some((it) => checksum(it.state) !== it.check)) refuseDamage('checkpoints');
  if (!isEqual(checks.outcomes, outcomesUpTo(checks, head.moves))) refuseDamage('checks');
  const history = readHistory(given.history, head.moves);
  if (sumOfHistory(history, checks) !== checks.history) refuseDamage('history');
  return { ...head, history };
}
