// The trick on the table. Who played each card follows from whose turn it is, so nothing is stored.
import { refuseRules } from '../base/fail';
import { mapList } from '../base/json';
import type { Card } from '../cards/cards';
import type { AnyPosition, AnyTable } from '../definition/erased';
import type { Play, Trick, WonTrick } from '../definition/tricks';
import { type CardOrder, NO_SUIT, TRUMPS } from './card-order';
import type { PreparedRules } from './prepared-rules';
import { Seats } from './seats';

/** Few games read `plays`, so they are made only on demand. */
class TakenTrick implements WonTrick {
  readonly winner: number;
  readonly team: number;
  private readonly trick: Trick;

  constructor(winner: number, team: number, trick: Trick) {
    this.winner = winner;
    this.team = team;
    this.trick = trick;
  }

  get plays(): readonly Play[] {
    return this.trick.plays;
  }
}

/** It follows its position as cards are played, until the trick is taken. */
export class OpenTrick implements Trick {
  readonly state: AnyPosition;
  /** The cards so far, by their places in the deck. */
  readonly places: number[];
  private readonly rules: PreparedRules;
  private seats: Seats;
  private leader: number;

  constructor(rules: PreparedRules, state: AnyPosition) {
    const cards = state.trick as Card[];
    this.state = state;
    this.places = mapList(cards, (card) => rules.deck.placeOf(card));
    this.rules = rules;
    this.seats = new Seats(rules, state);
    this.leader = cards.length > 0 ? this.seats.after(state.turn, this.cardsToCome) : state.turn;
  }

  /** It is read afresh each time, as a card that is played may change trumps. */
  get order(): CardOrder {
    return this.rules.orderIn(this.state);
  }

  get plays(): Play[] {
    return mapList(this.places, (_, index) => this.playAt(index));
  }

  get winning(): Play | null {
    return this.places.length > 0 ? this.playAt(this.order.bestOf(this.places)) : null;
  }

  get partnerIsWinning(): boolean {
    const { rules, state, winning } = this;
    if (!winning) return false;
    return rules.teamOf(state, winning.player) === rules.teamOf(state, state.turn);
  }

  get cardsToCome(): number {
    return this.seats.count - this.places.length;
  }

  isTrump(card: Card): boolean {
    return this.suitOf(card) === TRUMPS;
  }

  follows(card: Card): boolean {
    const led = this.order.suitLed(this.places);
    return led !== NO_SUIT && this.suitOf(card) === led;
  }

  wouldWin(card: Card): boolean {
    if (this.places.length === 0) return true;
    return this.order.beats(this.rules.deck.placeOf(card), this.bestPlace());
  }

  suitWith(card: Card): readonly Card[] {
    return this.order.cardsBySuit[this.suitOf(card)];
  }

  /** The place in the deck of the best card so far. There must be one. */
  bestPlace(): number {
    return this.places[this.order.bestOf(this.places)];
  }

  /**
   * The first step in playing a legal card for the seat on turn. The caller then moves the card to
   * the trick and calls `afterMove`, unless this is false because the game has ended.
   */
  beforeMove(card: Card, table: AnyTable): boolean {
    const { state } = this;
    const player = state.turn;
    this.rules.given.played?.(state, { player, card }, table);
    if (state.result !== null) return false;
    state.turn = this.seats.next(player);
    return true;
  }

  afterMove(place: number, table: AnyTable): void {
    this.places.push(place);
    if (this.cardsToCome <= 0) this.take(table);
  }

  /** Goes on to the next trick, once this one has been taken. */
  restart(): void {
    const { rules, state, places } = this;
    while (places.length > 0) places.pop();
    if (rules.given.sitsOut !== undefined) this.seats = new Seats(rules, state);
    this.leader = state.turn;
  }

  private take(table: AnyTable): void {
    const pile = this.state.trick as Card[];
    if (pile.length !== this.seats.count) {
      refuseRules('trick', 'is a pile whose cards only trickPlay may move');
    }
    const { rules, state } = this;
    const { given } = rules;
    const winner = given.winner
      ? this.checkWinner(given.winner(state, this))
      : this.seats.after(this.leader, this.order.bestOf(this.places));
    const taken = new TakenTrick(winner, rules.teamOf(state, winner), this);
    const destination = given.takenTo(state, winner);
    state.turn = winner;
    table.moveAll(pile, destination, { type: 'trickWon', player: winner } as never);
    given.won(state, taken, table);
  }

  private checkWinner(winner: number): number {
    if (this.plays.some(({ player }) => player === winner)) return winner;
    refuseRules('trickPlay.winner', 'must give the seat of a player who has played to the trick');
  }

  private playAt(index: number): Play {
    const card = this.rules.deck.kinds[this.places[index]];
    return { player: this.seats.after(this.leader, index), card };
  }

  private suitOf(card: Card): number {
    return this.order.suits[this.rules.deck.placeOf(card)];
  }
}
