// The stored form of a game: a position, what each viewer remembers, and where its chance comes from.
import { checksum } from '../base/checksum';
import { fullRandom } from '../base/keys';
import { markOwn } from '../base/own';
import type { AnyPosition } from '../definition/erased';
import { Chance, type Draws } from '../engine/chance';
import type { Engine } from '../engine/engine';
import type { Known } from '../views/memory';

/** The library's own layout of states and matches. A game's rules have their `version`. */
export const FORMAT = 2;

export interface Source extends Draws {
  /** 256 bits derived from the seed, in hexadecimal. */
  readonly key: string;
}

export interface StoredState extends Source, Known {
  readonly game: string;
  readonly version: number;
  readonly format: number;
  readonly deck: string;
  readonly deckName?: string;
  /** A checksum of the parts that nothing else could show to be damaged. */
  readonly check: number;
  readonly position: AnyPosition;
}

export function chanceOf(source: Source): Chance {
  return new Chance(source, (use, number) => fullRandom(source.key, `${use}/${number}`));
}

export function checkOf(
  version: number,
  { key, stack, shuffles, rolls }: Source,
  options: unknown,
): number {
  return checksum([version, key, stack.length, shuffles, rolls, options]);
}

/**
 * Wraps frozen parts as a state. Give `check` if nothing that it covers has changed. `measure` says
 * how many more values the state has room for, which is noted on it.
 */
export function seal(
  engine: Engine,
  source: Source,
  position: AnyPosition,
  { memory, told }: Known,
  check: number = checkOf(engine.schema.version, source, position.options),
  measure?: (state: StoredState) => number,
): StoredState {
  const { id: game, version, deckName } = engine.schema;
  const { key, stack, shuffles, rolls } = source;
  const state = {
    game,
    version,
    format: FORMAT,
    deck: engine.deckId,
    key,
    stack,
    shuffles,
    rolls,
    check,
    position,
    memory,
  };
  if (told) Object.assign(state, { told });
  if (deckName !== undefined) Object.assign(state, { deckName });
  return Object.freeze(markOwn(state, engine, measure?.(state)));
}

/** It is a registered symbol, so the ESM and CommonJS builds share it. */
export const WHOLE: unique symbol = Symbol.for('tapete.state');

/** The state's position, in a form that a game's members also take for the state. */
export function positionFor(state: StoredState): AnyPosition {
  return Object.freeze(Object.defineProperty({ ...state.position }, WHOLE, { value: state }));
}
