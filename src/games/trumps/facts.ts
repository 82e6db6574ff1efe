// Facts about a position, shared by the rules, the invariants and the hints.
import type { Position } from '../../index';
import type { TrumpsDeck } from './deck';
import type { TrumpsSchema } from './schema';

export type State = Position<TrumpsSchema>;
export type Call = NonNullable<State['call']>;
export type Play = State['trick'][number];

/** In variant 3, before the draw that begins a turn. */
export const HAND_SIZE = 3;

/** How the cards of a deck rank in each category. */
export class Ranking {
  readonly categories: readonly string[];
  readonly size: number;
  private readonly oneWay: TrumpsDeck['categories'];
  /** By category, and then by card number. `more` and `less` count the cards that it beats. */
  private readonly tables: ReadonlyMap<string, Standings>;

  constructor({ categories, cards }: TrumpsDeck) {
    this.categories = categories.map(({ id }) => id);
    this.size = cards.length;
    this.oneWay = categories.filter(({ better }) => better);
    this.tables = new Map(categories.map(({ id }) => [id, standingsOf(id, cards)]));
  }

  allows({ category, direction }: Call): boolean {
    return this.oneWay.every(({ id, better }) => id !== category || better === direction);
  }

  /** How many cards of the deck this one beats under the call. */
  strength(card: number, { category, direction }: Call): number {
    return this.tableOf(category)[direction][card];
  }

  /** The play that takes the trick, or that leads it so far. */
  best(plays: readonly Play[], { category, direction }: Call): Play {
    const beaten = this.tableOf(category)[direction];
    return plays.reduce((best, play) => (beaten[play.card] > beaten[best.card] ? play : best));
  }

  /** The players, ascending, whose value is that of this play, if there are several. */
  tiedWith(best: Play, plays: readonly Play[], { category }: Call): number[] | undefined {
    const { values } = this.tableOf(category);
    const ties = ({ card }: Play): boolean => values[card] === values[best.card];
    if (!plays.some((play) => play !== best && ties(play))) return undefined;
    return plays
      .filter(ties)
      .map(({ player }) => player)
      .sort((a, b) => a - b);
  }

  private tableOf(category: string): Standings {
    return this.tables.get(category) as Standings;
  }
}

interface Standings extends Record<Call['direction'], number[]> {
  readonly values: (number | null)[];
}

/** Rule 2: a blank loses to any number, and equal values go by card number, in the direction called. */
function standingsOf(id: string, cards: TrumpsDeck['cards']): Standings {
  const standings: Standings = { values: [], more: [], less: [] };
  for (const { number, values } of cards) standings.values[number] = values[id];
  for (const [direction, sign] of [
    ['more', 1],
    ['less', -1],
  ] as const) {
    const merit = ({ values }: (typeof cards)[number]): number =>
      values[id] === null ? Number.NEGATIVE_INFINITY : sign * values[id];
    const order = [...cards].sort((a, b) => merit(a) - merit(b) || sign * (a.number - b.number));
    for (const [place, { number }] of order.entries()) standings[direction][number] = place;
  }
  return standings;
}
