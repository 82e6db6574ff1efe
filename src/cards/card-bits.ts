// A set of kinds of card, as a bit for each in the deck's order. It is plain JSON, so states hold it.
import { mapList } from '../base/json';
import { bySeat } from '../base/seats';
import type { Card } from './cards';
import type { Deck } from './deck';

export type CardBits = readonly number[];

/**
 * The bits in a word are kept few enough for it to be a small, positive integer in every engine.
 */
const WORD = 30;

export function bitsOf(deck: Deck, cards: readonly Card[]): CardBits {
  const words = bySeat(Math.ceil(deck.kinds.length / WORD), () => 0);
  for (let index = 0; index < cards.length; index++) {
    const place = deck.placeOf(cards[index]);
    words[Math.floor(place / WORD)] |= 1 << (place % WORD);
  }
  return words;
}

export function hasPlace(bits: CardBits, place: number): boolean {
  return (bits[Math.floor(place / WORD)] & (1 << (place % WORD))) !== 0;
}

/** The kinds that pass a test. */
export function bitsWhere({ kinds }: Deck, test: (card: Card) => boolean): CardBits {
  const words: number[] = [];
  for (let first = 0; first < kinds.length; first += WORD) {
    const width = Math.min(WORD, kinds.length - first);
    let word = 0;
    for (let bit = 0; bit < width; bit++) if (test(kinds[first + bit])) word |= 1 << bit;
    words.push(word);
  }
  return words;
}

export function hasCard(deck: Deck, bits: CardBits, card: Card): boolean {
  return hasPlace(bits, deck.placeOf(card));
}

/** From low to high. */
export function cardsIn({ kinds }: Deck, bits: CardBits): Card[] {
  return kinds.filter((_, place) => hasPlace(bits, place));
}

/** The deck's other kinds. */
export function complement({ kinds }: Deck, bits: CardBits): CardBits {
  return mapList(bits, (word, at) => ~word & ((1 << Math.min(WORD, kinds.length - at * WORD)) - 1));
}

export function isWithin(part: CardBits, whole: CardBits): boolean {
  if (part === whole) return true;
  for (let at = 0; at < part.length; at++) if ((part[at] & ~whole[at]) !== 0) return false;
  return true;
}

export function isSameSet(a: CardBits, b: CardBits): boolean {
  return isWithin(a, b) && isWithin(b, a);
}

export function overlaps(a: CardBits, b: CardBits): boolean {
  for (let at = 0; at < a.length; at++) if ((a[at] & b[at]) !== 0) return true;
  return false;
}

export function intersection(a: CardBits, b: CardBits): CardBits {
  if (isWithin(a, b)) return a;
  return isWithin(b, a) ? b : mapList(a, (word, at) => word & b[at]);
}

export function union(a: CardBits, b: CardBits): CardBits {
  if (isWithin(b, a)) return a;
  return isWithin(a, b) ? b : mapList(a, (word, at) => word | b[at]);
}

/** How many kinds it has. */
export function sizeOf(bits: CardBits): number {
  let size = 0;
  for (let word of bits) {
    // Adds up the bits in pairs, then fours, then bytes.
    word -= (word >> 1) & 0x55555555;
    word = (word & 0x33333333) + ((word >> 2) & 0x33333333);
    size += Math.imul((word + (word >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
  }
  return size;
}
