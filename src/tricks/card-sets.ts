// Sets of cards as bits, so that a duty narrows a whole hand at once. Each copy of a card has a bit.
import type { Card } from '../cards/cards';
import type { Deck } from '../cards/deck';

export type CardSet = Int32Array;

/** Makes and reads the sets of one deck. A card is known here by its place in the deck. */
export class CardSets {
  private readonly deck: Deck;
  /** By bit. The copies of a card lie side by side. */
  private readonly places: Int32Array;
  /** By place. */
  private readonly firstBits: Int32Array;

  constructor(deck: Deck) {
    this.deck = deck;
    this.places = Int32Array.from(deck.cards, (card) => deck.placeOf(card)).sort();
    this.firstBits = Int32Array.from(deck.kinds, (_, place) => this.places.indexOf(place));
  }

  empty(): CardSet {
    return new Int32Array(Math.ceil(this.places.length / 32));
  }

  /** Every copy of the cards that pass the test. */
  where(test: (place: number) => boolean): CardSet {
    const set = this.empty();
    for (const [bit, place] of this.places.entries()) if (test(place)) addBit(set, bit);
    return set;
  }

  /** Every copy of these cards. */
  allOf(cards: readonly Card[]): CardSet {
    const listed = new Set(cards);
    return this.where((place) => listed.has(this.deck.kinds[place]));
  }

  /** Makes the set hold just these cards, with their first copies. */
  fill(set: CardSet, cards: readonly Card[]): void {
    const { deck, firstBits, places } = this;
    const hasCopies = places.length > firstBits.length;
    for (let word = 0; word < set.length; word++) set[word] = 0;
    for (let index = 0; index < cards.length; index++) {
      const place = deck.placeOf(cards[index]);
      let bit = firstBits[place];
      while (hasCopies && hasBit(set, bit) && places[bit + 1] === place) bit++;
      addBit(set, bit);
    }
  }

  /** Makes `into` hold those of the set that pass the test. */
  filter(set: CardSet, test: (card: Card) => boolean, into: CardSet): CardSet {
    for (let word = 0; word < set.length; word++) {
      into[word] = 0;
      for (let bits = set[word]; bits !== 0; bits &= bits - 1) {
        const bit = word * 32 + lowestBit(bits);
        if (test(this.deck.kinds[this.places[bit]])) addBit(into, bit);
      }
    }
    return into;
  }

  /** Whether the set has the first copy of a card. */
  has(set: CardSet, place: number): boolean {
    return hasBit(set, this.firstBits[place]);
  }

  /** Takes the `nth` card of `part`, from 0, out of `set`, and gives its place. */
  take(set: CardSet, part: CardSet, nth: number): number {
    let word = 0;
    let skip = nth;
    for (let size = countBits(part[0]); skip >= size; size = countBits(part[++word])) skip -= size;
    let bits = part[word];
    for (; skip > 0; skip--) bits &= bits - 1;
    set[word] ^= bits & -bits;
    return this.places[word * 32 + lowestBit(bits)];
  }
}

function hasBit(set: CardSet, bit: number): boolean {
  return (set[bit >> 5] & (1 << bit)) !== 0;
}

function addBit(set: CardSet, bit: number): void {
  set[bit >> 5] |= 1 << bit;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Adds up pairs of bits, then fours, then bytes. */
function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Makes `into` hold the cards that are in both of the others, and counts them. */
export function intersect(first: CardSet, second: CardSet, into: CardSet): number {
  let size = 0;
  for (let word = 0; word < into.length; word++) {
    const bits = first[word] & second[word];
    into[word] = bits;
    size += countBits(bits);
  }
  return size;
}

/** Adds to `into` the cards that are in both of the others. */
export function addShared(first: CardSet, second: CardSet, into: CardSet): void {
  for (let word = 0; word < into.length; word++) into[word] |= first[word] & second[word];
}
