import { checkDefinition } from '../definition/check-definition';
import type { AnyDefinition } from '../definition/erased';
import type { Definition } from '../definition/rules';
import type { Schema } from '../definition/schema';
import { assembleGame, type DefinedGame } from './assemble-game';
import { EXTRAS } from './extras';

/**
 * Makes a game from its schema (the nouns), its rules (the verbs) and optional invariants, hints
 * and migrations. Throws `invalid-definition` if they do not fit together.
 */
export function defineGame<const S extends Schema>(definition: Definition<S>): DefinedGame<S> {
  checkDefinition(definition as unknown as AnyDefinition);
  return assembleGame(definition, EXTRAS);
}
