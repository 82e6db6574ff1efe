// How each card stands in its suit, and against the trick. A game that uses the trick kit says how
// its cards are ordered. In any other, the suit that a field names is taken for trumps.
import type { Card } from '../../cards/cards';
import type { Pile } from '../../cards/layout';
import type { AnyPosition } from '../../definition/erased';
import type { Trick } from '../../definition/tricks';
import type { Engine } from '../../engine/engine';
import { type CardTraits, NO_CARD } from './card-traits';
import type { Observation } from './observation';

/** The suits as they are played, which need not be as they are printed. */
interface Order {
  /** Each from low to high. */
  readonly suits: readonly (readonly number[])[];
  /** By card: an index into `suits`, and one into that suit. */
  readonly suit: Int32Array;
  readonly height: Int32Array;
}

/** So many of a suit's highest cards are told apart, in `Standings.topOut` and `topHeld`. */
const TOP_CARDS = 3;

function orderOf(suits: Order['suits'], { count }: CardTraits): Order {
  const order = { suits, suit: new Int32Array(count), height: new Int32Array(count) };
  for (const [suit, cards] of suits.entries()) {
    for (const [height, card] of cards.entries()) {
      order.suit[card] = suit;
      order.height[card] = height;
    }
  }
  return order;
}

export class Standings {
  order: Order;
  /** An index into the order's suits, or -1. */
  trumps = -1;
  /** By card: how many lower cards of its suit the player holds, and how many are still out. */
  readonly heldBelow: Int32Array;
  readonly outBelow: Int32Array;
  /** By suit: the same for the whole suit, and a bit for each of its highest cards. */
  readonly held: number[] = [];
  readonly out: number[] = [];
  readonly topHeld: number[] = [];
  readonly topOut: number[] = [];
  /** The trick's first and best cards, or `NO_CARD`. */
  led = NO_CARD;
  best = NO_CARD;
  /** How many are still to play after this player. */
  followers = 0;
  partnerIsWinning = false;
  private readonly engine: Engine;
  private readonly seen: Observation;
  private readonly printed: Order;
  private readonly trickPile: Pile | undefined;
  /** The kit's orders, by one of their lists, which it makes only once. */
  private readonly kitOrders = new WeakMap<readonly Card[], { order: Order; trumps: number }>();

  constructor(engine: Engine, seen: Observation) {
    const { traits, layout } = seen;
    this.engine = engine;
    this.seen = seen;
    this.printed = orderOf(traits.ofSuit, traits);
    this.order = this.printed;
    this.heldBelow = new Int32Array(traits.count);
    this.outBelow = new Int32Array(traits.count);
    const open = layout.piles.filter(
      ({ place, sorted, seenBy }) =>
        place.player === undefined && place.index === undefined && !sorted && seenBy,
    );
    this.trickPile = open.find(({ name, place }) => /trick/i.test(name + place.zone)) ?? open[0];
  }

  look(state: AnyPosition, markedSuit: number): void {
    const type = this.engine.actionTypes.find((it) => it.tricks && it.phase === state.phase);
    const trick = type?.tricks?.trickIn(state);
    if (trick) this.followKit(trick);
    else this.guessTrick(markedSuit);
    this.countSuits();
  }

  isTrump(card: number): boolean {
    return this.order.suit[card] === this.trumps;
  }

  beats(card: number, other: number): boolean {
    const { suit, height } = this.order;
    return suit[card] === suit[other] ? height[card] > height[other] : this.isTrump(card);
  }

  private followKit(trick: Trick): void {
    const { deck } = this.engine;
    const anySuit = trick.suitWith(deck.kinds[0]);
    const known = this.kitOrders.get(anySuit) ?? this.readKitOrder(trick);
    this.kitOrders.set(anySuit, known);
    this.order = known.order;
    this.trumps = known.trumps;
    const { winning } = trick;
    this.best = winning ? deck.placeOf(winning.card) : NO_CARD;
    this.led = winning && this.trickPile ? this.seen.cardAt(this.trickPile, 0) : NO_CARD;
    this.followers = trick.cardsToCome - 1;
    this.partnerIsWinning = trick.partnerIsWinning;
  }

  private readKitOrder(trick: Trick): { order: Order; trumps: number } {
    const { deck } = this.engine;
    const lists = [...new Set(deck.kinds.map((card) => trick.suitWith(card)))];
    const suits = lists.map((cards) => cards.map((card) => deck.placeOf(card)));
    const trumps = lists.findIndex(([card]) => trick.isTrump(card));
    return { order: orderOf(suits, this.seen.traits), trumps };
  }

  private guessTrick(markedSuit: number): void {
    const { seen, trickPile } = this;
    const { players } = seen.layout;
    const size = trickPile && seen.sizeOf(trickPile) < players ? seen.named[trickPile.id] : 0;
    this.order = this.printed;
    this.trumps = markedSuit;
    this.led = NO_CARD;
    this.best = NO_CARD;
    this.followers = players - 1 - size;
    this.partnerIsWinning = false;
    for (let at = 0; trickPile && at < size; at++) {
      const card = seen.cardAt(trickPile, at);
      if (card === NO_CARD) continue;
      if (at === 0) this.led = card;
      if (this.best !== NO_CARD && !this.beats(card, this.best)) continue;
      this.best = card;
      this.partnerIsWinning = size - at === 2;
    }
  }

  private countSuits(): void {
    const { held, heldByOthers, unseen } = this.seen;
    const { suits } = this.order;
    for (let suit = 0; suit < suits.length; suit++) {
      const cards = suits[suit];
      let heldSoFar = 0;
      let outSoFar = 0;
      let topHeld = 0;
      let topOut = 0;
      for (let height = 0; height < cards.length; height++) {
        const card = cards[height];
        const out = unseen[card] + heldByOthers[card];
        this.heldBelow[card] = heldSoFar;
        this.outBelow[card] = outSoFar;
        heldSoFar += held[card];
        outSoFar += out;
        if (height < cards.length - TOP_CARDS) continue;
        topHeld = 2 * topHeld + Math.min(1, held[card]);
        topOut = 2 * topOut + Math.min(1, out);
      }
      this.held[suit] = heldSoFar;
      this.out[suit] = outSoFar;
      this.topHeld[suit] = topHeld;
      this.topOut[suit] = topOut;
    }
  }
}
