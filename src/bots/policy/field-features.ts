// Describes a game's own fields, and the secrets that a player sees, by their schemas.
import { isObject } from '../../base/json';
import { seatSchema } from '../../base/ranges';
import { type AnySchema, definitionOf, unwrap } from '../../base/zod-tree';
import type { AnyPosition } from '../../definition/erased';
import type { Engine } from '../../engine/engine';
import { shownTo } from '../../engine/sight';
import type { Description } from './description';
import { key, key3, keyOfText, squash, tags } from './keys';
import type { Observation } from './observation';
import type { Words } from './words';

const TAG = /* @__PURE__ */ tags('absent', 'length', 'lead', 'item', 'secret', 'copies', 'held');
/** Of a longer list, such as a score sheet, only the end is read. */
const LAST = { values: 12, records: 4 };
const MAX_DEPTH = 3;
const NO_SEAT = -1;

/** A card, rank or suit that a field names, such as in a list of what a player has asked for. */
export interface Mention {
  /** The field, without the seat. */
  readonly path: number;
  /** Whose entry it is in, if the list has one for each player. */
  readonly seat: number;
  readonly rank: number;
  readonly suit: number;
}

export interface Tally {
  readonly path: number;
  readonly values: readonly number[];
}

/** What a schema says of a value. A union or a record says nothing, and is read by its value alone. */
interface Form {
  readonly isSeat: boolean;
  readonly item: Form | undefined;
  readonly parts: ReadonlyMap<string, Form> | undefined;
}

function isNumber(value: unknown): value is number {
  return typeof value === 'number';
}

export function isSeatSchema(schema: AnySchema): boolean {
  return unwrap(schema) === seatSchema;
}

function formOf(schema: AnySchema, depth = 0): Form {
  const definition = definitionOf(unwrap(schema));
  const inner = (part: AnySchema): Form => formOf(part, depth + 1);
  const isDeep = depth > MAX_DEPTH;
  return {
    isSeat: isSeatSchema(schema),
    item: definition.type === 'array' && !isDeep ? inner(definition.element) : undefined,
    parts:
      definition.type === 'object' && !isDeep
        ? new Map(Object.entries(definition.shape).map(([name, part]) => [name, inner(part)]))
        : undefined,
  };
}

export class FieldFeatures {
  /** By suit and by rank: a key for the fields that name it, as `trump` does, or else 0. */
  readonly suitMarks: Int32Array;
  readonly rankMarks: Int32Array;
  /** The first suit that a field names, or -1. */
  markedSuit = -1;
  mentions: Mention[] = [];
  /** The lists that have a number for each player. */
  tallies: Tally[] = [];
  /** The numbers in the player's own secrets that are lists, such as a cup of dice. */
  dice: readonly number[] = [];
  private readonly seen: Observation;
  private readonly out: Description;
  private readonly words: Words;
  private readonly fields: readonly { name: string; path: number; form: Form }[];
  private readonly secrets: FieldFeatures['fields'];
  /** Whose entry is being read, and whether it is an item of some other list. */
  private seat = NO_SEAT;
  private isListed = false;

  constructor({ schema }: Engine, seen: Observation, words: Words, out: Description) {
    const prepare = (shape: Readonly<Record<string, AnySchema>> = {}): FieldFeatures['fields'] =>
      Object.entries(shape).map(([name, it]) => ({
        name,
        path: keyOfText(name),
        form: formOf(it),
      }));
    this.seen = seen;
    this.out = out;
    this.words = words;
    this.fields = prepare(schema.fields);
    this.secrets = prepare(schema.secrets);
    this.suitMarks = new Int32Array(seen.traits.suitNames.length);
    this.rankMarks = new Int32Array(seen.traits.rankNames.length);
  }

  describe(state: AnyPosition): void {
    this.suitMarks.fill(0);
    this.rankMarks.fill(0);
    this.markedSuit = -1;
    this.mentions = [];
    this.tallies = [];
    this.dice = [];
    for (const { name, path, form } of this.secrets) this.readSecret(state, name, path, form);
    for (const { name, path, form } of this.fields) this.read(state[name], path, form, 0);
  }

  /** How many of the player's dice show that number. */
  diceShowing(number: number): number {
    return this.dice.reduce((count, die) => count + Number(die === number), 0);
  }

  private readSecret(state: AnyPosition, name: string, path: number, form: Form): void {
    const { seen } = this;
    for (const [owner, seats] of shownTo(state, name).entries()) {
      if (!seats.includes(seen.player)) continue;
      const value = (state[name] as unknown[])[owner];
      const own = key3(path, TAG.secret, seen.seatOf(owner));
      if (!Array.isArray(value) || !value.every((item) => typeof item === 'number')) {
        this.read(value, own, form, 1);
        continue;
      }
      for (const number of value) this.out.add(key(own, number));
      if (owner === seen.player) this.dice = value;
    }
  }

  private read(value: unknown, path: number, form: Form | undefined, depth: number): void {
    if (typeof value === 'number') this.readNumber(value, path, form);
    else if (typeof value === 'string') this.readWord(value, path);
    else if (value === true) this.out.add(path);
    else if (value === null) this.out.add(key(path, TAG.absent));
    else if (!isObject(value) || depth > MAX_DEPTH) return;
    else if (Array.isArray(value)) this.readList(value, path, form?.item, depth);
    else {
      for (const name in value) {
        this.read(
          value[name],
          key(path, this.words.of(name).key),
          form?.parts?.get(name),
          depth + 1,
        );
      }
    }
  }

  private readNumber(value: number, path: number, form: Form | undefined): void {
    const { out, seen } = this;
    if (form?.isSeat && value < seen.layout.players) {
      out.add(key(path, seen.seatOf(value)));
      return;
    }
    out.addNumber(path, value);
    if (this.dice.length > 0) out.add(key(path, TAG.copies), this.diceShowing(value) / 2);
  }

  private readWord(text: string, path: number): void {
    const { key: word, rank, suit } = this.words.of(text);
    if (rank < 0 && suit < 0) this.out.add(key(path, word));
    else if (this.isListed || this.seat !== NO_SEAT || (rank >= 0 && suit >= 0)) {
      this.mentions.push({ path, seat: this.seat, rank, suit });
      if (suit >= 0 && rank >= 0) this.out.add(key(path, rank));
    } else if (rank >= 0) {
      this.rankMarks[rank] = key(this.rankMarks[rank], path);
      this.out.addNumber(key(path, TAG.held), this.seen.heldOfRank[rank]);
    } else {
      this.suitMarks[suit] = key(this.suitMarks[suit], path);
      if (this.markedSuit < 0) this.markedSuit = suit;
    }
  }

  private readList(
    list: readonly unknown[],
    path: number,
    item: Form | undefined,
    depth: number,
  ): void {
    const { players } = this.seen.layout;
    // One entry for each player, or for each of two teams that sit crosswise.
    const isByTeam = list.length === 2 && players % 2 === 0 && typeof list[0] === 'number';
    const isBySeat = list.length === players && typeof list[0] !== 'string';
    if (depth === 0 && !item?.isSeat && (isBySeat || isByTeam)) this.readBySeat(list, path, item);
    else this.readSequence(list, path, item, depth);
  }

  /** Entries are counted from the player's own, so that what is learnt in one seat serves all. */
  private readBySeat(list: readonly unknown[], path: number, item: Form | undefined): void {
    const own = this.seen.player % list.length;
    let best = Number.NEGATIVE_INFINITY;
    for (let step = 0; step < list.length; step++) {
      this.seat = (own + step) % list.length;
      const entry = list[this.seat];
      const first = this.mentions.length;
      this.read(entry, key(path, step), item, 1);
      for (let at = first; at < this.mentions.length; at++) {
        this.mentions[at] = { ...this.mentions[at], path };
      }
      if (step > 0 && typeof entry === 'number') best = Math.max(best, entry);
    }
    this.seat = NO_SEAT;
    if (list.length === this.seen.layout.players && list.every(isNumber)) {
      this.tallies.push({ path, values: list });
    }
    const mine = list[own];
    if (typeof mine === 'number' && Number.isFinite(best)) {
      this.out.add(key(path, TAG.lead), squash(mine - best));
    }
  }

  private readSequence(
    list: readonly unknown[],
    path: number,
    item: Form | undefined,
    depth: number,
  ): void {
    const { out, isListed } = this;
    const count = Math.min(list.length, isObject(list[0]) ? LAST.records : LAST.values);
    out.add(key(path, TAG.length), squash(list.length));
    this.isListed = true;
    for (let back = 0; back < count; back++) {
      const value = list[list.length - 1 - back];
      // A list of cards, ranks or suits is more often a set than a sequence.
      const isSet = typeof value === 'string' && this.words.namesCards(value);
      this.read(
        value,
        key3(path, TAG.item, isSet ? 0 : Math.min(back, LAST.records)),
        item,
        depth + 1,
      );
    }
    this.isListed = isListed;
  }
}
