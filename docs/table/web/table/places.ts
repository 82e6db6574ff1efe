// Events say where cards go, as `from` and `to`. These marks say where those places are on screen.
import type { Place } from 'tapete';

export const keyOf = ({ zone, player, index }: Place): string =>
  [zone, player ?? '', index ?? ''].join('/');

/** Spread it on the element that draws a place. */
export function place(zone: string, player?: number, index?: number) {
  return { 'data-place': keyOf({ zone, player, index }) };
}

/** A player's pile that is not drawn is taken to be at their seat. */
export function findPlace(where: Place): HTMLElement | null {
  return (
    document.querySelector(`[data-place="${CSS.escape(keyOf(where))}"]`) ??
    document.querySelector(`[data-seat="${where.player}"]`)
  );
}
