// The ways to lay cards from a hand, whether or not they match.
import { type StandardCard as Card, rankOf } from '../../core/standard-deck';

/** Each card alone; then, rank by rank, every order of every set, the smaller sets first. */
export function waysToPlay(hand: readonly Card[]): Card[][] {
  const ways = hand.map((card) => [card]);
  let start = 0;
  for (let end = 1; end <= hand.length; end++) {
    if (end < hand.length && rankOf(hand[end]) === rankOf(hand[start])) continue;
    if (end - start > 1) addSets(ways, start, end, hand);
    start = end;
  }
  return ways;
}

/** Adds the sets in `hand[start..end)`, each by laying one more card on a way already found. */
function addSets(ways: Card[][], start: number, end: number, hand: readonly Card[]): void {
  let from = start;
  let to = end;
  for (let size = 2; size <= end - start; size++) {
    const found = ways.length;
    for (let shorter = from; shorter < to; shorter++) {
      for (let index = start; index < end; index++) {
        if (!ways[shorter].includes(hand[index])) ways.push([...ways[shorter], hand[index]]);
      }
    }
    from = found;
    to = ways.length;
  }
}
