// Facts about a position, shared by the rules, the invariants and the hints.
import type { Position } from '../../core/infer';
import type { Refusal } from '../../core/rules';
import { highestSeats } from '../../core/seats';
import { type StandardCard as Card, RANKS, rankOf } from '../../core/standard-deck';
import type { KnockSchema } from './schema';

type State = Position<KnockSchema>;

export function topDiscard({ discards }: State): Card {
  return discards[discards.length - 1];
}

export const HAND_SIZE = 5;

const A_TWO: Card = '2C';

// Character codes compare faster than the strings that rankOf and suitOf give.
export const sameRank = (a: Card, b: Card): boolean => a.charCodeAt(0) === b.charCodeAt(0);
const sameSuit = (a: Card, b: Card): boolean => a.charCodeAt(1) === b.charCodeAt(1);

/** Rule 3. */
export function matches(card: Card, top: Card): boolean {
  return sameRank(card, top) || sameSuit(card, top) || sameRank(card, A_TWO);
}

/** Rule 4, and the `sets` option, for two or more cards of one rank. */
export function setMatches(state: State, first: Card, size: number): boolean {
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
    sameRank(first, A_TWO) ||
    (state.options.sets === 'open' && matches(first, top))
  );
}

/** Rule 7, and the `knockLimit` and `lastTurns` options. */
export function knockRefusal(state: State, player: number): Refusal<KnockSchema> | undefined {
  const code = 'knock-not-allowed';
  const limit = state.options.knockLimit;
  if (state.knocker !== null) return { code, reason: 'already-knocked', limit };
  if (limit === null || state.hands[player].length <= limit) return undefined;
  return { code, reason: limit === 0 ? 'forbidden' : 'too-many-cards', limit };
}

export function playableCard(state: State, player: number): Card | undefined {
  const top = topDiscard(state);
  const hand = state.hands[player];
  for (let index = 0; index < hand.length; index++)
    if (matches(hand[index], top)) return hand[index];
  return undefined;
}

/** Rules 6 to 8: who would win if the game ended now. */
export function leaders({ hands, knocker, options }: State): number[] {
  const fewest = highestSeats(hands.map((hand) => -hand.length));
  if (fewest.length === 1 || options.tieBreak === 'shared') return fewest;
  let tied = fewest.filter((player) => player !== knocker);
  // Hands are sorted, so their highest cards come last.
  for (let index = hands[tied[0]].length - 1; index >= 0 && tied.length > 1; index--) {
    const heights = hands.map((hand) => RANKS.indexOf(rankOf(hand[index])));
    tied = highestSeats(heights, tied);
  }
  return tied;
}
