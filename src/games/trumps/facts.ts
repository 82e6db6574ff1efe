// Facts about a position, shared by the rules, the invariants and the hints.
import type { Position } from '../../core/infer';
import type { TrumpsDeck } from './deck';
import type { TrumpsSchema } from './schema';

type State = Position<TrumpsSchema>;
export type Call = NonNullable<State['call']>;
export type Play = State['trick'][number];

/** In variant 3, before the draw that begins a turn. */
export const HAND_SIZE = 3;

/** How the cards of a deck rank in each category. */
export class Ranking {
  declare readonly categories: readonly string[];
  declare readonly size: number;
  /** By category, then by card number: how many cards it beats on `'more'`. */
  declare private readonly beaten: ReadonlyMap<string, readonly number[]>;

  constructor({ categories, cards }: TrumpsDeck) {
    this.categories = categories.map(({ id }) => id);
    this.size = cards.length;
    this.beaten = new Map(
      this.categories.map((id) => {
        // Among equal values the higher number wins on 'more', and so the lower on 'less'.
        const order = cards.toSorted((a, b) => a.values[id] - b.values[id] || a.number - b.number);
        const beaten: number[] = [];
        for (const [place, { number }] of order.entries()) beaten[number] = place;
        return [id, beaten];
      }),
    );
  }

  /** How many cards of the deck this one beats under the call. */
  strength(card: number, { category, direction }: Call): number {
    const beaten = (this.beaten.get(category) as number[])[card];
    return direction === 'more' ? beaten : this.size - 1 - beaten;
  }

  /** The play that takes the trick, or that leads it so far. */
  best(plays: readonly Play[], { category, direction }: Call): Play {
    const beaten = this.beaten.get(category) as number[];
    const more = direction === 'more';
    return plays.reduce((best, play) =>
      beaten[play.card] > beaten[best.card] === more ? play : best,
    );
  }
}
