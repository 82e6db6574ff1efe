import { freeze } from 'immer';
import * as z from 'zod/mini';
import { copyInput } from '../base/copy-input';
import { attempt } from '../base/errors';
import { refuseInput } from '../base/fail';
import { inconsistent, type WordedFault } from '../base/faults';
import { orRefuse, validate } from '../base/input';
import { isEqual, isObject, type JsonObject, NONE } from '../base/json';
import { KEY_LENGTH } from '../base/keys';
import { isOwn } from '../base/own';
import { countSchema } from '../base/ranges';
import type { Card } from '../cards/cards';
import type { AnyOptions, AnyPosition } from '../definition/erased';
import type { Migration } from '../definition/migrations';
import type { Engine } from '../engine/engine';
import { blankPosition } from '../engine/positions';
import { audit, breaks, isTrue, reviveRecords, shapeFacts } from '../validation/audit';
import { MAX_STATE_VALUES } from '../validation/limits';
import { readOptions } from '../validation/read-options';
import { areFactsTrue, reviveTold, wasToldTruly } from '../validation/told-facts';
import type { Memory } from '../views/memory';
import type { Told } from '../views/told';
import { gatherLooseCards, memoryOfKnown } from './first-format';
import { checkFormat, migrate, migrationsFrom } from './migrate';
import { withMigratedFacts } from './migrated-facts';
import { checkOf, type Source, type StoredState, seal, WHOLE } from './state';

const header = z.object({ game: z.string(), version: z.int(), format: z._default(z.int(), 1) });
const firstShape = {
  game: z.string(),
  version: z.int(),
  deck: z.string(),
  key: z.string().check(z.minLength(KEY_LENGTH), z.maxLength(KEY_LENGTH)),
  stack: z.array(z.unknown()),
  shuffles: countSchema,
  position: z.looseObject({}),
};
const firstEnvelope = z.strictObject(firstShape);
const envelope = z.strictObject({
  ...firstShape,
  format: z.int(),
  deckName: z.optional(z.string()),
  rolls: countSchema,
  check: z.int(),
  memory: z.unknown(),
  told: z.optional(z.unknown()),
});
const knownSchema = z.object({ known: z.array(z.array(z.unknown())) });
const anyRecord = z.object({
  card: z.unknown(),
  places: z.array(z.looseObject({})),
  position: z.optional(countSchema),
});
const anyMemory = z.object({ memory: z.array(z.array(anyRecord)) });
const positive = countSchema.check(z.gte(1));
const packedFacts = z.strictObject({
  place: z.looseObject({ zone: z.string() }),
  viewers: positive,
  sets: z.array(countSchema),
  counts: z.array(positive),
  positions: z.array(z.array(countSchema)),
});
const toldSchema = z.object({ told: z._default(z.array(packedFacts), []) });

function refuse(fault: WordedFault | undefined): void {
  if (fault) refuseInput('invalid-state', fault);
}

function parse<Value>(schema: z.core.$ZodType<Value>, value: unknown): Value {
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
function upgrade(engine: Engine, steps: readonly Migration[], stored: JsonObject): JsonObject {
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

/** With any default that `settleOptions` has gained. The state's `check` shows one that was lost. */
function settled(engine: Engine, options: AnyOptions): AnyOptions {
  const tried = { ...options };
  const gained = !engine.rules.settleOptions?.(tried) && !isEqual(tried, options);
  return gained ? readOptions(engine, options).options : options;
}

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

/** What viewers were told. After a migration, the facts of a pile are dropped if any is false. */
function readTold(
  engine: Engine,
  position: AnyPosition,
  stored: unknown,
  older: boolean,
): Told | undefined {
  const given = reviveTold(
    engine.layoutFor(position.options),
    parse(toldSchema, { told: stored }).told,
  );
  const told = older ? given.filter((facts) => areFactsTrue(engine, position, facts)) : given;
  if (!wasToldTruly(engine, position, told))
    refuse(inconsistent('told', 'does not agree with the cards'));
  return told.length > 0 ? told : undefined;
}

/** `parseState` for a copy that is within the limits, and that nobody else holds. */
export function parseCopy(engine: Engine, value: unknown): StoredState {
  const { schema, validators } = engine;
  if (isObject(value) && 'revision' in value)
    refuse(inconsistent('', 'is a match: pass its state'));
  const { game, version, format } = parse(header, value);
  if (game !== schema.id) refuse(inconsistent('game', `is not '${schema.id}'`));
  checkFormat(format);
  const steps = migrationsFrom(engine, version);

  const first = format === 1;
  const stored = first
    ? { ...parse(firstEnvelope, value), rolls: 0, check: 0, memory: [], told: undefined }
    : parse(envelope, value);
  checkDeck(engine, stored);
  let { position: given, stack } = stored;
  let known: Card[][] = [];
  if (first) {
    known = parse(knownSchema, given).known as Card[][];
    delete given.known;
    stack = stack.slice(stored.shuffles);
  }
  const older = first || steps.length > 0;
  if (older) given = upgrade(engine, steps, given);

  const records = older ? [] : stored.memory;
  const contents = parse(validators.contents, { stack, position: given, memory: records });
  const options = settled(engine, contents.position.options);
  const position = Object.assign(blankPosition(engine, options), contents.position, { options });
  if (first) {
    // The audit checks the shape too, but only after the piles have been read here.
    refuse(breaks(shapeFacts(engine), position));
    refuse(gatherLooseCards(engine, position, stored.position));
  }
  refuse(audit(engine, position));
  const layout = engine.layoutFor(options);
  let memory: Memory = contents.memory.map((records) => reviveRecords(layout, records));
  if (first) memory = memoryOfKnown(engine, position, known);
  else if (older) memory = stillTrue(engine, position, stored.memory);
  if (!isTrue(engine, position, memory))
    refuse(inconsistent('memory', 'does not agree with the cards'));
  const told = readTold(engine, position, stored.told, older);
  if (!first && stored.check !== checkOf(version, stored as Source, stored.position.options)) {
    refuse(inconsistent('check', 'shows that the options, key or shuffles have been changed'));
  }
  const inMind = withMigratedFacts(engine, steps, stored.position, position, { memory, told });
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
