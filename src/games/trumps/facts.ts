// Facts about a position, shared by the rules, the invariants and the hints.
import type { Position } from '../../built-in';
import type { TrumpsDeck } from './deck';
import type { TrumpsSchema } from './schema';

export type State = Position<TrumpsSchema>;
export type Call = NonNullable<State['call']>;
export type Play = State['trick'][number];

/** In variant 3, before the draw that begins a turn. */
export const HAND_SIZE = 3;

/** How the cards rank under one call, by card number. */
interface Standings {
  readonly values: readonly (number | null)[];
  /** How many cards of the deck each one beats. */
  readonly strength: readonly number[];
}

/** Rule 2: a blank loses to any number, and equal values go by card number, in the direction called. */
function standingsOf({ cards }: TrumpsDeck, category: string, sign: 1 | -1): Standings {
  const values: (number | null)[] = [];
  const strength: number[] = [];
  for (const card of cards) values[card.number] = card.values[category];
  const merit = (card: number): number => sign * (values[card] ?? -sign * Infinity);
  const numbers = cards.map(({ number }) => number);
  numbers.sort((a, b) => merit(a) - merit(b) || sign * (a - b));
  for (const [place, card] of numbers.entries()) strength[card] = place;
  return { values, strength };
}

export class Ranking {
  readonly categories: readonly string[];
  readonly size: number;
  private readonly oneWay: TrumpsDeck['categories'];
  private readonly tables: ReadonlyMap<string, readonly Standings[]>;

  constructor(deck: TrumpsDeck) {
    const bothWays = (id: string): Standings[] => [
      standingsOf(deck, id, 1),
      standingsOf(deck, id, -1),
    ];
    this.categories = deck.categories.map(({ id }) => id);
    this.size = deck.cards.length;
    this.oneWay = deck.categories.filter(({ better }) => better);
    this.tables = new Map(this.categories.map((id) => [id, bothWays(id)]));
  }

  allows({ category, direction }: Call): boolean {
    return this.oneWay.every(({ id, better }) => id !== category || better === direction);
  }

  under({ category, direction }: Call): Standings {
    return (this.tables.get(category) as Standings[])[direction === 'more' ? 0 : 1];
  }
}

/** The play that takes the trick, or that leads it so far. */
export function bestOf(plays: readonly Play[], { strength }: Standings): Play {
  let best = plays[0];
  for (const play of plays) if (strength[play.card] > strength[best.card]) best = play;
  return best;
}

/** The players, ascending, whose value is that of this play, if there are several. */
export function tiedWith(best: Play, plays: Play[], { values }: Standings): number[] | undefined {
  if (!plays.some((play) => play !== best && values[play.card] === values[best.card])) return;
  const tied = plays.filter(({ card }) => values[card] === values[best.card]);
  return tied.map(({ player }) => player).sort((a, b) => a - b);
}
