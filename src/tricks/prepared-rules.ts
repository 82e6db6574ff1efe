// An author's `TrickRules`, with the game's own types left open and its lists made into tables.
import { refuseRules } from '../base/fail';
import type { JsonObject } from '../base/json';
import type { Card } from '../cards/cards';
import { Deck } from '../cards/deck';
import type { Suit } from '../cards/standard-deck';
import type { AnyPosition, AnyTable } from '../definition/erased';
import type { Play, Trick, TrickOrder, Trump, WonTrick } from '../definition/tricks';
import { CardOrder } from './card-order';
import { type CardSet, CardSets } from './card-sets';
import { standardOrder } from './standard-order';

export const NAMED_DUTIES = ['suit-led', 'trump', 'higher-trump', 'higher-card'] as const;

export type AnyRefusal = { code: string } & JsonObject;
type NamedDuty = (typeof NAMED_DUTIES)[number];
type CardTest = (card: Card, trick: Trick, state: AnyPosition) => boolean;

export interface AnyDuty {
  readonly play?: NamedDuty | readonly Card[] | CardTest;
  readonly lead?: readonly Card[] | CardTest;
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

/** Just one of `name`, `cards` and `test` is set. */
export interface PreparedDuty extends Omit<AnyDuty, 'play' | 'lead'> {
  readonly name: NamedDuty | undefined;
  readonly cards: CardSet | undefined;
  readonly test: CardTest | undefined;
}

function prepareDuty(
  sets: CardSets,
  { lead, play = lead, when, otherwise }: AnyDuty,
): PreparedDuty {
  return {
    name: typeof play === 'string' ? play : undefined,
    cards: typeof play === 'object' ? sets.allOf(play) : undefined,
    test: typeof play === 'function' ? play : undefined,
    when,
    otherwise,
  };
}

export class PreparedRules {
  readonly given: AnyTrickRules;
  readonly deck: Deck;
  readonly sets: CardSets;
  readonly leadersDuties: readonly PreparedDuty[];
  readonly followersDuties: readonly PreparedDuty[];
  readonly exempt: CardSet;
  /** Absent if that is every card. */
  readonly notExempt: CardSet | undefined;
  readonly wholeDeck: CardSet;
  private readonly orders: Map<Trump, CardOrder>;
  /** The latest to be asked for, which is nearly always the next too. */
  private latest: { readonly trump: Trump; readonly order: CardOrder } | undefined;

  constructor(cards: readonly Card[], given: AnyTrickRules) {
    const { duties, exempt = [] } = given;
    const deck = new Deck(cards);
    this.given = { ...given };
    this.deck = deck;
    this.sets = new CardSets(deck);
    const prepare = (duty: AnyDuty): PreparedDuty => prepareDuty(this.sets, duty);
    this.leadersDuties = duties.filter(({ play }) => typeof play !== 'string').map(prepare);
    this.followersDuties = duties.filter(({ lead }) => lead === undefined).map(prepare);
    this.exempt = this.sets.allOf(exempt);
    const others = cards.filter((card) => !exempt.includes(card));
    this.notExempt = exempt.length > 0 ? this.sets.allOf(others) : undefined;
    this.wholeDeck = this.sets.allOf(cards);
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
      order = new CardOrder(this.deck, this.sets, listed);
      this.orders.set(trump, order);
    }
    this.latest = { trump, order };
    return order;
  }

  teamOf(state: AnyPosition, player: number): number {
    return this.given.teamOf ? this.given.teamOf(state, player) : player;
  }
}
