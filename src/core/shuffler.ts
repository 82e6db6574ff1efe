import type { Card } from './cards';
import type { Stack } from './options';
import type { Random } from './random';

/** The source of a game's shuffles, numbered from 0. */
export class Shuffler {
  /** Shuffles made so far. */
  declare count: number;
  declare private readonly stack: Stack;
  declare private readonly randomFor: (shuffle: number) => Random;

  constructor(stack: Stack, count: number, randomFor: (shuffle: number) => Random) {
    this.count = count;
    this.stack = stack;
    this.randomFor = randomFor;
  }

  /** The cards as a stock, top card last. Takes over the list that it is given. */
  shuffle(cards: Card[]): Card[] {
    const index = this.count++;
    const random = this.randomFor(index);
    if (index >= this.stack.length) return random.shuffle(cards);
    const rest = new Set(cards);
    // A partial shuffle may not hold every stacked card.
    const top = this.stack[index].filter((card) => rest.delete(card));
    return [...random.shuffle([...rest]), ...top.reverse()];
  }
}
