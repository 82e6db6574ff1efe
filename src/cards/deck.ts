import type { Card } from './cards';

/**
 * A small integer for a card that is itself a small integer or two ASCII characters. Any other card
 * gives -1.
 */
function codeOf(card: Card): number {
  if (typeof card === 'number') return (card & 0x3fff) === card ? card : -1;
  if (card.length !== 2) return -1;
  const first = card.charCodeAt(0);
  const second = card.charCodeAt(1);
  return first > 0 && (first | second) < 0x80 ? 0x4000 | (first << 7) | second : -1;
}

/** A game's cards, in their order from low to high. */
export class Deck {
  /** Every card, with all of its copies. */
  readonly cards: readonly Card[];
  /** Each card once. */
  readonly kinds: readonly Card[];
  private readonly places: ReadonlyMap<Card, number>;
  /** The same for the cards that have a code. A list is read several times faster than a map. */
  private readonly placesByCode: Int32Array;
  /**
   * Scratch space for sorting: a count for each kind of card, and a bit for each kind that is
   * present.
   */
  private readonly counts: Int32Array;
  private readonly present: Int32Array;

  constructor(cards: readonly Card[]) {
    // Parsed strings are interned, as literals are, which makes comparing cards far quicker.
    this.cards = JSON.parse(JSON.stringify(cards));
    this.kinds = [...new Set(this.cards)];
    this.places = new Map(this.kinds.map((card, place) => [card, place]));
    this.placesByCode = new Int32Array(
      this.kinds.reduce((end: number, card) => Math.max(end, codeOf(card) + 1), 0),
    );
    for (const [card, place] of this.places)
      if (codeOf(card) >= 0) this.placesByCode[codeOf(card)] = place;
    this.counts = new Int32Array(this.kinds.length);
    this.present = new Int32Array(Math.ceil(this.kinds.length / 32));
  }

  has(card: Card): boolean {
    return this.places.has(card);
  }

  /** The card's place in the order, from 0. */
  placeOf(card: Card): number {
    const code = codeOf(card);
    return code >= 0 ? this.placesByCode[code] : (this.places.get(card) as number);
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

  /** Sorts in place, by counting: comparing shuffled cards is slow, as no processor can predict it. */
  sort(hand: Card[]): Card[] {
    const { counts, present, kinds } = this;
    const hasCopies = kinds.length < this.cards.length;
    for (let index = 0; index < hand.length; index++) {
      const place = this.placeOf(hand[index]);
      if (hasCopies) counts[place]++;
      present[place >> 5] |= 1 << place;
    }
    for (let word = 0, index = 0; word < present.length; word++) {
      for (let bits = present[word]; bits !== 0; bits &= bits - 1) {
        const place = word * 32 + 31 - Math.clz32(bits & -bits);
        hand[index++] = kinds[place];
        while (hasCopies && --counts[place] > 0) hand[index++] = kinds[place];
      }
      present[word] = 0;
    }
    return hand;
  }
}
