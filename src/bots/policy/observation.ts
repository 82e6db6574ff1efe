// What one player knows of the cards. This is the only way by which features come to a pile.
import { covers } from '../../base/audience';
import { NONE } from '../../base/json';
import { type CardBits, hasPlace } from '../../cards/card-bits';
import type { Card } from '../../cards/cards';
import type { Layout, Pile } from '../../cards/layout';
import type { Place } from '../../cards/piles';
import type { AnyPosition } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { audienceOfPile } from '../../engine/sight';
import { facesOf } from '../../engine/workspace';
import type { Known, Records } from '../../views/memory';
import { type Facts, factsOf } from '../../views/told';
import { type CardTraits, NO_CARD } from './card-traits';

/** What one player remembers and has been told. */
export interface Recollection {
  readonly records: Records;
  readonly facts: Facts;
}

export const NO_RECOLLECTION: Recollection = { records: NONE, facts: NONE };

export function recollectionOf(
  layout: Layout,
  { memory, told }: Known,
  player: number,
): Recollection {
  return { records: memory[player], facts: factsOf(layout, told, player) };
}

/** Whether a hand holds one of some cards, as far as the player knows. */
export const LACKS = 0;
const MAY_HOLD = 1;
const HOLDS = 2;

export class Observation {
  readonly layout: Layout;
  readonly traits: CardTraits;
  player = 0;
  /** The piles, one after another, with `NO_CARD` for each card that the player cannot name. */
  readonly cards: Int32Array;
  /** By pile, and one more for the end: where it starts in `cards`. */
  readonly starts: Int32Array;
  /** By pile: how many of its cards the player can name. */
  readonly named: Int32Array;
  /** By card: the copies in the player's hand, in other hands for certain, and nowhere known. */
  readonly held: Int32Array;
  readonly heldByOthers: Int32Array;
  readonly unseen: Int32Array;
  /** The player's hand, counted by rank and by suit. */
  readonly heldOfRank: Int32Array;
  readonly heldOfSuit: Int32Array;
  /** The cards of the player's hand that they can name. */
  hand: number[] = [];
  private facts: Facts = NONE;
  private faces: (readonly boolean[] | undefined)[] = [];
  private readonly engine: Engine;
  private readonly pileAt: ReadonlyMap<Place, Pile>;

  constructor(engine: Engine, layout: Layout, traits: CardTraits) {
    this.engine = engine;
    this.layout = layout;
    this.traits = traits;
    this.cards = new Int32Array(engine.deck.cards.length);
    this.starts = new Int32Array(layout.piles.length + 1);
    this.named = new Int32Array(layout.piles.length);
    this.held = new Int32Array(traits.count);
    this.heldByOthers = new Int32Array(traits.count);
    this.unseen = new Int32Array(traits.count);
    this.heldOfRank = new Int32Array(traits.rankNames.length);
    this.heldOfSuit = new Int32Array(traits.suitNames.length);
    this.pileAt = new Map(layout.piles.map((pile) => [pile.place, pile]));
  }

  look(state: AnyPosition, player: number, { records, facts }: Recollection): void {
    this.player = player;
    this.facts = facts;
    this.readPiles(state);
    this.recall(records);
    this.countCards();
  }

  /** Counted clockwise from the player. */
  seatOf(seat: number): number {
    return seat >= this.player ? seat - this.player : seat + this.layout.players - this.player;
  }

  sizeOf({ id }: Pile): number {
    return this.starts[id + 1] - this.starts[id];
  }

  cardAt({ id }: Pile, position: number): number {
    return this.cards[this.starts[id] + position];
  }

  topOf(pile: Pile): number {
    return this.sizeOf(pile) > 0 && !pile.sorted
      ? this.cards[this.starts[pile.id + 1] - 1]
      : NO_CARD;
  }

  /** The total of the cards that the player can name. */
  pipsIn({ id }: Pile): number {
    let pips = 0;
    for (let at = this.starts[id]; at < this.starts[id + 1]; at++) {
      if (this.cards[at] !== NO_CARD) pips += this.traits.pips[this.cards[at]];
    }
    return pips;
  }

  /** How many cards of the rank lie where the player does not know. */
  unseenOfRank(rank: number): number {
    let unseen = 0;
    for (const card of this.traits.ofRank[rank]) unseen += this.unseen[card];
    return unseen;
  }

  isFaceUp({ id }: Pile, position: number): boolean {
    return this.faces[id]?.[position] ?? false;
  }

  /** What has been told of the card at that position, if anything. */
  toldAt({ place }: Pile, position: number): CardBits | undefined {
    return this.facts.find((fact) => fact.place === place && fact.positions?.includes(position))
      ?.among;
  }

  /** `LACKS`, `MAY_HOLD`, or `HOLDS` and one more for each further card that is known. */
  holding(seat: number, cards: readonly number[]): number {
    const hand = this.layout.piles[seat];
    const size = this.sizeOf(hand);
    let known = 0;
    for (let at = 0; at < size && this.named[seat] > 0; at++) {
      if (cards.includes(this.cardAt(hand, at))) known++;
    }
    let isPossible = this.named[seat] < size;
    for (let index = 0; index < this.facts.length; index++) {
      const { place, among, atLeast } = this.facts[index];
      if (place !== hand.place) continue;
      let inside = 0;
      let unseen = 0;
      for (let at = 0; at < cards.length; at++) {
        if (!hasPlace(among, cards[at])) continue;
        inside++;
        unseen += Number(this.unseen[cards[at]] > 0);
      }
      if (inside > 0 && inside === sizeOfSet(among)) known = Math.max(known, atLeast);
      else if (atLeast >= size - this.named[seat] && unseen === 0) isPossible = false;
    }
    return known > 0 ? HOLDS + known - 1 : isPossible ? MAY_HOLD : LACKS;
  }

  private readPiles(state: AnyPosition): void {
    const { engine, layout, cards, starts, named } = this;
    const { deck } = engine;
    const lists = layout.listsIn<Card>(state);
    let end = 0;
    for (let id = 0; id < lists.length; id++) {
      const pile = layout.piles[id];
      const list = lists[id];
      const sees = covers(pile.seenBy ?? audienceOfPile(engine, state, pile), 1 << this.player);
      const faces = pile.turnable ? facesOf({ state }, pile) : undefined;
      this.faces[id] = faces;
      starts[id] = end;
      let shown = 0;
      for (let at = 0; at < list.length; at++) {
        const isShown = sees || faces?.[at] === true;
        cards[end++] = isShown ? deck.placeOf(list[at]) : NO_CARD;
        if (isShown) shown++;
      }
      named[id] = shown;
    }
    starts[lists.length] = end;
  }

  private recall(records: Records): void {
    const { cards, starts, named } = this;
    for (let index = 0; index < records.length; index++) {
      const { card, places, position } = records[index];
      const pile = places.length === 1 ? this.pileAt.get(places[0]) : undefined;
      if (!pile?.remembered || named[pile.id] === this.sizeOf(pile)) continue;
      const at = pile.sorted ? named[pile.id] : position;
      if (at === undefined || cards[starts[pile.id] + at] !== NO_CARD) continue;
      cards[starts[pile.id] + at] = this.engine.deck.placeOf(card);
      named[pile.id]++;
    }
  }

  private countCards(): void {
    const { cards, starts, named, held, heldByOthers, heldOfRank, heldOfSuit, unseen } = this;
    const { traits, player } = this;
    // For lists this short, a loop is quicker than a call of `fill`.
    for (let card = 0; card < traits.count; card++) {
      unseen[card] = traits.copies[card];
      held[card] = 0;
      heldByOthers[card] = 0;
    }
    for (const card of this.hand) {
      heldOfRank[traits.rank[card]] = 0;
      heldOfSuit[traits.suit[card]] = 0;
    }
    this.hand = [];
    for (let id = 0; id < named.length; id++) {
      for (let at = starts[id]; named[id] > 0 && at < starts[id + 1]; at++) {
        const card = cards[at];
        if (card === NO_CARD) continue;
        unseen[card]--;
        if (id === player) {
          this.hand.push(card);
          held[card]++;
          heldOfRank[traits.rank[card]]++;
          heldOfSuit[traits.suit[card]]++;
        } else if (id < this.layout.players) heldByOthers[card]++;
      }
    }
  }
}

export function sizeOfSet(bits: CardBits): number {
  let size = 0;
  for (let at = 0; at < bits.length; at++) {
    for (let word = bits[at]; word !== 0; word &= word - 1) size++;
  }
  return size;
}
