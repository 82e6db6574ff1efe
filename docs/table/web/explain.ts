import { RuleError } from 'tapete';
import { Failure } from '../server/failure';
import { KITS } from './games/kits';
import type { Language } from './preferences';
import { Trouble } from './trouble';
import { WORDS } from './words';

/** Why a table did not open or has closed, in the player's language. */
export function explain(error: Error, language: Language): string {
  if (error instanceof Failure || error instanceof Trouble) {
    return WORDS[language].failures[error.reason];
  }
  // Where a save is at fault is of no use to a player.
  if (error instanceof RuleError && error.code === 'invalid-save') return WORDS[language].badSave;
  // Errors in options and saves are worded alike for every game.
  return error instanceof RuleError ? KITS[0].text(language).error(error) : error.message;
}
