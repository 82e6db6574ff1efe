import { type StandardCard as Card, permutations } from '../../built-in';
import { type State, sameRank } from './facts';

/** Each card of the hand; then, rank by rank, every order of every set, the smaller sets first. */
export function plays(state: State, player: number): Card[][] {
  const hand = state.hands[player];
  const found = hand.map((card) => [card]);
  // Hands are sorted, so the cards of a rank lie together, from `start` up to `end`.
  for (let start = 0, end = 1; end <= hand.length; end++) {
    if (end < hand.length && sameRank(hand[end], hand[start])) continue;
    for (let size = 2; size <= end - start; size++) {
      for (const set of permutations(hand.slice(start, end), size)) found.push(set);
    }
    start = end;
  }
  return found;
}
