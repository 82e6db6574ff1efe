// Events say where cards go, as `from` and `to`. These marks say where those places are on screen.
import type { Place } from 'tapete';

const keyOf = (zone: string, player?: number) =>
  player === undefined ? zone : `${zone}-${player}`;

/** Spread it on the element that draws a place. */
export function place(zone: string, player?: number) {
  return { 'data-place': keyOf(zone, player) };
}

export function findPlace({ zone, player }: Place): HTMLElement | null {
  return document.querySelector(`[data-place="${CSS.escape(keyOf(zone, player))}"]`);
}
