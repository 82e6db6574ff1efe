// Describes the actions that a player chooses among, by the types of their fields.
import { mapList, NONE } from '../../base/json';
import { hasPlace } from '../../cards/card-bits';
import type { Deck } from '../../cards/deck';
import type { Pile } from '../../cards/layout';
import type { AnyAction } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { describeBid, likelyTricks } from './bid-features';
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
import { describeGroup } from './group-features';
import { bandOf, key, key3, keyOfText, squash, tags } from './keys';
import { sizeOfSet } from './observation';
import type { Scene } from './scene';

// biome-ignore format: a list of names reads best as a block
const TAG = /* @__PURE__ */ tags(
  'decline', 'kind', 'count', 'raise', 'most', 'dice', 'held', 'unseen',
  'target', 'others', 'hand', 'clue', 'size', 'row', 'turned', 'price',
);

interface Field {
  readonly name: string;
  readonly role: number;
  readonly isSeat: boolean;
  /** Whether a number in it is a card. A string says for itself. */
  readonly holdsCards: boolean;
  /** By card: its part in a description, and the decision that this was of. */
  readonly parts: Int32Array;
  readonly decisions: Float64Array;
  /** The least and the most that it has among the actions of this decision. */
  least: number;
  most: number;
}

interface Type {
  readonly role: number;
  readonly fields: readonly Field[];
}

export class ActionFeatures {
  private readonly scene: Scene;
  private readonly deck: Deck;
  private readonly types: ReadonlyMap<string, Type>;
  private readonly fields: readonly Field[];
  /** Counts the decisions that have been described. */
  private decision = 0;
  /** The fields of the action in hand that hold no single card. */
  private otherFields: Field[] = [];
  /** Of the action that is being described: its cards, and the seat that it names or -1. */
  private cards: number[] = [];
  private target = -1;
  private likelyTricks: number | undefined;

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
          parts: new Int32Array(deck.kinds.length),
          decisions: new Float64Array(deck.kinds.length),
          least: 0,
          most: 0,
        }),
      );
      return [type, { role, fields }] as const;
    });
    this.types = new Map(types);
    this.fields = types.flatMap(([, { fields }]) => fields);
  }

  /** `undefined` stands for declining to act. */
  describe(actions: readonly (AnyAction | undefined)[]): void {
    const { out, byHeart } = this.scene;
    const types = mapList(actions, (action) => action && this.types.get(action.type));
    this.decision++;
    this.likelyTricks = undefined;
    this.measureFields(actions, types);
    let focus: number | undefined;
    for (let at = 0; at < actions.length; at++) {
      const action = actions[at];
      const type = types[at];
      const parts = action && type ? this.describeCards(action, type) : [];
      const start = out.size;
      const kind = action && type ? this.describeFields(action, type) : TAG.decline;
      out.add(key(kind, TAG.kind));
      if (byHeart) this.describeExactly(key(kind, out.digest(start)), action ? this.cards : NONE);
      if (action && this.scene.hasTricks) this.describeBids(action);
      if (parts.length === 0) {
        focus ??= this.privateKey();
        if (focus !== 0) out.addDirect(key(focus, kind));
      }
      parts.push(out.endPart());
      out.actions.push(parts);
    }
  }

  private describeExactly(features: number, cards: readonly number[]): void {
    const { out, situation } = this.scene;
    out.addExact(
      key(
        situation,
        cards.reduce((mixed, card) => key(mixed, card), features),
      ),
    );
  }

  private describeBids(action: AnyAction): void {
    for (const { name, role, isSeat } of this.otherFields) {
      const value = action[name];
      if (typeof value !== 'number' || isSeat) continue;
      this.likelyTricks ??= likelyTricks(this.scene);
      describeBid(this.scene, role, value, this.likelyTricks);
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

  private measureFields(
    actions: readonly (AnyAction | undefined)[],
    types: readonly (Type | undefined)[],
  ): void {
    for (const field of this.fields) {
      field.least = Number.POSITIVE_INFINITY;
      field.most = Number.NEGATIVE_INFINITY;
    }
    for (let at = 0; at < actions.length; at++) {
      const fields = types[at]?.fields ?? NONE;
      for (let index = 0; index < fields.length; index++) {
        const field = fields[index];
        const value = actions[at]?.[field.name];
        if (typeof value !== 'number') continue;
        field.least = Math.min(field.least, value);
        field.most = Math.max(field.most, value);
      }
    }
  }

  private cardIn({ holdsCards }: Field, value: unknown): number {
    if (typeof value === 'string') return this.scene.words.of(value).card;
    return holdsCards && typeof value === 'number' && this.deck.has(value)
      ? this.deck.placeOf(value)
      : NO_CARD;
  }

  /** Finds the action's cards and target, and gives the cards' parts. */
  private describeCards(action: AnyAction, { fields }: Type): number[] {
    const parts: number[] = [];
    this.cards = [];
    this.otherFields = [];
    this.target = -1;
    for (const field of fields) {
      const value = action[field.name];
      if (this.addCard(field, value, parts)) continue;
      if (value !== undefined) this.otherFields.push(field);
      if (Array.isArray(value)) for (const item of value) this.addCard(field, item, parts);
      else if (field.isSeat && typeof value === 'number') {
        if (value < this.scene.seen.layout.players) this.target = value;
      }
    }
    return parts;
  }

  /** False if the value is no card. */
  private addCard(field: Field, value: unknown, parts: number[]): boolean {
    const card = this.cardIn(field, value);
    if (card === NO_CARD) return false;
    if (field.decisions[card] !== this.decision) {
      describeCard(this.scene, field.role, card);
      field.parts[card] = this.scene.out.endPart();
      field.decisions[card] = this.decision;
    }
    this.cards.push(card);
    parts.push(field.parts[card]);
    return true;
  }

  /** Gives a key for the kind of action: all of it but its cards, ranks and suits. */
  private describeFields(action: AnyAction, { role, fields }: Type): number {
    let kind = role;
    for (const field of this.otherFields) {
      const value = action[field.name];
      const detail = Array.isArray(value)
        ? this.describeList(field, value)
        : this.describeValue(field, value);
      kind = key(kind, detail);
      if (fields.length > 1) this.scene.out.add(key3(field.role, TAG.kind, detail));
    }
    if (this.cards.length > 1) describeGroup(this.scene, role, this.cards);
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
    out.add(key3(role, TAG.held, seen.heldOfRank[rank]));
    out.add(key3(role, TAG.unseen, bandOf(seen.unseenOfRank(rank))));
    this.describeHolders(role, cards, seen.heldOfRank[rank]);
    describeMentions(this.scene, role, rank, -1, this.target);
  }

  private describeSuit(role: number, suit: number): void {
    const { seen, traits, out } = this.scene;
    const length = seen.heldOfSuit[suit];
    for (const card of seen.hand) {
      const relation = traits.relation(traits.suit[card], suit);
      out.add(key3(key(role, TAG.hand), relation, traits.rank[card]));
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
}
