// What the rules, the invariants and the hints all need to read from a position.
import type { Position } from '../../core/infer';
import type { Refusal } from '../../core/rules';
import { highestSeats } from '../../core/seats';
import { type StandardCard as Card, RANKS, rankOf, suitOf } from '../../core/standard-deck';
import type { KnockSchema } from './schema';

type State = Position<KnockSchema>;

export function topDiscard({ discards }: State): Card {
  return discards[discards.length - 1];
}

/** Rule 3. */
export function matches(card: Card, top: Card): boolean {
  return rankOf(card) === rankOf(top) || suitOf(card) === suitOf(top) || rankOf(card) === '2';
}

/** Rule 4, and the `sets` option, for two or more cards of one rank. */
function setMatches(state: State, first: Card, size: number): boolean {
  const { discards } = state;
  const top = topDiscard(state);
  const rank = rankOf(first);
  const under = discards.length > 1 ? discards[discards.length - 2] : top;
  let alike = 1;
  while (alike < discards.length && rankOf(discards[discards.length - 1 - alike]) === rankOf(top)) {
    alike++;
  }
  return (
    alike >= size ||
    (size === 2 && (rankOf(top) === rank || rankOf(under) === rank)) ||
    rank === '2' ||
    (state.options.sets === 'open' && matches(first, top))
  );
}

/** Rules 3 and 4, for one card or a set. */
export function mayLay(state: State, cards: readonly Card[]): boolean {
  const first = cards[0];
  return cards.length === 1
    ? matches(first, topDiscard(state))
    : setMatches(state, first, cards.length);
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
  return state.hands[player].find((card) => matches(card, top));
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
