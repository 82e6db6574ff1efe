import { refuseRules } from '../base/fail';
import { RANKS, type Rank, type StandardCard, SUITS, type Suit } from '../cards/standard-deck';
import type { Ranking, TrickOrder } from '../definition/tricks';

/** What `standardOrder` takes. */
export interface StandardOrderSettings {
  /** Default: `null`, for no trump suit. */
  readonly trump?: Suit | null;
  /** The ranks of every suit, from low to high. Default: `RANKS`. */
  readonly ranks?: readonly Rank[];
  /** Cards of any suit that are trumps above all the others, from low to high. Default: none. */
  readonly topTrumps?: Ranking<StandardCard>;
}

/** The order of standard cards in a trick. */
export function standardOrder({
  trump = null,
  ranks = RANKS,
  topTrumps = [],
}: StandardOrderSettings = {}): TrickOrder<StandardCard> {
  if (trump !== null && !SUITS.includes(trump)) {
    refuseRules('trump', 'must be one of SUITS or null, unless the game gives its own order');
  }
  const cardsOf = (suit: Suit): StandardCard[] =>
    ranks.map((rank): StandardCard => `${rank}${suit}`);
  const promoted = topTrumps.flat();
  const lowTrumps = trump ? cardsOf(trump).filter((card) => !promoted.includes(card)) : [];
  return { suits: SUITS.map(cardsOf), trumps: [...lowTrumps, ...topTrumps] };
}
