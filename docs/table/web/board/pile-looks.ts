// How each pile is drawn and touched when the look does not say, going by its name and definition.

import type { GameDescription, PileDescription } from 'tapete/text';
import type { Look, PileLook } from '../../look';
import { wordsIn } from './names';

export type Shape = NonNullable<PileLook['shape']>;

export interface SettledPile extends PileDescription, PileLook {
  readonly shape: Shape;
  readonly actions: readonly string[];
}

const TRICK = /^(current)?trick$/i;
const DISCARDS = /discard|waste/i;
const STACKED = /foundation|deck|pack|stock|pile$|draw|talon|shoe|build|firework/i;
const PUT_AWAY = /won|taken|captur|tricks|gone|buried|burn|aside|removed|dead|muck|^out$|scored/i;
const DRAWING = /^(draw(Card|One)?|hit|twist|fish)$/;
const TAKING = /^(take|pickUp|discard)$/;

export const isTrick = ({ name, zone, perPlayer, isRow }: PileDescription): boolean =>
  !perPlayer && !isRow && (TRICK.test(name) || TRICK.test(zone));

function shapeOf(kind: PileDescription): Shape {
  const { name, perPlayer, isRow, seenBy, sorted, turnable } = kind;
  if (name === 'hands') return seenBy === 'others' || seenBy === 'all' ? 'row' : 'fan';
  if (name === 'stock') return 'stack';
  if (isTrick(kind)) return 'trick';
  if (turnable) return isRow ? 'column' : 'row';
  if (PUT_AWAY.test(name)) return 'count';
  if (seenBy === 'nobody' || STACKED.test(name)) return 'stack';
  if (perPlayer || isRow || sorted) return 'fan';
  return DISCARDS.test(name) ? 'stack' : 'row';
}

/** `draw` is the stock's, `take` the discards', and `takeDiscard` or `drawFromStock` say whose. */
function actionsOf(
  { name, perPlayer, isRow }: PileDescription,
  { actions }: GameDescription,
): string[] {
  if (perPlayer || isRow) return [];
  const own = wordsIn(name).at(0);
  return Object.keys(actions).filter((type) => {
    if (DISCARDS.test(name) && TAKING.test(type)) return true;
    if (Object.keys(actions[type].fields).length > 0) return false;
    return (
      (name === 'stock' && DRAWING.test(type)) ||
      wordsIn(type)
        .slice(1)
        .includes(own ?? '')
    );
  });
}

/** A stock that nobody picks from leaves the middle to the cards that are laid out there. */
function isStockIdle({ piles, actions }: GameDescription, look: Look): boolean {
  const values = Object.values(actions).flatMap(({ fields }) =>
    Object.values(fields).flatMap((field) => field.values ?? []),
  );
  const isLaidOut = (kind: PileDescription) =>
    !kind.perPlayer && ['trick', 'row'].includes(look.piles?.[kind.name]?.shape ?? shapeOf(kind));
  return (
    piles.some(isLaidOut) && !values.includes('stock') && !look.layout?.flat().includes('stock')
  );
}

export function settlePiles(description: GameDescription, look: Look): SettledPile[] {
  const claimed = Object.values(look.piles ?? {}).flatMap((pile) => pile?.actions ?? []);
  return description.piles.map((kind) => {
    const given = look.piles?.[kind.name];
    const actions =
      given?.actions ?? actionsOf(kind, description).filter((type) => !claimed.includes(type));
    const isIdle = kind.name === 'stock' && actions.length === 0 && isStockIdle(description, look);
    const shape = given?.shape ?? (isIdle ? 'count' : shapeOf(kind));
    return { ...kind, ...given, actions, shape: description.cards.length > 0 ? shape : 'hidden' };
  });
}
