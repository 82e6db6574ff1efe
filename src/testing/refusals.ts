import type { AnyAction, AnyChoices, AnyPosition } from '../definition/erased';
import { isList, spreadOf } from '../engine/choices';
import type { Engine } from '../engine/engine';
import { openTypes } from '../engine/legality';
import { someCandidate } from '../engine/search';

const WIDTH = 12;
const MAX_TRIED = 200;

function aFewOf(choices: AnyChoices): readonly unknown[] {
  return isList(choices) ? choices : spreadOf(choices, WIDTH).values;
}

/** Actions that are among the choices and that `refuse` turns down, by error code. */
export function refusedChoices(
  engine: Engine,
  position: AnyPosition,
  player: number,
): Map<string, AnyAction[]> {
  const byCode = new Map<string, AnyAction[]>();
  for (const type of openTypes(engine, position, player)) {
    if (!type.refuse) continue;
    let tried = 0;
    someCandidate(type, position, player, {
      narrow: aFewOf,
      found(action) {
        const code = action && type.refuse?.(position, action)?.code;
        if (action && code !== undefined) byCode.set(code, [...(byCode.get(code) ?? []), action]);
        return ++tried === MAX_TRIED;
      },
    });
  }
  return byCode;
}
