// A `TrickOrder` as tables. A card is known here by its place in the deck.
import { refuseRules } from '../base/fail';
import type { Card } from '../cards/cards';
import type { Deck } from '../cards/deck';
import type { Ranking, TrickOrder } from '../definition/tricks';
import type { CardSet, CardSets } from './card-sets';

export const NO_SUIT = 0;
export const TRUMPS = 1;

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
  /** Each from low to high. */
  readonly cardsBySuit: readonly (readonly Card[])[];
  readonly setsBySuit: readonly CardSet[];
  private readonly sets: CardSets;
  private readonly heights: Int32Array;
  /** By place, as far as they have been asked for: the cards that beat it. */
  private readonly betters: (CardSet | undefined)[];

  constructor(deck: Deck, sets: CardSets, order: TrickOrder) {
    const found = readOrder(order);
    const entries = deck.kinds.map(
      (card) => found.get(card) ?? refuseOrder(`lacks the card ${card}`),
    );
    const inDeck = new Set(deck.kinds);
    const ascending = [...found.keys()].filter((card) => inDeck.has(card));
    this.suits = Int32Array.from(entries, ({ suit }) => suit);
    this.heights = Int32Array.from(entries, ({ height }) => height);
    this.cardsBySuit = Array.from({ length: TRUMPS + 1 + order.suits.length }, (_, suit) =>
      Object.freeze(ascending.filter((card) => found.get(card)?.suit === suit)),
    );
    this.setsBySuit = this.cardsBySuit.map((cards) => sets.allOf(cards));
    this.sets = sets;
    this.betters = deck.kinds.map(() => undefined);
  }

  /** Whether a card beats the best of those that were played before it. */
  beats(place: number, best: number): boolean {
    const suit = this.suits[place];
    const bestSuit = this.suits[best];
    if (suit === bestSuit) return this.heights[place] > this.heights[best];
    return suit === TRUMPS || bestSuit === NO_SUIT;
  }

  betterThan(best: number): CardSet {
    this.betters[best] ??= this.sets.where((place) => this.beats(place, best));
    return this.betters[best];
  }

  /** The suit of the first of these cards that has one. */
  suitLed(places: readonly number[]): number {
    for (let index = 0; index < places.length; index++) {
      const suit = this.suits[places[index]];
      if (suit !== NO_SUIT) return suit;
    }
    return NO_SUIT;
  }

  /** The index of the best of these cards. There must be one. */
  bestOf(places: readonly number[]): number {
    let best = 0;
    for (let index = 1; index < places.length; index++) {
      if (this.beats(places[index], places[best])) best = index;
    }
    return best;
  }
}
