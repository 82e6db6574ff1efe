// Lists what rules 3 and 4 allow, without trying every combination of a hand.
import type { Position } from '../../core/infer';
import type { StandardCard as Card } from '../../core/standard-deck';
import { matches, sameRank, setMatches, topDiscard } from './facts';
import type { KnockSchema } from './schema';

/** Each card that matches; then, rank by rank, every order of every set, the smaller sets first. */
export function plays(state: Position<KnockSchema>, player: number): Card[][] {
  const hand = state.hands[player];
  const top = topDiscard(state);
  const found: Card[][] = [];
  for (let index = 0; index < hand.length; index++) {
    if (matches(hand[index], top)) found.push([hand[index]]);
  }

  // Hands are sorted, so the cards of a rank lie together, from `start` up to `end`.
  for (let start = 0, end = 1; end <= hand.length; end++) {
    if (end < hand.length && sameRank(hand[end], hand[start])) continue;
    for (let size = 2; size <= end - start; size++) {
      for (let first = start; first < end; first++) {
        if (!setMatches(state, hand[first], size)) continue;
        addOrders(found, [hand[first]], hand.slice(start, end), size);
      }
    }
    start = end;
  }
  return found;
}

/** Adds every way to go on from the cards `laid` to a set of that size. */
function addOrders(found: Card[][], laid: Card[], rank: readonly Card[], size: number): void {
  if (laid.length === size) found.push(laid);
  else {
    for (const card of rank) {
      if (!laid.includes(card)) addOrders(found, [...laid, card], rank, size);
    }
  }
}
