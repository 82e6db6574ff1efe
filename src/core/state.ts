// The stored form of a game: a position, and what its future shuffles come from.
import * as z from 'zod/mini';
import { audit } from './audit';
import type { AnyPosition, Engine } from './engine';
import { fail } from './errors';
import { inconsistent } from './faults';
import { copyInput, orRefuse, refuseInput, validate } from './input';
import { isObject, snapshot } from './json';
import type { Stack } from './options';

export const MAX_STATE_VALUES = 5_000_000;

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
export function seal(
  { schema, deckId }: Engine,
  { key, stack, shuffles }: Deals,
  position: AnyPosition,
): StoredState {
  const { id: game, version } = schema;
  return Object.freeze({ game, version, deck: deckId, key, stack, shuffles, position });
}

const header = z.object({ game: z.string(), version: z.int(), deck: z.string() });

export function checkVersion(found: number, supported: number, what: string): void {
  if (found === supported) return;
  const message = `This ${what} has version ${found}, and only version ${supported} can be read.`;
  fail('unsupported-version', message, { found, supported });
}

export function parseState(engine: Engine, input: unknown): StoredState {
  const { schema, validators } = engine;
  const value = orRefuse('invalid-state', copyInput(input, MAX_STATE_VALUES));
  const { game, version, deck } = orRefuse('invalid-state', validate(header, value));
  if (game !== schema.id) {
    refuseInput('invalid-state', inconsistent('game', `is not '${schema.id}'`));
  }
  checkVersion(version, schema.version, 'state');
  if (deck !== engine.deckId) {
    refuseInput('invalid-state', inconsistent('deck', 'is not the deck that this game uses'));
  }

  const state = orRefuse('invalid-state', validate(validators.state, value));
  const fault = audit(engine, state.position);
  if (fault) refuseInput('invalid-state', fault);
  const deals = { ...state, stack: snapshot(state.stack) };
  return seal(engine, deals, engine.layout.freeze(state.position));
}

/**
 * A state that can be relied on. Ours are frozen; anything else, such as parsed JSON, is validated
 * and copied, so that the next state never shares parts with an object that the caller can change.
 */
export function readState(engine: Engine, input: unknown): StoredState {
  const ours =
    isObject(input) &&
    input.deck === engine.deckId &&
    input.game === engine.schema.id &&
    input.version === engine.schema.version &&
    isObject(input.position) &&
    Object.isFrozen(input) &&
    Object.isFrozen(input.position);
  return ours ? (input as unknown as StoredState) : parseState(engine, input);
}
