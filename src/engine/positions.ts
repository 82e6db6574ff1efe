// The positions that every game starts from.
import { mapList, thaw } from '../base/json';
import { bySeat } from '../base/seats';
import type { AnyOptions, AnyPosition } from '../definition/erased';
import type { Engine } from './engine';

/** With no card on the table and no secret set, and `null` for each of the game's own fields. */
export function blankPosition(engine: Engine, options: AnyOptions): AnyPosition {
  const { players } = options;
  const layout = engine.layoutFor(options);
  const position = Object.assign({}, engine.blank) as AnyPosition;
  position.options = options;
  position.moves = 0;
  position.phase = engine.schema.phases[0];
  position.turn = 0;
  layout.arrange(
    mapList(layout.piles, () => []),
    position,
  );
  if (engine.turnable) position.faceUp = layout.noFaces(0);
  for (const name of engine.secrets) {
    position[name] = bySeat(players, () => null);
    position.shownTo = { ...(position.shownTo as object), [name]: bySeat(players, () => []) };
  }
  return position;
}

/** As `rules.start` finds it: with the initial fields, and every card in the stock. */
export function openingPosition(engine: Engine, options: AnyOptions): AnyPosition {
  const position = blankPosition(engine, options);
  const initial = engine.rules.initial?.(options) ?? {};
  for (const field in engine.schema.fields) position[field] = thaw(initial[field]);
  position.stock = [...engine.deck.cards];
  if (engine.turnable) position.faceUp = engine.layoutFor(options).noFaces(position.stock.length);
  return position;
}
