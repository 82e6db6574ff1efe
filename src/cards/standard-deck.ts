const RANK_ORDER = ['2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'] as const;

/** The ranks of a standard deck, from low to high. Aces are high, and `T` is the ten. */
export const RANKS = /* @__PURE__ */ Object.freeze(RANK_ORDER);

/** Clubs, diamonds, hearts and spades. */
export const SUITS = /* @__PURE__ */ Object.freeze(['C', 'D', 'H', 'S'] as const);

/** One of `RANKS`. */
export type Rank = (typeof RANKS)[number];

/** One of `SUITS`. */
export type Suit = (typeof SUITS)[number];

/** A card of the standard deck: rank, then suit, as in `'TH'`. */
export type StandardCard = { [R in Rank]: `${R}${Suit}` }[Rank];

/** A new list of the 52 standard cards, sorted by rank, then suit. */
export function standardDeck(): StandardCard[] {
  return RANKS.flatMap((rank) => SUITS.map((suit): StandardCard => `${rank}${suit}`));
}

/** A standard card's rank. */
export function rankOf(card: StandardCard): Rank {
  return card[0] as Rank;
}

/** A standard card's suit. */
export function suitOf(card: StandardCard): Suit {
  return card[1] as Suit;
}

/** The height of each rank, indexed by the character code of its letter or digit. */
const HEIGHTS = /* @__PURE__ */ Array.from(
  { length: 128 },
  (_, code) => RANK_ORDER.indexOf(String.fromCharCode(code) as Rank) + 2,
);

/** How high a standard card is: 2 to 10, then 11 for a jack, up to 14 for an ace. */
export function heightOf(card: StandardCard): number {
  return HEIGHTS[card.charCodeAt(0)];
}

/** Which card takes a trick, as an index: the highest `trump`, or else of the suit that was led. */
export function trickWinner(trick: readonly StandardCard[], trump?: Suit | null): number {
  let best = 0;
  for (let index = 1; index < trick.length; index++) {
    const suit = suitOf(trick[index]);
    const follows = suit === suitOf(trick[best]);
    if (follows ? heightOf(trick[index]) > heightOf(trick[best]) : suit === trump) best = index;
  }
  return best;
}
