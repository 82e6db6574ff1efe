import type { Stream } from '../base/random';
import { type Card, countEach, takeOne, without } from '../cards/cards';
import type { StackedShuffle } from '../definition/common';

export type Stack = readonly StackedShuffle[];

/** How far a game has drawn on its seed. */
export interface Draws {
  /** The chosen shuffles that are still to come. */
  readonly stack: Stack;
  readonly shuffles: number;
  /** Actions that have used `table.random`. Each has a stream of its own, as each shuffle does. */
  readonly rolls: number;
}

export type Streams = (use: 'shuffle' | 'dice', number: number) => Stream;

export function fromTheStart(stack: Stack): Draws {
  return { stack, shuffles: 0, rolls: 0 };
}

/** The source of a game's shuffles and dice. */
export class Chance {
  shuffles: number;
  rolls: number;
  /** How often this source has shuffled the whole deck, which bots take for a new round. */
  wholeShuffles: number;
  /** By player: the cards that a `{ hands }` stack reserves for them, and has not dealt yet. */
  reserved: Card[][] | undefined;
  /** The first entry of `stack` whose cards could not all be dealt, as in `stack[0].hands[2]`. */
  undealt: string | undefined;
  /** The number of the shuffle that reserved them. Other decks may have been shuffled since. */
  private reservedBy: number;
  private readonly start: Draws;
  private readonly streams: Streams;
  private dice: Stream | undefined;

  constructor(start: Draws, streams: Streams) {
    this.shuffles = start.shuffles;
    this.rolls = start.rolls;
    this.wholeShuffles = 0;
    this.reserved = undefined;
    this.undealt = undefined;
    this.reservedBy = 0;
    this.start = start;
    this.streams = streams;
    this.dice = undefined;
  }

  /** The chosen shuffles that are left. */
  get stack(): Stack {
    const { stack, shuffles } = this.start;
    const untouched = shuffles === this.shuffles || stack.length === 0;
    return untouched ? stack : Object.freeze(stack.slice(this.shuffles - shuffles));
  }

  int32(): number {
    this.dice ??= this.streams('dice', this.rolls++);
    return this.dice.int32();
  }

  /** Shuffles in place. The top card is last. */
  shuffle(cards: Card[]): void {
    this.releaseReserved();
    const { stack, shuffles: before } = this.start;
    const number = this.shuffles++;
    const random = this.streams('shuffle', number);
    if (number - before >= stack.length) {
      random.shuffle(cards);
      return;
    }
    const chosen = stack[number - before];
    // A shuffle of one pile may not hold every card that was chosen.
    const left = countEach(cards);
    const named = ('hands' in chosen ? chosen.hands.flat() : chosen).filter(
      (card) => card === null || takeOne(left, card),
    );
    if ('hands' in chosen) {
      this.reservedBy = number;
      this.reserved = chosen.hands.map((hand) => hand.filter((card) => named.includes(card)));
      this.noteUndealt(chosen.hands.findIndex((hand) => hand.some((it) => !named.includes(it))));
    }
    const rest = random.shuffle(without(cards, named));
    const placed = named.flatMap((card) => card ?? rest.pop() ?? []);
    // Reserved cards wait at the bottom, where nobody else is dealt them.
    const order = 'hands' in chosen ? [...placed, ...rest] : [...rest, ...placed.reverse()];
    for (const [position, card] of order.entries()) cards[position] = card;
  }

  /** Brings the next card that is reserved for the player, if any, to the top of the stock. */
  raiseReserved(player: number, stock: Card[]): void {
    const cards = this.reserved?.[player] ?? [];
    const next = cards.findIndex((card) => stock.includes(card));
    if (next < 0) return;
    const [card] = cards.splice(next, 1);
    stock.splice(stock.indexOf(card), 1);
    stock.push(card);
  }

  endAction(): void {
    this.dice = undefined;
    this.releaseReserved();
  }

  /** Leaves any cards that are still reserved where they lie, as ordinary cards. */
  releaseReserved(): void {
    if (!this.reserved) return;
    this.noteUndealt(this.reserved.findIndex(({ length }) => length > 0));
    this.reserved = undefined;
  }

  private noteUndealt(player: number): void {
    if (player >= 0) this.undealt ??= `stack[${this.reservedBy}].hands[${player}]`;
  }
}
