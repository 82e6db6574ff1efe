// Facts about a position, shared by the rules, the invariants and the hints.
import {
  type StandardCard as Card,
  heightOf,
  highestSeats,
  lowestSeats,
  type Position,
  type Refusal,
  rankOf,
  suitOf,
} from '../../built-in';
import type { KnockSchema } from './schema';

export type State = Position<KnockSchema>;

export function topDiscard({ discards }: State): Card {
  return discards[discards.length - 1];
}

export const HAND_SIZE = 5;

export const sameRank = (a: Card, b: Card): boolean => rankOf(a) === rankOf(b);

/** Rule 3: a card matches by rank or suit, and a 2 matches anything. */
export function matches(card: Card, top: Card): boolean {
  return sameRank(card, top) || suitOf(card) === suitOf(top) || rankOf(card) === '2';
}

/** Rule 4: a set needs as many discards of one rank on top, with these exceptions. */
function setMatches(state: State, first: Card, size: number): boolean {
  const { discards } = state;
  const top = topDiscard(state);
  const under = discards.length > 1 ? discards[discards.length - 2] : top;
  let alike = 1;
  while (alike < discards.length && sameRank(discards[discards.length - 1 - alike], top)) {
    alike++;
  }
  return (
    alike >= size ||
    (size === 2 && (sameRank(first, top) || sameRank(first, under))) ||
    rankOf(first) === '2' ||
    (state.options.sets === 'open' && matches(first, top))
  );
}

export function mayLay(state: State, cards: readonly Card[]): boolean {
  const [first] = cards;
  return cards.length === 1
    ? matches(first, topDiscard(state))
    : setMatches(state, first, cards.length);
}

/** Rule 7: one knock to a game, within the `knockLimit`. */
export function knockRefusal(state: State, player: number): Refusal<KnockSchema> | undefined {
  const code = 'knock-not-allowed';
  const limit = state.options.knockLimit;
  if (state.knocker !== null) return { code, reason: 'already-knocked', limit };
  if (limit === null || state.hands[player].length <= limit) return undefined;
  return { code, reason: limit === 0 ? 'forbidden' : 'too-many-cards', limit };
}

/** Rules 6 to 8: the fewest cards win. A knocker loses a tie, and then high cards decide. */
export function leaders({ hands, knocker, options }: State): number[] {
  const fewest = lowestSeats(hands.map((hand) => hand.length));
  if (fewest.length === 1 || options.tieBreak === 'shared') return fewest;
  let tied = fewest.filter((player) => player !== knocker);
  // Hands are sorted, so their highest cards come last.
  for (let index = hands[tied[0]].length - 1; index >= 0 && tied.length > 1; index--) {
    const heights = hands.map((hand) => (index < hand.length ? heightOf(hand[index]) : 0));
    tied = highestSeats(heights, tied);
  }
  return tied;
}
