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
    let actions: AnyAction[] = [{ type: move.type, player }];
    move.fields.forEach((field, index) => {
      const values = move.choices[index](position, player);
      actions = actions.flatMap((action) => values.map((value) => ({ ...action, [field]: value })));
    });
    for (const action of actions) {
      const code = move.refuse(position, action)?.code;
      if (code !== undefined) byCode.set(code, [...(byCode.get(code) ?? []), action]);
    }
  }
  return byCode;
}
