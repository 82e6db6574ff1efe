// What the reading of a view needs of an engine's extras, which `game/extras` puts together.
import type { AnyPosition, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { Told } from '../views/told';

export interface ValidationExtras {
  checkFactCount(engine: Engine, view: AnyView): void;
  toldInView(engine: Engine, view: AnyView, seat: number): Told | undefined;
  wasToldTruly(engine: Engine, position: AnyPosition, told: Told): boolean;
}

/** Why a game without extras refuses what a house rule on it may have made. */
export const TELLS_NOTHING = 'has told facts, but this game tells none: use the game that made it';

export function validationExtras(engine: Engine): ValidationExtras | undefined {
  return engine.extras as ValidationExtras | undefined;
}
