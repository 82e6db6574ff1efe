import { freeze } from 'immer';
import * as z from 'zod/mini';
import { copyInput } from '../base/copy-input';
import { inconsistent } from '../base/faults';
import { orRefuse } from '../base/input';
import { isObject, type JsonObject, NONE } from '../base/json';
import { isOwn } from '../base/own';
import { countSchema } from '../base/ranges';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { upgradeState } from '../older-formats/state';
import { audit, breaks, coreFacts, isTrue, reviveRecords } from '../validation/audit';
import { MAX_STATE_VALUES } from '../validation/limits';
import type { Memory } from '../views/memory';
import { storageExtras } from './extras';
import { migrationsFrom } from './migrate';
import {
  checkDeck,
  migratePosition,
  parse,
  readContents,
  refuse,
  stateSchema,
} from './read-position';
import { checkOf, type Source, type StoredState, seal, WHOLE } from './state';

const header = z.object({ game: z.string(), version: z.int(), format: z.optional(z.int()) });
const anyRecord = z.object({
  card: z.unknown(),
  places: z.array(z.looseObject({})),
  position: z.optional(countSchema),
});
const anyMemory = z.object({ memory: z.array(z.array(anyRecord)) });

/** A migration may rename a pile, or change who sees it. What no longer holds is forgotten. */
function stillTrue(engine: Engine, position: AnyPosition, stored: unknown): Memory {
  const layout = engine.layoutFor(position.options);
  const memory = parse(anyMemory, { memory: stored }).memory as unknown as Memory;
  return memory.map((records, seat) =>
    reviveRecords(layout, records).filter((record) => {
      const alone = memory.map((_, other) => (other === seat ? [record] : NONE));
      return isTrue(engine, position, alone);
    }),
  );
}

/**
 * `parseState` for a copy that is within the limits, and that nobody else holds. If a checksum shows
 * that the state is as the library wrote it, a broken invariant or a memory that no longer holds is
 * a change of the rules and not damage, so neither refuses it.
 */
export function parseCopy(
  engine: Engine,
  value: unknown,
  { writtenByLibrary }: { readonly writtenByLibrary: boolean } = { writtenByLibrary: false },
): StoredState {
  const { id } = engine.schema;
  if (isObject(value) && 'revision' in value)
    refuse(inconsistent('', 'is a match: pass its state'));
  if (parse(header, value).game !== id) refuse(inconsistent('game', `is not '${id}'`));
  const current = upgradeState(engine, value as JsonObject);
  const steps = migrationsFrom(engine, current.version as number);
  const stored = parse(stateSchema, current);
  checkDeck(engine, stored);

  const migrated = steps.length > 0;
  const contents = readContents(engine, {
    stack: stored.stack,
    position: migrated ? migratePosition(engine, steps, stored.position) : stored.position,
    memory: migrated ? [] : stored.memory,
  });
  const { position } = contents;
  refuse(writtenByLibrary ? breaks(coreFacts(engine), position) : audit(engine, position));
  const layout = engine.layoutFor(position.options);
  let memory: Memory = contents.memory.map((records) => reviveRecords(layout, records));
  if (migrated || !isTrue(engine, position, memory)) {
    if (migrated || writtenByLibrary) memory = stillTrue(engine, position, stored.memory);
    if (!isTrue(engine, position, memory))
      refuse(inconsistent('memory', 'does not agree with the cards'));
  }
  const extras = storageExtras(engine);
  const told = extras.readTold(engine, position, stored.told, migrated);
  if (stored.check !== checkOf(stored.version, stored as Source, stored.position.options)) {
    refuse(inconsistent('check', 'shows that the options, key or shuffles have been changed'));
  }
  const inMind = extras.withMigratedFacts(engine, steps, stored.position, position, {
    memory,
    told,
  });
  const source = { ...stored, stack: freeze(contents.stack, true) };
  return seal(engine, source, freeze(position, true), freeze(inMind, true));
}

export function parseState(engine: Engine, input: unknown): StoredState {
  return parseCopy(engine, orRefuse('invalid-state', copyInput(input, MAX_STATE_VALUES)));
}

/**
 * A state that can be relied on. Anything that this game did not make, such as parsed JSON, is
 * validated and copied, so the next state shares nothing with an object that the caller can change.
 */
export function readState(engine: Engine, input: unknown): StoredState {
  if (isOwn(input, engine)) return input as StoredState;
  const whole = (input as { [WHOLE]?: unknown } | undefined)?.[WHOLE];
  return isOwn(whole, engine) ? (whole as StoredState) : parseState(engine, whole ?? input);
}
