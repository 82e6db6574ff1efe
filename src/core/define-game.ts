import { checkDefinition } from './check-definition';
import { createGame, type DefinedGame } from './create-game';
import type { AnyDefinition } from './engine';
import type { Definition } from './rules';
import type { Schema } from './schema';

/**
 * Makes a game from its schema (the nouns), its rules (the verbs) and optional invariants and hints.
 * Throws `invalid-definition` if they do not fit together.
 */
export function defineGame<const S extends Schema>(definition: Definition<S>): DefinedGame<S> {
  checkDefinition(definition as unknown as AnyDefinition);
  return createGame(definition);
}
