import type { GameTypes, Place } from 'tapete';
import { keyOf } from '../table/places';
import type { ViewedPile } from './piles';

interface Arrival {
  readonly from?: Place;
  readonly to?: Place;
  readonly player?: number;
  readonly cards?: readonly unknown[];
}

/** Who laid each card of a pile, going by the latest events that brought cards to it. */
export function laidBy(
  pile: ViewedPile,
  past: readonly GameTypes['event'][],
): (number | undefined)[] {
  const players: (number | undefined)[] = [];
  for (let at = past.length - 1; at >= 0 && players.length < pile.cards.length; at--) {
    const { from, to, player, cards = [null] } = past[at] as Arrival;
    if (from && to?.zone && keyOf(to) === pile.key) {
      players.unshift(...cards.map(() => from.player ?? player));
    }
  }
  return pile.cards.map((_, position) => players[position + players.length - pile.cards.length]);
}
