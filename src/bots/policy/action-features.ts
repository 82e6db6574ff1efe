// Describes the actions that a player chooses among, by the types of their fields.
import { hasPlace } from '../../cards/card-bits';
import type { Card } from '../../cards/cards';
import type { Deck } from '../../cards/deck';
import type { Pile } from '../../cards/layout';
import type { AnyAction } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import {
  describeCard,
  describeFit,
  describeMentions,
  describePair,
  describePosition,
  MAX_POSITIONS,
} from './card-features';
import { NO_CARD } from './card-traits';
import { isSeatSchema } from './field-features';
import { bandOf, key, key3, keyOfText, squash, tags } from './keys';
import { sizeOfSet } from './observation';
import type { Scene } from './scene';

// biome-ignore format: a list of names reads best as a block
const TAG = /* @__PURE__ */ tags(
  'decline', 'kind', 'count', 'group', 'pips', 'emptied', 'raise', 'most', 'dice', 'held', 'unseen',
  'target', 'others', 'hand', 'clue', 'size', 'row', 'marked', 'turned', 'price',
);

interface Field {
  readonly name: string;
  readonly role: number;
  readonly isSeat: boolean;
  /** Whether a number in it is a card. A string says for itself. */
  readonly holdsCards: boolean;
  /** By card: its part in this decision's description. */
  readonly parts: Map<number, number>;
  /** The least and the most that it has among the actions of this decision. */
  least: number;
  most: number;
}

export class ActionFeatures {
  private readonly scene: Scene;
  private readonly deck: Deck;
  private readonly types: ReadonlyMap<string, { readonly role: number; readonly fields: Field[] }>;
  /** Of the action that is being described: its cards, and the seat that it names or -1. */
  private cards: number[] = [];
  private target = -1;

  constructor({ schema, deck }: Engine, scene: Scene) {
    this.scene = scene;
    this.deck = deck;
    const types = Object.entries(schema.actions).map(([type, shape]) => {
      const role = keyOfText(type);
      const fields = Object.entries(shape).map(
        ([name, schema]): Field => ({
          name,
          role: key(role, keyOfText(name)),
          isSeat: isSeatSchema(schema),
          holdsCards: /cards?$/i.test(name),
          parts: new Map(),
          least: 0,
          most: 0,
        }),
      );
      return [type, { role, fields }] as const;
    });
    this.types = new Map(types);
  }

  /** `undefined` stands for declining to act. */
  describe(actions: readonly (AnyAction | undefined)[]): void {
    const { out, situation } = this.scene;
    this.measureFields(actions);
    const focus = this.privateKey();
    for (const action of actions) {
      const parts = action ? this.describeCards(action) : [];
      const start = out.size;
      const kind = action ? this.describeFields(action) : TAG.decline;
      out.add(key(kind, TAG.kind));
      let identity = key(kind, out.digest(start));
      for (let at = 0; action && at < this.cards.length; at++)
        identity = key(identity, this.cards[at]);
      out.addExact(key(situation, identity));
      if (focus !== 0 && parts.length === 0) out.addDirect(key(focus, kind));
      parts.push(out.endPart());
      out.actions.push(parts);
    }
  }

  /** A key for the player's own cards, if they know of just one or two. */
  private privateKey(): number {
    const { seen } = this.scene;
    let focus = 0;
    let count = 0;
    for (const pile of seen.layout.piles) {
      const isPrivate = pile.id === seen.player || pile.seenBy === 0;
      if (pile.place.player !== seen.player || !isPrivate) continue;
      const cards = pile.id === seen.player ? seen.hand : [seen.topOf(pile)];
      for (const card of cards) if (card !== NO_CARD && count++ < 2) focus = key(focus, card);
    }
    return count > 2 ? 0 : focus;
  }

  private measureFields(actions: readonly (AnyAction | undefined)[]): void {
    for (const { fields } of this.types.values()) {
      for (const field of fields) {
        if (field.parts.size > 0) field.parts.clear();
        field.least = Number.POSITIVE_INFINITY;
        field.most = Number.NEGATIVE_INFINITY;
      }
    }
    for (const action of actions) {
      for (const field of action ? this.typeOf(action).fields : []) {
        const value = action?.[field.name];
        if (typeof value !== 'number') continue;
        field.least = Math.min(field.least, value);
        field.most = Math.max(field.most, value);
      }
    }
  }

  private typeOf({ type }: AnyAction): { readonly role: number; readonly fields: Field[] } {
    return this.types.get(type) as { role: number; fields: Field[] };
  }

  private cardIn({ holdsCards }: Field, value: unknown): number {
    if (typeof value === 'string') return this.scene.words.of(value).card;
    return holdsCards && this.deck.has(value as Card) ? this.deck.placeOf(value as Card) : NO_CARD;
  }

  /** Finds the action's cards and target, and gives the cards' parts. */
  private describeCards(action: AnyAction): number[] {
    const parts: number[] = [];
    this.cards = [];
    this.target = -1;
    for (const field of this.typeOf(action).fields) {
      const value = action[field.name];
      if (field.isSeat && typeof value === 'number' && value < this.scene.seen.layout.players) {
        this.target = value;
      } else if (Array.isArray(value)) for (const item of value) this.addCard(field, item, parts);
      else this.addCard(field, value, parts);
    }
    return parts;
  }

  private addCard(field: Field, value: unknown, parts: number[]): void {
    const card = this.cardIn(field, value);
    if (card === NO_CARD) return;
    let part = field.parts.get(card);
    if (part === undefined) {
      describeCard(this.scene, field.role, card);
      part = this.scene.out.endPart();
      field.parts.set(card, part);
    }
    this.cards.push(card);
    parts.push(part);
  }

  /** Gives a key for the kind of action: all of it but its cards, ranks and suits. */
  private describeFields(action: AnyAction): number {
    const { role, fields } = this.typeOf(action);
    let kind = role;
    for (const field of fields) {
      const value = action[field.name];
      if (value === undefined || this.cardIn(field, value) !== NO_CARD) continue;
      const detail = Array.isArray(value)
        ? this.describeList(field, value)
        : this.describeValue(field, value);
      kind = key(kind, detail);
      if (fields.length > 1) this.scene.out.add(key3(field.role, TAG.kind, detail));
    }
    if (this.cards.length > 1) this.describeGroup(role);
    if (kind !== role) this.scene.out.add(role);
    return kind;
  }

  private describeList(field: Field, list: readonly unknown[]): number {
    for (const item of list) {
      if (this.cardIn(field, item) !== NO_CARD) continue;
      this.scene.out.add(key(field.role, this.describeValue(field, item)));
    }
    return key(TAG.count, list.length);
  }

  private describeValue(field: Field, value: unknown): number {
    const { seen, words } = this.scene;
    if (typeof value === 'number') {
      if (!field.isSeat || value !== this.target) return this.describeNumber(field, value);
      this.scene.out.add(key(field.role, TAG.size), squash(seen.sizeOf(seen.layout.piles[value])));
      return seen.seatOf(value);
    }
    const word = words.of(typeof value === 'string' ? value : JSON.stringify(value));
    if (word.rank >= 0) this.describeRank(field.role, word.rank);
    else if (word.suit >= 0) this.describeSuit(field.role, word.suit);
    else return word.key;
    return 0;
  }

  private describeNumber({ role, least, most }: Field, value: number): number {
    const { seen, fields, words, out } = this.scene;
    out.add(role, squash(value));
    if (least < most) {
      out.addNumber(key(role, TAG.raise), value - least);
      if (value === most) out.add(key(role, TAG.most));
    }
    if (fields.dice.length > 0) out.addNumber(key(role, TAG.dice), fields.diceShowing(value));
    const rank = this.target >= 0 ? words.of(String(value)).rank : -1;
    if (rank >= 0) this.describeRank(role, rank);
    if (least < most) this.describePrice(role, value);
    // A small number may be a position in one of the player's piles, or the index of one in a row.
    if (!Number.isInteger(value) || value < 0 || most >= MAX_POSITIONS) return bandOf(value);
    const owner = this.target >= 0 ? this.target : seen.player;
    for (const pile of seen.layout.piles) {
      const { player, index } = pile.place;
      if (index === value && (player ?? owner) === owner) this.describeRowPile(role, pile);
      if (index !== undefined || player !== owner || pile.sorted) continue;
      const size = seen.sizeOf(pile);
      if (value >= size || size > MAX_POSITIONS || this.scene.isTrickGame) continue;
      describePosition(this.scene, key(role, this.scene.pileKey(pile)), pile, value);
    }
    return bandOf(value);
  }

  /** An amount against the cards on the table that it might be a bid for. */
  private describePrice(role: number, amount: number): void {
    const { seen, traits, nearby, out } = this.scene;
    for (const pile of nearby) {
      const { player, index } = pile.place;
      const top = player === undefined && index === undefined ? seen.topOf(pile) : NO_CARD;
      if (top === NO_CARD) continue;
      const price = key3(role, TAG.price, this.scene.pileKey(pile));
      out.add(key(price, bandOf(amount - traits.pips[top])));
      out.addDirect(key3(price, bandOf(amount), traits.rank[top]));
    }
  }

  private describeRowPile(role: number, pile: Pile): void {
    const { scene, cards } = this;
    const { seen, traits, out } = scene;
    const inRow = key3(role, TAG.row, scene.pileKey(pile));
    const top = seen.topOf(pile);
    out.add(key(inRow, Math.min(6, seen.sizeOf(pile))));
    if (top === NO_CARD) return;
    if (cards.length === 0) out.add(key3(inRow, TAG.hand, traits.rank[top]));
    else {
      describePair(scene, inRow, cards[0], pile);
      out.add(inRow, squash(Math.abs(traits.rank[cards[0]] - traits.rank[top])));
    }
  }

  private describeRank(role: number, rank: number): void {
    const { seen, traits, out } = this.scene;
    const cards = traits.ofRank[rank];
    let unseen = 0;
    for (const card of cards) unseen += seen.unseen[card];
    out.add(key3(role, TAG.held, seen.heldOfRank[rank]));
    out.add(key3(role, TAG.unseen, bandOf(unseen)));
    this.describeHolders(role, cards, seen.heldOfRank[rank]);
    describeMentions(this.scene, role, rank, -1, this.target);
  }

  private describeSuit(role: number, suit: number): void {
    const { seen, traits, out } = this.scene;
    let length = 0;
    for (const card of seen.hand) {
      const relation = traits.relation(traits.suit[card], suit);
      out.add(key3(key(role, TAG.hand), relation, traits.rank[card]));
      if (traits.suit[card] === suit) length++;
    }
    out.addNumber(key(role, TAG.held), length);
    for (const pile of seen.layout.piles) {
      const top =
        pile.place.player === undefined && seen.sizeOf(pile) === 1 ? seen.topOf(pile) : NO_CARD;
      if (top === NO_CARD) continue;
      out.add(
        key3(key(role, TAG.turned), traits.relation(traits.suit[top], suit), traits.rank[top]),
      );
    }
    if (this.target >= 0) this.describeHolders(role, traits.ofSuit[suit], length);
    describeMentions(this.scene, role, -1, suit, this.target);
  }

  /** Who is known to hold cards of the rank or suit that the action names. */
  private describeHolders(role: number, cards: readonly number[], held: number): void {
    const { seen, out } = this.scene;
    const { target } = this;
    for (let seat = 0; seat < seen.layout.players; seat++) {
      if (seat === seen.player) continue;
      const feature = key3(
        role,
        seat === target ? TAG.target : TAG.others,
        seen.holding(seat, cards),
      );
      out.add(feature);
      out.addDirect(key(feature, held));
    }
    if (target >= 0 && !seen.layout.piles[target].sorted) this.describeClue(role, cards);
  }

  /** The cards that a clue would point out in a hand that the player sees, and what is news of each. */
  private describeClue(role: number, cards: readonly number[]): void {
    const { scene } = this;
    const { seen } = scene;
    const hand = seen.layout.piles[this.target];
    for (let at = 0; at < seen.sizeOf(hand); at++) {
      const card = seen.cardAt(hand, at);
      if (!cards.includes(card)) continue;
      const among = seen.toldAt(hand, at);
      const before = among ? sizeOfSet(among) : scene.traits.count;
      const after = among ? cards.filter((other) => hasPlace(among, other)).length : cards.length;
      const news = after === before ? 0 : after === 1 ? 1 : 2;
      describeFit(scene, key3(role, TAG.clue, news), card);
    }
  }

  /** What several cards have in common, and what they leave of the hand. */
  private describeGroup(role: number): void {
    const { seen, traits, fields, out } = this.scene;
    const { cards } = this;
    const ranks = new Set<number>();
    const bySuit = traits.suitNames.map(() => 0);
    let pips = 0;
    let allMarked = true;
    for (const card of cards) {
      ranks.add(traits.rank[card]);
      bySuit[traits.suit[card]]++;
      pips += traits.pips[card];
      allMarked &&= fields.rankMarks[traits.rank[card]] !== 0;
    }
    const isFlush = bySuit.includes(cards.length);
    const isRun =
      ranks.size === cards.length && Math.max(...ranks) - Math.min(...ranks) < cards.length;
    const form = 4 * Number(ranks.size === 1) + 2 * Number(isFlush) + Number(isRun);
    out.add(key3(key(role, TAG.group), cards.length, form));
    if (allMarked) out.add(key(role, TAG.marked));
    if (!this.scene.isTrickGame) out.addDirect(key3(role, TAG.pips, pips));
    for (let suit = 0; suit < bySuit.length; suit++) {
      if (bySuit[suit] === 0) continue;
      let left = -bySuit[suit];
      for (const card of seen.hand) if (traits.suit[card] === suit) left++;
      if (left < 2) out.add(key3(key(role, TAG.emptied), suit, left));
    }
  }
}
