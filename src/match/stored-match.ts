// A match as it comes back from storage: copied within limits, and checked without its game.
import { freeze } from 'immer';
import * as z from 'zod/mini';
import { checksum } from '../base/checksum';
import { copyInput } from '../base/copy-input';
import { fail, refuseInput } from '../base/fail';
import { inconsistent, invalid, tooLarge, type WordedFault } from '../base/faults';
import { orRefuse, readInput, validateSmall } from '../base/input';
import { isEqual, isObject, type JsonObject } from '../base/json';
import { seedSchema } from '../base/keys';
import { countSchema } from '../base/ranges';
import type { Engine } from '../engine/engine';
import type { State } from '../game/game';
import { checkFormat, migrationsFrom } from '../storage/migrate';
import { valuesAdded } from '../storage/size';
import { MAX_ACTION_VALUES, MAX_MATCH_ACTIONS, MAX_STATE_VALUES } from '../validation/limits';
import { digestsUpTo, sumOfHistory, sumOfWhole } from './checks';
import { type History, type HistoryEntry, PAGE_SIZE } from './history';
import type { Checkpoint, Match } from './match';

const MAX_CHECKPOINTS = 3;
/** In the actions of a match. */
const MAX_HISTORY_VALUES = 10 * MAX_MATCH_ACTIONS;

export const headerSchema = z.object({ format: z.int(), game: z.string(), version: z.int() });

export type Header = z.infer<typeof headerSchema>;

/** A list whose items are not visited. */
export const anyList = z.custom<unknown[]>(Array.isArray, { params: { rule: 'must be a list' } });

/** All of a match but its states and its history. */
export const headSchema = z.object({
  ...headerSchema.shape,
  deckName: z.optional(z.string()),
  options: z.looseObject({}),
  seed: seedSchema,
  stack: anyList,
  revision: countSchema,
  opened: countSchema,
  moves: countSchema,
  rewound: countSchema,
  conceded: z.nullable(countSchema),
  waitingSince: z.array(z.nullable(countSchema)),
  checks: z.object({
    fields: z.array(z.string()),
    outcomes: z.array(z.string()),
    history: z.int(),
    state: z.int(),
    whole: z.int(),
  }),
});
/** It leaves the keys in their order, so that a save does not depend on where its match was kept. */
const stateSchema = z.custom<State>(
  (state) => isObject(state) && typeof state.deck === 'string' && isObject(state.position),
  { params: { rule: 'must be a state' } },
);
const checkpointSchema = z.object({ moves: countSchema, state: z.unknown(), check: z.int() });

export function refuseDamage(field: string): never {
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

export function readHead<Shape extends z.core.$ZodShape>(
  schema: z.ZodMiniObject<Shape>,
  match: JsonObject,
): z.infer<z.ZodMiniObject<Shape>> {
  const head = Object.fromEntries(Object.keys(schema.shape).map((key) => [key, match[key]]));
  return part('', schema, head);
}

export function copyState(field: string, input: unknown): State {
  return part(field, stateSchema, input);
}

/** Its state is read by itself, so that it has the same limits as any other. */
function readCheckpoint(input: unknown): Checkpoint {
  const { data } = z.safeParse(checkpointSchema, input);
  if (!data) refuseDamage('checkpoints');
  return { ...data, state: copyState('checkpoints.state', data.state) };
}

/** Copied and frozen in one pass, as a host that stores its matches reads them at every action. */
export function readHistory(input: unknown, moves: number): History {
  const refuse = (fault: WordedFault): never =>
    refuseInput('invalid-state', { ...fault, field: 'history' });
  if (moves > MAX_MATCH_ACTIONS) refuse(tooLarge('', MAX_MATCH_ACTIONS, 'actions'));
  const malformed = invalid('', 'has a malformed entry');
  let values = 0;

  function readEntry(entry: unknown): HistoryEntry {
    const { action: given, against, revision } = isObject(entry) ? entry : refuse(malformed);
    const copy = copyInput(given, MAX_ACTION_VALUES);
    const action = copy.fault ? refuse(copy.fault) : copy.value;
    if (!isObject(action) || !Number.isInteger(against) || !Number.isInteger(revision)) {
      return refuse(malformed);
    }
    for (const key in action) {
      values += 1 + valuesAdded(action[key]);
      if (isObject(action[key])) freeze(action[key], true);
    }
    if (values > MAX_HISTORY_VALUES) refuse(tooLarge('', MAX_HISTORY_VALUES, 'values'));
    const read = { action: Object.freeze(action), against, revision };
    return Object.freeze(read) as unknown as HistoryEntry;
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
    readList(page, Math.min(PAGE_SIZE, moves - index * PAGE_SIZE), readEntry),
  );
}

export function readHeader(input: unknown): Header {
  const header = orRefuse('invalid-state', validateSmall(headerSchema, input));
  checkFormat(header.format);
  return header;
}

export function checkGameOf(engine: Engine, header: Header): void {
  const { id } = engine.schema;
  if (header.game !== id) fail('wrong-game', { expected: id, differs: 'game' });
  migrationsFrom(engine, header.version);
}

/** What a host or its database has added, such as an `_id`. It is passed on, and never read. */
export function hostKeysOf(match: object): object {
  const isOurs = (key: string): boolean =>
    Object.hasOwn(headSchema.shape, key) || /^(state|history|checkpoints)$/.test(key);
  return Object.fromEntries(Object.entries(match).filter(([key]) => !isOurs(key)));
}

/** A copy of a match in today's format that is as it was stored, without the host's keys. */
export function readStoredMatch(input: unknown): Match {
  const given = input as JsonObject;
  const state = copyState('state', given.state);
  const kept = given.checkpoints;
  if (!Array.isArray(kept) || kept.length > MAX_CHECKPOINTS) refuseDamage('checkpoints');
  const checkpoints = Array.from(kept, readCheckpoint);
  const head = { ...readHead(headSchema, given), state, checkpoints } as unknown as Match;
  const { checks } = head;
  if (sumOfWhole(head) !== checks.whole) refuseDamage('');
  if (checksum(state) !== checks.state) refuseDamage('state');
  if (checkpoints.some((it) => checksum(it.state) !== it.check)) refuseDamage('checkpoints');
  if (!isEqual(checks.outcomes, digestsUpTo(checks, head.moves))) refuseDamage('checks');
  const history = readHistory(given.history, head.moves);
  if (sumOfHistory(history, checks) !== checks.history) refuseDamage('history');
  return { ...head, history };
}
