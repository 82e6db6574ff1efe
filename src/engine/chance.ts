import { refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { thaw } from '../base/json';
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
  /** By player: the cards that `stack` promises them, and that have not been dealt yet. */
  promised: Card[][] | undefined;
  private readonly start: Draws;
  private readonly streams: Streams;
  private dice: Stream | undefined;

  constructor(start: Draws, streams: Streams) {
    this.shuffles = start.shuffles;
    this.rolls = start.rolls;
    this.wholeShuffles = 0;
    this.promised = undefined;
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
    this.checkPromises();
    const { stack, shuffles: before } = this.start;
    const number = this.shuffles++;
    const random = this.streams('shuffle', number);
    if (number - before >= stack.length) {
      random.shuffle(cards);
      return;
    }
    const chosen = stack[number - before];
    if ('hands' in chosen) this.promised = thaw(chosen.hands) as Card[][];
    // A shuffle of one pile may not hold every card that was chosen.
    const left = countEach(cards);
    const named = ('hands' in chosen ? chosen.hands.flat() : chosen).filter(
      (card) => card === null || takeOne(left, card),
    );
    const rest = random.shuffle(without(cards, named));
    const placed = named.flatMap((card) => card ?? rest.pop() ?? []);
    // Promised cards wait at the bottom, where nobody else is dealt them.
    const order = 'hands' in chosen ? [...placed, ...rest] : [...rest, ...placed.reverse()];
    for (const [position, card] of order.entries()) cards[position] = card;
  }

  /** Brings a card that is promised to the player, if there is one, to the top of the stock. */
  keepPromise(player: number, stock: Card[]): void {
    const owed = this.promised?.[player];
    const position = owed?.length ? stock.indexOf(owed[0]) : -1;
    if (position >= 0) stock.push(stock.splice(position, 1)[0]);
    if (position >= 0) owed?.shift();
  }

  endAction(): void {
    this.dice = undefined;
    this.checkPromises();
  }

  /** Ends the deal that `stack` has promised cards from. */
  checkPromises(): void {
    if (!this.promised) return;
    const player = this.promised.findIndex(({ length }) => length > 0);
    this.promised = undefined;
    if (player < 0) return;
    const field = `stack[${this.shuffles - 1}].hands[${player}]`;
    refuseInput('invalid-options', inconsistent(field, 'has cards that this deal cannot give'));
  }
}
