// The first steps in reading a stored state: its deck, its migrations and the shape of its contents.
import * as z from 'zod/mini';
import { attempt } from '../base/errors';
import { refuseInput } from '../base/fail';
import { inconsistent, type WordedFault } from '../base/faults';
import { orRefuse, validate } from '../base/input';
import { isEqual, type JsonObject } from '../base/json';
import { KEY_LENGTH } from '../base/keys';
import { countSchema } from '../base/ranges';
import type { AnyOptions } from '../definition/erased';
import type { Migration } from '../definition/migrations';
import type { Validators } from '../definition/validators';
import type { Engine } from '../engine/engine';
import { blankPosition } from '../engine/positions';
import { readOptions } from '../validation/read-options';
import { migrate } from './migrate';
import type { StoredState } from './state';

/** The parts that a state has had in every format. */
export const lastingParts = {
  game: z.string(),
  version: z.int(),
  deck: z.string(),
  key: z.string().check(z.minLength(KEY_LENGTH), z.maxLength(KEY_LENGTH)),
  stack: z.array(z.unknown()),
  shuffles: countSchema,
  position: z.looseObject({}),
};

export const stateSchema = z.strictObject({
  ...lastingParts,
  format: z.int(),
  deckName: z.optional(z.string()),
  rolls: countSchema,
  check: z.int(),
  memory: z.unknown(),
  told: z.optional(z.unknown()),
});

export function refuse(fault: WordedFault | undefined): void {
  if (fault) refuseInput('invalid-state', fault);
}

export function parse<Value>(schema: z.core.$ZodType<Value>, value: unknown): Value {
  return orRefuse('invalid-state', validate(schema, value));
}

export function checkDeck(
  engine: Engine,
  { deck, deckName }: Pick<StoredState, 'deck' | 'deckName'>,
): void {
  if (deck === engine.deckId) return;
  const fault = inconsistent('deck', 'is not the deck that this game uses');
  const named = deckName !== undefined && {
    deck: deckName,
    rule: `${fault.rule}: it needs '${deckName}'`,
  };
  refuse({ ...fault, ...named });
}

/** An older position after its migrations. Piles and secrets that it lacks start empty. */
export function migratePosition(
  engine: Engine,
  steps: readonly Migration[],
  stored: JsonObject,
): JsonObject {
  const migrated = migrate('invalid-state', steps, 'state', stored);
  const setup = attempt(() => readOptions(engine, migrated.options));
  if ('error' in setup) {
    const rule = `are refused: ${setup.error.message.slice(0, -1)}`;
    refuseInput('invalid-state', inconsistent('options', rule));
  }
  const blank: JsonObject = blankPosition(engine, setup.options);
  const position: JsonObject = { ...migrated, options: setup.options };
  for (const name of [...engine.pileKinds.map((kind) => kind.name), ...engine.secrets]) {
    position[name] ??= blank[name];
  }
  for (const byName of ['faceUp', 'shownTo']) {
    if (blank[byName]) position[byName] = { ...blank[byName], ...(migrated[byName] as object) };
  }
  return position;
}

/**
 * Fills in any default that `settleOptions` has gained since the state was stored. An option that
 * was lost through damage is caught by the state's `check`.
 */
function settled(engine: Engine, options: AnyOptions): AnyOptions {
  const tried = { ...options };
  const gained = !engine.rules.settleOptions?.(tried) && !isEqual(tried, options);
  return gained ? readOptions(engine, options).options : options;
}

/** A state's stack, position and memory, validated and with defaults filled in. */
export function readContents(engine: Engine, given: JsonObject): z.infer<Validators['contents']> {
  const contents = parse(engine.validators.contents, given);
  const options = settled(engine, contents.position.options);
  const position = Object.assign(blankPosition(engine, options), contents.position, { options });
  return { ...contents, position };
}
