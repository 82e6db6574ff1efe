// In the rummy family a hand is judged by its deadwood: the pips that are left when it has been
// arranged in the best sets and runs. A card may fit several, so this cannot be told card by card.
import { NO_CARD } from './card-traits';
import { matesOf, meldsOf, neighboursOf } from './melds';
import type { Observation } from './observation';

const HAND = { least: 5, most: 15 };
const MELD_SIZE = 3;
/** A hand with more ways to be arranged is judged by the first so many. */
const MAX_ARRANGEMENTS = 200;

export class Deadwood {
  /** Whether the hand is of a size to be judged so. If not, nothing else here is to be read. */
  applies = false;
  total = 0;
  /** The least that any one discard leaves. */
  leastAfterDiscard = 0;
  /** By position in the hand: what is left after that card has gone. */
  private afterDiscard: number[] = [];
  /** The pips of the best arrangement. */
  private melded = 0;
  private readonly seen: Observation;

  constructor(seen: Observation) {
    this.seen = seen;
  }

  look(): void {
    const { hand, traits } = this.seen;
    const hasSuits = traits.suitNames.length > 1;
    this.applies = hasSuits && hand.length >= HAND.least && hand.length <= HAND.most;
    if (!this.applies) return;
    const pips = this.pipsOf(hand, -1);
    this.afterDiscard = hand.map((card) => pips - traits.pips[card]);
    this.melded = 0;
    for (const arrangement of this.arrangements(hand)) {
      const melded = this.pipsOf(hand, arrangement);
      this.melded = Math.max(this.melded, melded);
      for (let at = 0; at < hand.length; at++) {
        if ((arrangement >> at) & 1) continue;
        const left = pips - melded - traits.pips[hand[at]];
        this.afterDiscard[at] = Math.min(this.afterDiscard[at], left);
      }
    }
    this.total = pips - this.melded;
    this.leastAfterDiscard = Math.min(...this.afterDiscard);
  }

  /** For a card of the hand. */
  without(card: number): number {
    return this.afterDiscard[this.seen.hand.indexOf(card)];
  }

  /** How many more pips could be melded if this card were in the hand too. */
  gainFrom(card: number): number {
    const { seen } = this;
    if (meldsOf(matesOf(seen, card), neighboursOf(seen, card)) === 0) return 0;
    const cards = [...seen.hand, card];
    const melded = this.arrangements(cards).map((arrangement) => this.pipsOf(cards, arrangement));
    return Math.max(0, ...melded.map((pips) => pips - this.melded));
  }

  /** `among` has a bit for each position that counts. */
  private pipsOf(cards: readonly number[], among: number): number {
    let pips = 0;
    for (let at = 0; at < cards.length; at++) {
      if ((among >> at) & 1) pips += this.seen.traits.pips[cards[at]];
    }
    return pips;
  }

  /** Each choice of one or more melds that share no card, as a bit for each position that it uses. */
  private arrangements(cards: readonly number[]): number[] {
    const found: number[] = [];
    for (const meld of this.meldsAmong(cards)) {
      for (let at = 0, end = found.length; at < end && found.length < MAX_ARRANGEMENTS; at++) {
        if ((found[at] & meld) === 0) found.push(found[at] | meld);
      }
      found.push(meld);
    }
    return found;
  }

  private meldsAmong(cards: readonly number[]): number[] {
    const melds: number[] = [];
    for (let first = 0; first < cards.length; first++) {
      this.addSets(cards, first, melds);
      this.addRuns(cards, first, melds);
    }
    return melds;
  }

  /** Those of three or four whose first card is at that position. */
  private addSets(cards: readonly number[], first: number, melds: number[]): void {
    const { traits, heldOfRank } = this.seen;
    const rank = traits.rank[cards[first]];
    if (heldOfRank[rank] < MELD_SIZE - 1) return;
    const mates: number[] = [];
    for (let at = first + 1; at < cards.length && mates.length < MELD_SIZE; at++) {
      if (traits.rank[cards[at]] === rank) mates.push(1 << at);
    }
    if (mates.length < MELD_SIZE - 1) return;
    const whole = mates.reduce((set, mate) => set | mate, 1 << first);
    melds.push(whole);
    if (mates.length === MELD_SIZE) for (const mate of mates) melds.push(whole - mate);
  }

  /** Those whose lowest card is at that position. An ace is low. */
  private addRuns(cards: readonly number[], first: number, melds: number[]): void {
    const { traits } = this.seen;
    let run = 1 << first;
    for (let length = 2, card = cards[first]; ; length++) {
      const next = traits.neighbour(card, 1);
      const at =
        next === NO_CARD || traits.pips[next] < traits.pips[card] ? -1 : cards.indexOf(next);
      if (at < 0 || (run >> at) & 1) return;
      run |= 1 << at;
      card = next;
      if (length >= MELD_SIZE) melds.push(run);
    }
  }
}
