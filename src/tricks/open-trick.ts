// The trick on the table. Who played each card follows from whose turn it is, so nothing is stored.
import { refuseRules } from '../base/fail';
import { copyList, mapList } from '../base/json';
import { nextSeat } from '../base/seats';
import type { Card } from '../cards/cards';
import type { AnyPosition, AnyTable } from '../definition/erased';
import type { Play, Trick, WonTrick } from '../definition/tricks';
import { type CardOrder, NO_SUIT, TRUMPS } from './card-order';
import type { PreparedRules } from './prepared-rules';

/** The seats that play to a trick, in order. */
class Seats {
  readonly count: number;
  private readonly players: number;
  /** A bit for each seat that sits out. */
  private readonly out: number;

  constructor({ given }: PreparedRules, state: AnyPosition) {
    const { players } = state.options;
    let out = 0;
    let count = players;
    for (let seat = 0; given.sitsOut !== undefined && seat < players; seat++) {
      if (!given.sitsOut(state, seat)) continue;
      out |= 1 << seat;
      count--;
    }
    this.count = count;
    this.players = players;
    this.out = out;
  }

  includes(seat: number): boolean {
    return ((this.out >> seat) & 1) === 0;
  }

  next(seat: number): number {
    let next = nextSeat(seat, this.players);
    while (!this.includes(next)) next = nextSeat(next, this.players);
    return next;
  }

  after(seat: number, steps: number): number {
    if (this.out === 0) return (seat + steps) % this.players;
    let reached = seat;
    for (let step = 0; step < steps; step++) reached = this.next(reached);
    return reached;
  }
}

function playsOf(cards: readonly Card[], seats: Seats, leader: number): Play[] {
  return mapList(cards, (card, index) => ({ player: seats.after(leader, index), card }));
}

/** Few games read `plays`, so they are made only on demand. */
class TakenTrick implements WonTrick {
  readonly winner: number;
  readonly team: number;
  private readonly cards: readonly Card[];
  private readonly seats: Seats;
  private readonly leader: number;

  constructor(winner: number, team: number, cards: Card[], seats: Seats, leader: number) {
    this.winner = winner;
    this.team = team;
    this.cards = cards;
    this.seats = seats;
    this.leader = leader;
  }

  get plays(): Play[] {
    return playsOf(this.cards, this.seats, this.leader);
  }
}

/** It follows its position as cards are played, until the trick is taken. */
export class OpenTrick implements Trick {
  readonly rules: PreparedRules;
  readonly state: AnyPosition;
  readonly cards: readonly Card[];
  private readonly seats: Seats;

  constructor(rules: PreparedRules, state: AnyPosition) {
    this.rules = rules;
    this.state = state;
    this.cards = state.trick as Card[];
    this.seats = new Seats(rules, state);
    if (!this.seats.includes(state.turn)) {
      refuseRules('trickPlay.sitsOut', `leaves out player ${state.turn}, whose turn it is`);
    }
    if (this.cards.length > this.seats.count) this.refuseFull();
  }

  /** It is read afresh each time, as a card that is played may change trumps. */
  get order(): CardOrder {
    return this.rules.orderIn(this.state);
  }

  get plays(): Play[] {
    return playsOf(this.cards, this.seats, this.leader());
  }

  get winning(): Play | null {
    if (this.cards.length === 0) return null;
    const index = this.order.bestOf(this.cards);
    return { player: this.seats.after(this.leader(), index), card: this.cards[index] };
  }

  get partnerIsWinning(): boolean {
    const { rules, state, winning } = this;
    if (!winning) return false;
    return rules.teamOf(state, winning.player) === rules.teamOf(state, state.turn);
  }

  get cardsToCome(): number {
    return this.seats.count - this.cards.length;
  }

  isTrump(card: Card): boolean {
    return this.suitOf(card) === TRUMPS;
  }

  follows(card: Card): boolean {
    const led = this.order.suitLed(this.cards);
    return led !== NO_SUIT && this.suitOf(card) === led;
  }

  wouldWin(card: Card): boolean {
    if (this.cards.length === 0) return true;
    return this.order.beats(this.rules.deck.placeOf(card), this.bestPlace());
  }

  suitWith(card: Card): readonly Card[] {
    return this.order.cardsBySuit[this.suitOf(card)];
  }

  /** The place in the deck of the best card so far. There must be one. */
  bestPlace(): number {
    return this.rules.deck.placeOf(this.cards[this.order.bestOf(this.cards)]);
  }

  /** Plays a legal card for the seat on turn. It is true if the trick is still open afterwards. */
  play(card: Card, table: AnyTable): boolean {
    const { state, cards, seats } = this;
    const player = state.turn;
    if (cards.length === seats.count) this.refuseFull();
    this.rules.given.played?.(state, { player, card }, table);
    if (state.result !== null) return false;
    state.turn = seats.next(player);
    table.move(card, state.hands[player], cards, { type: 'played', player } as never);
    if (cards.length < seats.count) return true;
    this.take(table);
    return false;
  }

  /** The turn has come round to the leader again. */
  private take(table: AnyTable): void {
    const { rules, state, cards, seats } = this;
    const { given } = rules;
    const leader = state.turn;
    const winner = given.winner
      ? this.checkWinner(given.winner(state, this))
      : seats.after(leader, this.order.bestOf(cards));
    const team = rules.teamOf(state, winner);
    const taken = new TakenTrick(winner, team, copyList(cards), seats, leader);
    state.turn = winner;
    table.moveAll(cards, given.takenTo(state, winner), {
      type: 'trickWon',
      player: winner,
    } as never);
    given.won(state, taken, table);
  }

  private checkWinner(winner: number): number {
    if (this.plays.some(({ player }) => player === winner)) return winner;
    refuseRules('trickPlay.winner', 'must give the seat of a player who has played to the trick');
  }

  private refuseFull(): never {
    refuseRules('trick', 'holds cards that were not played to it');
  }

  private leader(): number {
    return this.seats.after(this.state.turn, this.cardsToCome);
  }

  private suitOf(card: Card): number {
    return this.order.suits[this.rules.deck.placeOf(card)];
  }
}
