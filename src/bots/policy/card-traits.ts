// A game names its cards as it likes, so their ranks and suits are read from the names.
// Throughout this folder a card is known by its place in the deck's order.
import { countEach } from '../../cards/cards';
import type { Deck } from '../../cards/deck';
import { RANKS, SUITS } from '../../cards/standard-deck';

export const NO_CARD = -1;

/** How two suits are related. Only the standard deck has colours. */
export const SAME_SUIT = 0;
const SAME_COLOUR = 1;
const OTHER_SUIT = 2;

/** Ways to cut a name in two, as in 'red-3', '10H', 'R10', 'QS' and 'Sq'. */
const CUTS = [/^(.+)[-_ :](.+)$/, /^(\d+)(\D+)$/, /^(\D+)(\d+)$/, /^(.{1,2})(\D)$/, /^(\D)(.)$/];

const distinct = (names: readonly string[]): string[] => [...new Set(names)];
const isLikeRank = (name: string): boolean => /^(\d+|[TJQKA])$/.test(name);
const isNumeric = (name: string): boolean => /^\d+$/.test(name);

function indexesIn(known: readonly string[], names: readonly string[]): Int32Array {
  const indexes = new Map(known.map((name, index) => [name, index]));
  return Int32Array.from(names, (name) => indexes.get(name) as number);
}

/** By trait: the cards that have it, in the order given. */
function groupBy(trait: Int32Array, cards: readonly number[]): number[][] {
  const groups: number[][] = [];
  for (const card of cards) {
    groups[trait[card]] ??= [];
    groups[trait[card]].push(card);
  }
  return groups;
}

/** By card, the names of its rank and its suit. The cut that leaves the fewest names is the right one. */
function cutNames(names: readonly string[]): { ranks: string[]; suits: string[] } {
  let best = { ranks: [...names], suits: names.map(() => '') };
  let fewest = names.length + 1;
  for (const cut of CUTS) {
    const halves = names.map((name) => cut.exec(name));
    // A name that cannot be cut, such as a joker's, is a rank and a suit of its own.
    const [left, right] = [1, 2].map((half) => names.map((name, at) => halves[at]?.[half] ?? name));
    const [lefts, rights] = [distinct(left), distinct(right)];
    if (lefts.length + rights.length >= fewest) continue;
    fewest = lefts.length + rights.length;
    const likeRanks = lefts.filter(isLikeRank).length - rights.filter(isLikeRank).length;
    const rankIsLeft = (likeRanks || lefts.length - rights.length) >= 0;
    best = rankIsLeft ? { ranks: left, suits: right } : { ranks: right, suits: left };
  }
  return best;
}

export class CardTraits {
  readonly count: number;
  /** By card. Ranks count from 0 at the lowest. */
  readonly rank: Int32Array;
  readonly suit: Int32Array;
  readonly copies: Int32Array;
  /** By card: its number, with 1 for an ace and 10 for a picture. */
  readonly pips: Int32Array;
  readonly rankNames: readonly string[];
  readonly suitNames: readonly string[];
  /** By rank, and by suit: its cards, from low to high. */
  readonly ofRank: readonly (readonly number[])[];
  readonly ofSuit: readonly (readonly number[])[];
  readonly hasCopies: boolean;
  /** Whether the ace, which is the highest rank, may also lie below the two. */
  private readonly wraps: boolean;
  /** By suit. */
  private readonly colours: readonly number[];
  /** By suit and then rank. */
  private readonly grid: Int32Array;

  constructor(deck: Deck) {
    const { ranks, suits } = cutNames(deck.kinds.map(String));
    const copies = countEach(deck.cards);
    const cards = [...deck.kinds.keys()];
    this.count = cards.length;
    this.rankNames = distinct(ranks);
    this.suitNames = distinct(suits);
    this.rank = indexesIn(this.rankNames, ranks);
    this.suit = indexesIn(this.suitNames, suits);
    this.copies = Int32Array.from(deck.kinds, (card) => copies.get(card) as number);
    this.hasCopies = deck.kinds.length < deck.cards.length;
    this.ofRank = groupBy(this.rank, cards);
    this.ofSuit = groupBy(this.suit, this.ofRank.flat());

    const isStandard = SUITS.every((suit) => this.suitNames.includes(suit));
    this.wraps = this.rankNames.join() === RANKS.join();
    this.colours = this.suitNames.map((name, suit) => {
      if (!isStandard || name.length > 1) return suit;
      return name === 'D' || name === 'H' ? -1 : -2;
    });
    this.pips = Int32Array.from(ranks, (name, card) => {
      if (isNumeric(name)) return Number(name);
      return name === 'A' ? 1 : /^[TJQK]$/.test(name) ? 10 : this.rank[card] + 1;
    });
    this.grid = new Int32Array(this.suitNames.length * this.rankNames.length).fill(NO_CARD);
    for (const card of cards) this.grid[this.gridIndex(this.suit[card], this.rank[card])] = card;
  }

  relation(suit: number, other: number): number {
    if (suit === other) return SAME_SUIT;
    return this.colours[suit] === this.colours[other] ? SAME_COLOUR : OTHER_SUIT;
  }

  /** The card of the same suit that is so many ranks higher, if there is one. */
  neighbour(card: number, steps: number): number {
    const ranks = this.rankNames.length;
    const rank = this.wraps ? (this.rank[card] + steps + ranks) % ranks : this.rank[card] + steps;
    return rank >= 0 && rank < ranks ? this.grid[this.gridIndex(this.suit[card], rank)] : NO_CARD;
  }

  /** How many ranks higher the first is. An ace is also next to a two. */
  stepsAbove(rank: number, other: number): number {
    const steps = rank - other;
    return this.wraps && Math.abs(steps) === RANKS.length - 1 ? -Math.sign(steps) : steps;
  }

  /** 0 if the card is the next that a pile needs to build its suit upwards, and below 0 if past. */
  stepsFromNext(card: number, built: number): number {
    return (this.wraps ? (this.rank[card] + 1) % RANKS.length : this.rank[card]) - built;
  }

  /** The suit that a word such as 'H' names, or -1. */
  suitNamed(word: string): number {
    const { suitNames } = this;
    return suitNames.length > 1 ? suitNames.indexOf(word) : -1;
  }

  private gridIndex(suit: number, rank: number): number {
    return suit * this.rankNames.length + rank;
  }
}
