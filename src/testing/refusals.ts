import { Candidates } from '../core/candidates';
import type { AnyAction, AnyPosition, Engine } from '../core/engine';
import { activePlayers, isOpen } from '../core/legality';

/** The actions that the rules think worth trying and then turn down, by error code. */
export function refusedChoices(
  engine: Engine,
  position: AnyPosition,
  player: number,
): Map<string, AnyAction[]> {
  const byCode = new Map<string, AnyAction[]>();
  if (!activePlayers(engine, position).includes(player)) return byCode;
  for (const move of engine.moves) {
    if (!move.refuse || !isOpen(move, position)) continue;
    const candidates = new Candidates(move);
    const count = candidates.load(position, player);
    for (let number = 0; number < count; number++) {
      const action = candidates.at(number, player);
      const code = move.refuse(position, action)?.code;
      if (code !== undefined) byCode.set(code, [...(byCode.get(code) ?? []), action]);
    }
  }
  return byCode;
}
