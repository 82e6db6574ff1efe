import type { AnyAction, AnyPosition } from '../definition/erased';
import { someValuesOf } from '../engine/choices';
import type { Engine } from '../engine/engine';
import { openTypes } from '../engine/legality';
import { someCandidate } from '../engine/search';

const WIDTH = 12;
const MAX_TRIED = 200;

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
      narrow: (choices) => someValuesOf(choices, WIDTH),
      found(action) {
        const code = action && type.refuse?.(position, action)?.code;
        if (action && code !== undefined) byCode.set(code, [...(byCode.get(code) ?? []), action]);
        return ++tried === MAX_TRIED;
      },
    });
  }
  return byCode;
}
