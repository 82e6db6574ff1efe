import type { AnyDefinition } from '../definition/erased';
import type { TypesIn } from '../definition/infer-events';
import type { Definition } from '../definition/rules';
import type { Schema } from '../definition/schema';
import { createEngine, type Engine } from '../engine/engine';
import { INSIDE, type Inside } from './engine-of';
import type { Game, GameTypes } from './game';
import { membersOf } from './members';

/** A game, with the definition that it was made from. Spread that to write a house rule. */
export interface DefinedGame<S extends Schema, T extends GameTypes = TypesIn<S>> extends Game<T> {
  readonly definition: Definition<S>;
}

/**
 * Makes a game from a definition that is known to be sound. The built-in games call it with no
 * `extras`, and leave the checks of `defineGame` to their tests, which keeps their bundles small.
 */
export function assembleGame<const S extends Schema>(
  definition: Definition<S>,
  extras?: Engine['extras'],
): DefinedGame<S> {
  const engine = createEngine(definition as unknown as AnyDefinition, extras);
  const inside: Inside = { engine, members: membersOf(engine) };
  return { ...inside.members, definition, [INSIDE]: inside } as unknown as DefinedGame<S>;
}
