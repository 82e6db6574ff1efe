import { checkDefinition } from '../definition/check-definition';
import type { AnyDefinition } from '../definition/erased';
import type { TypesIn } from '../definition/infer-events';
import type { Definition } from '../definition/rules';
import type { Schema } from '../definition/schema';
import { createEngine } from '../engine/engine';
import { INSIDE, type Inside } from './engine-of';
import type { Game, GameTypes } from './game';
import { membersOf } from './members';

/** A game, with the definition that it was made from. Spread that to write a house rule. */
export interface DefinedGame<S extends Schema, T extends GameTypes = TypesIn<S>> extends Game<T> {
  readonly definition: Definition<S>;
}

/**
 * Makes a game from its schema (the nouns), its rules (the verbs) and optional invariants, hints
 * and migrations. Throws `invalid-definition` if they do not fit together.
 */
export function defineGame<const S extends Schema>(definition: Definition<S>): DefinedGame<S> {
  const erased = definition as unknown as AnyDefinition;
  checkDefinition(erased);
  const engine = createEngine(erased);
  const inside: Inside = { engine, members: membersOf(engine) };
  return { ...inside.members, definition, [INSIDE]: inside } as unknown as DefinedGame<S>;
}
