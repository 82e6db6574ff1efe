import type { Card } from './cards';

/** A game's cards, in their order from low to high. */
export class Deck {
  /** With every copy. */
  declare readonly cards: readonly Card[];
  /** Each card once. */
  declare readonly kinds: readonly Card[];
  declare private readonly placeOfName: ReadonlyMap<Card, number>;
  /** A list is read several times faster than a map. */
  declare private readonly placeOfNumber: readonly number[];

  constructor(cards: readonly Card[]) {
    // Parsed strings are interned, as literals are, which makes comparing cards far quicker.
    this.cards = JSON.parse(JSON.stringify(cards));
    this.kinds = [...new Set(this.cards)];
    const placeOfNumber: number[] = [];
    for (const [place, card] of this.kinds.entries()) {
      if (typeof card === 'number') placeOfNumber[card] = place;
    }
    this.placeOfName = new Map(this.kinds.map((card, place) => [card, place]));
    this.placeOfNumber = placeOfNumber;
  }

  /** The card's place in the order, from 0. */
  placeOf(card: Card): number {
    return typeof card === 'number'
      ? this.placeOfNumber[card]
      : (this.placeOfName.get(card) as number);
  }

  /** Adds a card to a sorted hand, in its place. */
  insert(hand: Card[], card: Card): void {
    const place = this.placeOf(card);
    let index = hand.length;
    hand.push(card);
    for (; index > 0 && this.placeOf(hand[index - 1]) > place; index--) {
      hand[index] = hand[index - 1];
    }
    hand[index] = card;
  }

  isSorted(hand: readonly Card[]): boolean {
    for (let index = 0, below = -1; index < hand.length; index++) {
      const place = this.placeOf(hand[index]);
      if (place < below) return false;
      below = place;
    }
    return true;
  }

  /** Sorts in place. Each card stands in as its place meanwhile, so it is looked up only once. */
  sort(hand: Card[]): Card[] {
    for (let end = 0; end < hand.length; end++) {
      const place = this.placeOf(hand[end]);
      let index = end;
      for (; index > 0 && (hand[index - 1] as number) > place; index--)
        hand[index] = hand[index - 1];
      hand[index] = place;
    }
    for (let index = 0; index < hand.length; index++)
      hand[index] = this.kinds[hand[index] as number];
    return hand;
  }
}
