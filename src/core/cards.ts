import * as z from 'zod/mini';
import { refuseRules } from './input';

/** A card is a string or a number that no other card of its game has. */
export type Card = string | number;

/** Takes `card` out of a hand or pile, in place. Throws `invalid-definition` if it is not there. */
export function removeCard<C extends Card>(cards: C[], card: C): void {
  let index = 0;
  while (index < cards.length && cards[index] !== card) index++;
  if (index === cards.length) refuseRules('removeCard', 'was asked for a card that is not there');
  // Several times quicker than splice, which builds a list of what it removed.
  for (; index < cards.length - 1; index++) cards[index] = cards[index + 1];
  cards.pop();
}

/** Every way to choose `size` of the cards, each in the order that they were given. */
export function combinations<C extends Card>(cards: readonly C[], size: number): C[][] {
  const found: C[][] = [];
  const chosen: C[] = [];
  function extend(from: number): void {
    if (chosen.length === size) found.push([...chosen]);
    else {
      for (let index = from; index <= cards.length - (size - chosen.length); index++) {
        chosen.push(cards[index]);
        extend(index + 1);
        chosen.pop();
      }
    }
  }
  extend(0);
  return found;
}

/** The zod schema of a list of `min` to `max` (default: `min`) different cards. */
export function cardsSchema<Schema extends z.core.$ZodType>(
  card: Schema,
  min: number,
  max: number = min,
): z.ZodMiniArray<Schema> {
  const params = { problem: 'repeated', rule: 'names a card twice' };
  return z.array(card).check(
    z.minLength(min),
    z.maxLength(max),
    z.refine((cards) => cards.length < 2 || new Set(cards).size === cards.length, { params }),
  );
}

/** A game's cards, in their order from low to high. */
export class Deck {
  declare readonly cards: readonly Card[];
  declare private readonly placeOfName: ReadonlyMap<Card, number>;
  /** A list is read several times faster than a map. */
  declare private readonly placeOfNumber: readonly number[];

  constructor(cards: readonly Card[]) {
    const placeOfNumber: number[] = [];
    for (const [place, card] of cards.entries()) {
      if (typeof card === 'number') placeOfNumber[card] = place;
    }
    this.cards = [...cards];
    this.placeOfName = new Map(cards.map((card, place) => [card, place]));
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
      hand[index] = this.cards[hand[index] as number];
    return hand;
  }
}
