// The places in a view's piles that a deal must fill.
import type { Card } from '../cards/cards';
import type { Pile } from '../cards/layout';

export type Test = (card: Card) => boolean;

export interface Gap {
  readonly pile: Pile;
  readonly at: number;
  test: Test | undefined;
}

/** A view's gaps, and the cards that are to fill them. */
export interface Gaps {
  readonly gaps: readonly Gap[];
  readonly cards: readonly Card[];
  /** Whether memory lets the card with this index lie there. */
  allows(card: number, gap: Gap): boolean;
}
