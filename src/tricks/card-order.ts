// A `TrickOrder` as tables. A card is known here by its place in the deck.
import { refuseRules } from '../base/fail';
import type { Card } from '../cards/cards';
import type { Deck } from '../cards/deck';
import type { Ranking, TrickOrder } from '../definition/tricks';

/** By place: 1 for each card that is in the set, and 0 for the others. */
export type CardFlags = Uint8Array;

export const NO_SUIT = 0;
export const TRUMPS = 1;

export function flagsOf(deck: Deck, includes: (card: Card, place: number) => boolean): CardFlags {
  return Uint8Array.from(deck.kinds, (card, place) => (includes(card, place) ? 1 : 0));
}

function refuseOrder(rule: string): never {
  refuseRules('trickPlay.order', rule);
}

/** By card: its suit's number, and its height within that suit. */
function readOrder(order: TrickOrder): Map<Card, { suit: number; height: number }> {
  const { suits, trumps = [], suitless = [] } = order ?? {};
  if (!Array.isArray(suits) || ![...suits, trumps, suitless].every(Array.isArray)) {
    refuseOrder('must give { suits, trumps, suitless }, with a list of cards for each suit');
  }
  const rankings: readonly Ranking[] = [[suitless], trumps, ...suits];
  const found = new Map<Card, { suit: number; height: number }>();
  for (const [suit, ranking] of rankings.entries()) {
    for (const [height, equals] of ranking.entries()) {
      for (const card of [equals].flat()) {
        const earlier = found.get(card)?.suit;
        if (earlier === TRUMPS && suit !== TRUMPS) continue;
        if (earlier !== undefined) refuseOrder(`lists the card ${card} twice`);
        found.set(card, { suit, height });
      }
    }
  }
  return found;
}

export class CardOrder {
  /** By place: `NO_SUIT`, `TRUMPS`, or a number above those. */
  readonly suits: Int32Array;
  /** By suit. */
  readonly flagsBySuit: readonly CardFlags[];
  /** By suit, from low to high. */
  readonly cardsBySuit: readonly (readonly Card[])[];
  private readonly deck: Deck;
  private readonly heights: Int32Array;
  /** By place, as far as they have been asked for: the cards that beat it. */
  private readonly betters: (CardFlags | undefined)[];

  constructor(deck: Deck, order: TrickOrder) {
    const found = readOrder(order);
    const entries = deck.kinds.map(
      (card) => found.get(card) ?? refuseOrder(`lacks the card ${card}`),
    );
    const numbers = Array.from({ length: order.suits.length + TRUMPS + 1 }, (_, suit) => suit);
    const ascending = [...found.keys()].filter((card) => deck.kinds.includes(card));
    this.deck = deck;
    this.suits = Int32Array.from(entries, ({ suit }) => suit);
    this.heights = Int32Array.from(entries, ({ height }) => height);
    this.flagsBySuit = numbers.map((suit) =>
      flagsOf(deck, (_, place) => this.suits[place] === suit),
    );
    this.cardsBySuit = numbers.map((suit) =>
      Object.freeze(ascending.filter((card) => found.get(card)?.suit === suit)),
    );
    this.betters = deck.kinds.map(() => undefined);
  }

  /** Whether a card beats the best of those that were played before it. */
  beats(place: number, best: number): boolean {
    const suit = this.suits[place];
    const bestSuit = this.suits[best];
    if (suit === bestSuit) return this.heights[place] > this.heights[best];
    return suit === TRUMPS || bestSuit === NO_SUIT;
  }

  betterThan(best: number): CardFlags {
    this.betters[best] ??= flagsOf(this.deck, (_, place) => this.beats(place, best));
    return this.betters[best];
  }

  /** The suit of the first of these cards that has one. */
  suitLed(cards: readonly Card[]): number {
    for (let index = 0; index < cards.length; index++) {
      const suit = this.suits[this.deck.placeOf(cards[index])];
      if (suit !== NO_SUIT) return suit;
    }
    return NO_SUIT;
  }

  /** The index of the best of these cards. There must be one. */
  bestOf(cards: readonly Card[]): number {
    let bestIndex = 0;
    let best = this.deck.placeOf(cards[0]);
    for (let index = 1; index < cards.length; index++) {
      const place = this.deck.placeOf(cards[index]);
      if (!this.beats(place, best)) continue;
      bestIndex = index;
      best = place;
    }
    return bestIndex;
  }
}
