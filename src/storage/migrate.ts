// Bringing what was stored under an earlier version of the rules up to date.
import { type FaultCode, fail, refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { type JsonObject, thaw } from '../base/json';
import type { Migration } from '../definition/migrations';
import type { Engine } from '../engine/engine';
import { FORMAT } from './state';

export function checkFormat(found: number, supported: number = FORMAT): void {
  if (found < 1 || found > supported)
    fail('unsupported-version', { found, supported, of: 'format' });
}

/** The steps from that version to the game's own. Throws `unsupported-version` if one is lacking. */
export function migrationsFrom({ schema, migrations }: Engine, found: number): Migration[] {
  const supported = schema.version;
  const steps: Migration[] = [];
  for (let version = found; version !== supported; version++) {
    steps.push(
      migrations?.[version + 1] ?? fail('unsupported-version', { found, supported, of: 'rules' }),
    );
  }
  return steps;
}

/** Runs one part of each step. An author's code may well throw on damaged data. */
export function migrate(
  code: FaultCode,
  steps: readonly Migration[],
  part: Exclude<keyof Migration, 'told'>,
  stored: unknown,
): JsonObject {
  try {
    return steps.reduce((value, step) => {
      if (part === 'state') value.options = migrate(code, [step], 'options', value.options);
      return thaw(step[part]?.(value) ?? value) as JsonObject;
    }, thaw(stored) as JsonObject);
  } catch {
    return refuseInput(code, inconsistent('', `makes a migration of its ${part} throw`));
  }
}
