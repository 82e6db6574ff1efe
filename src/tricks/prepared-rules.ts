// An author's `TrickRules`, with the game's own types left open and its lists made into tables.
import { refuseRules } from '../base/fail';
import type { JsonObject } from '../base/json';
import type { Card } from '../cards/cards';
import { Deck } from '../cards/deck';
import type { Suit } from '../cards/standard-deck';
import type { AnyPosition, AnyTable } from '../definition/erased';
import type { Play, Trick, TrickOrder, Trump, WonTrick } from '../definition/tricks';
import { type CardFlags, CardOrder, flagsOf } from './card-order';
import { standardOrder } from './standard-order';

export const NAMED_DUTIES = ['suit-led', 'trump', 'higher-trump', 'higher-card'] as const;

export type AnyRefusal = { code: string } & JsonObject;
type NamedDuty = (typeof NAMED_DUTIES)[number];
type CardTest = (card: Card, trick: Trick, state: AnyPosition) => boolean;

export interface AnyDuty {
  readonly play: NamedDuty | readonly Card[] | CardTest;
  readonly when?: ((state: AnyPosition, trick: Trick) => boolean) | undefined;
  readonly otherwise: string | ((state: AnyPosition, trick: Trick) => AnyRefusal);
}

export interface AnyTrickRules {
  readonly phase: string;
  readonly duties: readonly AnyDuty[];
  readonly exempt?: readonly Card[];
  refuse?(state: AnyPosition, play: Play): AnyRefusal | undefined;
  trump?(state: AnyPosition): Trump;
  order?(trump: Trump): TrickOrder;
  winner?(state: AnyPosition, trick: Trick): number;
  teamOf?(state: AnyPosition, player: number): number;
  sitsOut?(state: AnyPosition, player: number): boolean;
  takenTo(state: AnyPosition, winner: number): readonly Card[];
  played?(state: AnyPosition, play: Play, table: AnyTable): void;
  won(state: AnyPosition, trick: WonTrick, table: AnyTable): void;
}

/** Just one of `name`, `flags` and `test` is set. */
export interface PreparedDuty extends Omit<AnyDuty, 'play'> {
  readonly name: NamedDuty | undefined;
  readonly flags: CardFlags | undefined;
  readonly test: CardTest | undefined;
}

function prepareDuty(deck: Deck, { play, when, otherwise }: AnyDuty): PreparedDuty {
  return {
    name: typeof play === 'string' ? play : undefined,
    flags: typeof play === 'object' ? flagsOf(deck, (card) => play.includes(card)) : undefined,
    test: typeof play === 'function' ? play : undefined,
    when,
    otherwise,
  };
}

export class PreparedRules {
  readonly given: AnyTrickRules;
  readonly deck: Deck;
  readonly duties: readonly PreparedDuty[];
  readonly exempt: CardFlags | undefined;
  private readonly orders: Map<Trump, CardOrder>;
  /** The latest to be asked for, which is nearly always the next too. */
  private latest: { readonly trump: Trump; readonly order: CardOrder } | undefined;

  constructor(cards: readonly Card[], given: AnyTrickRules) {
    const { duties, exempt } = given;
    const deck = new Deck(cards);
    this.given = { ...given };
    this.deck = deck;
    this.duties = duties.map((duty) => prepareDuty(deck, duty));
    this.exempt = exempt && flagsOf(deck, (card) => exempt.includes(card));
    this.orders = new Map();
    this.latest = undefined;
  }

  orderIn(state: AnyPosition): CardOrder {
    const trump = this.given.trump?.(state) ?? null;
    const { latest } = this;
    return latest !== undefined && latest.trump === trump ? latest.order : this.orderFor(trump);
  }

  orderFor(trump: Trump): CardOrder {
    let order = this.orders.get(trump);
    if (!order) {
      if (trump !== null && typeof trump === 'object') {
        refuseRules('trickPlay.trump', 'must give a string, a number or null');
      }
      const { given } = this;
      const listed = given.order ? given.order(trump) : standardOrder({ trump: trump as Suit });
      order = new CardOrder(this.deck, listed);
      this.orders.set(trump, order);
    }
    this.latest = { trump, order };
    return order;
  }

  teamOf(state: AnyPosition, player: number): number {
    return this.given.teamOf ? this.given.teamOf(state, player) : player;
  }
}
