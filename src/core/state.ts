// The stored form of a game: a position, and what its future shuffles come from.
import * as z from 'zod/mini';
import { audit } from './audit';
import type { AnyPosition, Engine } from './engine';
import { fail } from './errors';
import { inconsistent } from './faults';
import { copyInput, orRefuse, refuseInput, validate } from './input';
import { isObject, snapshot } from './json';
import type { Stack } from './options';
import { Origin } from './origin';

export const MAX_STATE_VALUES = 2_000_000;

export interface Deals {
  /** 256 bits derived from the seed, in hexadecimal. */
  readonly key: string;
  readonly stack: Stack;
  /** Shuffles made so far. */
  readonly shuffles: number;
}

export interface StoredState extends Deals {
  readonly game: string;
  readonly version: number;
  readonly deck: string;
  readonly position: AnyPosition;
}

/** Wraps a frozen position as a state. */
export function seal(engine: Engine, deals: Deals, position: AnyPosition): StoredState {
  const { id: game, version } = engine.schema;
  const { key, stack, shuffles } = deals;
  return Origin.seal(
    { game, version, deck: engine.deckId, key, stack, shuffles, position },
    engine,
  );
}

const header = z.object({ game: z.string(), version: z.int() });
const deckField = z.object({ deck: z.string() });

/** The fingerprint of the deck that a stored state names. */
export function deckOf(state: unknown): string {
  return orRefuse('invalid-state', validate(deckField, state)).deck;
}

export function checkVersion(found: number, supported: number, what: string): void {
  if (found === supported) return;
  const message = `This ${what} has version ${found}, and only version ${supported} can be read.`;
  fail('unsupported-version', message, { found, supported });
}

export function parseState(engine: Engine, input: unknown): StoredState {
  const { schema, validators } = engine;
  const value = orRefuse('invalid-state', copyInput(input, MAX_STATE_VALUES));
  if (isObject(value) && 'revision' in value) {
    refuseInput('invalid-state', inconsistent('', 'is a match: pass its state'));
  }
  const { game, version } = orRefuse('invalid-state', validate(header, value));
  if (game !== schema.id) {
    refuseInput('invalid-state', inconsistent('game', `is not '${schema.id}'`));
  }
  checkVersion(version, schema.version, 'state');
  if (deckOf(value) !== engine.deckId) {
    refuseInput('invalid-state', inconsistent('deck', 'is not the deck that this game uses'));
  }

  const state = orRefuse('invalid-state', validate(validators.state, value));
  const fault = audit(engine, state.position);
  if (fault) refuseInput('invalid-state', fault);
  const deals = { ...state, stack: snapshot(state.stack) };
  return seal(engine, deals, engine.layout.freeze(engine.layout.create(state.position)));
}

/**
 * A state that can be relied on. Anything that this game did not make, such as parsed JSON, is
 * validated and copied, so the next state shares nothing with an object that the caller can change.
 */
export function readState(engine: Engine, input: unknown): StoredState {
  return Origin.is(input, engine) ? (input as StoredState) : parseState(engine, input);
}
