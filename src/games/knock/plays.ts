import type { StandardCard as Card } from '../../index';
import { type State, sameRank } from './facts';

/** Each card of the hand; then, rank by rank, every order of every set, the smaller sets first. */
export function plays(state: State, player: number): Card[][] {
  const hand = state.hands[player];
  const found = hand.map((card) => [card]);
  // Hands are sorted, so the cards of a rank lie together, from `start` up to `end`.
  for (let start = 0, end = 1; end <= hand.length; end++) {
    if (end < hand.length && sameRank(hand[end], hand[start])) continue;
    for (let size = 2; size <= end - start; size++)
      addOrders(found, [], hand.slice(start, end), size);
    start = end;
  }
  return found;
}

/** Adds every way to go on from the cards `laid` to a set of that size. */
function addOrders(found: Card[][], laid: Card[], rank: readonly Card[], size: number): void {
  if (laid.length === size) found.push(laid);
  else
    for (const card of rank)
      if (!laid.includes(card)) addOrders(found, [...laid, card], rank, size);
}
