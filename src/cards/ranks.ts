// For games that collect standard cards of one rank.
import { heightOf, type Rank, rankOf, type StandardCard } from './standard-deck';

/** The ranks among some standard cards, each once, in the order that they first come. */
export function ranksIn(cards: readonly StandardCard[]): Rank[] {
  const ranks: Rank[] = [];
  let seen = 0;
  for (let index = 0; index < cards.length; index++) {
    const bit = 1 << heightOf(cards[index]);
    if ((seen & bit) === 0) ranks.push(rankOf(cards[index]));
    seen |= bit;
  }
  return ranks;
}

/** The first rank to reach `size` cards among some standard cards, which may be in any order. */
export function setIn(cards: readonly StandardCard[], size: number): Rank | undefined {
  const counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let index = 0; index < cards.length; index++) {
    if (++counts[heightOf(cards[index])] >= size) return rankOf(cards[index]);
  }
  return undefined;
}
