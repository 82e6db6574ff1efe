// What the reading of a state needs of an engine's extras, which `game/extras` puts together.
import { inconsistent } from '../base/faults';
import type { JsonObject } from '../base/json';
import type { AnyPosition } from '../definition/erased';
import type { Migration } from '../definition/migrations';
import type { Engine } from '../engine/engine';
import { TELLS_NOTHING } from '../validation/extras';
import type { Known } from '../views/memory';
import type { Told } from '../views/told';
import { refuse } from './read-position';

export interface StorageExtras {
  readTold(
    engine: Engine,
    position: AnyPosition,
    stored: unknown,
    migrated: boolean,
  ): Told | undefined;
  withMigratedFacts(
    engine: Engine,
    steps: readonly Migration[],
    stored: JsonObject,
    position: AnyPosition,
    known: Known,
  ): Known;
}

const WITHOUT_FACTS: StorageExtras = {
  readTold(_engine, _position, stored): undefined {
    if (stored !== undefined) refuse(inconsistent('', TELLS_NOTHING));
  },
  withMigratedFacts: (_engine, _steps, _stored, _position, known) => known,
};

export function storageExtras(engine: Engine): StorageExtras {
  return (engine.extras as StorageExtras | undefined) ?? WITHOUT_FACTS;
}
