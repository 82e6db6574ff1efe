import type * as z from 'zod/mini';
import type { Card, Deck } from './cards';
import type { AnyPosition } from './engine';
import { isObject, type JsonObject, snapshot, thaw } from './json';
import type { Schema } from './schema';

export const CORE_FIELDS: readonly string[] = [
  'options',
  'moves',
  'phase',
  'turn',
  'result',
  'hands',
  'stock',
  'known',
];

type Copier = (value: never) => unknown;

const share: Copier = (value) => value;
const copyList: Copier = (list: readonly unknown[]) => [...list];
const copyLists: Copier = (lists: readonly unknown[][]) => [...lists].map((list) => [...list]);

/** Copies no deeper than the rules may write: `z.readonly` parts are shared. */
function copierFor(schema: z.core.$ZodType): Copier {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'nullable' && copierFor(def.innerType) === share) return share;
  if (def.type === 'array') return copierFor(def.element) === share ? copyList : thaw;
  const fixed = ['readonly', 'number', 'string', 'boolean', 'literal', 'enum'];
  return fixed.includes(def.type) ? share : thaw;
}

/** Unlike a spread, this gives every copy one shape, and one that is quick to freeze. */
function shallowCopy(position: JsonObject): AnyPosition {
  return Object.assign({} as AnyPosition, position);
}

/** The fields of a game's positions, and the way between frozen positions and working copies. */
export class Layout {
  /** The game's own public fields. */
  declare readonly fields: readonly string[];
  declare readonly piles: readonly { readonly name: string; readonly shared: boolean }[];
  declare private readonly deck: Deck;
  /** The fields that the rules may change in place. */
  declare private readonly mutable: readonly { readonly key: string; readonly copy: Copier }[];
  /** Every position starts from this, so all have their keys in one order. */
  declare private readonly blank: JsonObject;

  constructor({ fields, piles = {} }: Schema, deck: Deck) {
    this.deck = deck;
    this.fields = Object.keys(fields);
    this.piles = Object.entries(piles).map(([name, kind]) => ({ name, shared: kind === 'shared' }));
    this.mutable = [
      { key: 'hands', copy: copyLists },
      { key: 'stock', copy: copyList },
      { key: 'known', copy: copyList },
      ...this.piles.map(({ name, shared }) => ({ key: name, copy: shared ? copyList : copyLists })),
      ...this.fields.map((key) => ({ key, copy: copierFor(fields[key]) })),
    ].filter(({ copy }) => copy !== share);
    const keys = [...CORE_FIELDS, ...Object.keys(piles), ...this.fields];
    this.blank = Object.fromEntries(keys.map((key) => [key, null]));
  }

  /** A working position with a copy of those of its fields that `source` has, and `null`s. */
  create(source: JsonObject): AnyPosition {
    const position = shallowCopy(this.blank);
    for (const key in source) if (key in position) position[key] = source[key];
    return this.detach(position);
  }

  /** A copy, of a frozen or working position, that the rules may change in place. */
  workingCopy(position: AnyPosition): AnyPosition {
    return this.detach(shallowCopy(position));
  }

  /** The same for a working position, several times faster, but the copy is slow to freeze. */
  playoutCopy(position: AnyPosition): AnyPosition {
    return this.detach({ ...position });
  }

  /** Gives a working position the hands and piles of `source`. */
  copyHoldings(source: JsonObject, position: AnyPosition): void {
    position.hands = thaw(source.hands as AnyPosition['hands']);
    for (const { name } of this.piles) position[name] = thaw(source[name]);
  }

  /** Freezes a working position that is done with, sharing what is unchanged since `previous`. */
  freeze(working: AnyPosition, previous?: JsonObject): AnyPosition {
    for (const key in working) {
      const value = working[key];
      if (!isObject(value) && !Object.is(value, -0)) continue;
      const before = previous?.[key];
      if (key === 'hands') working.hands = this.freezeHands(working.hands, before);
      else if (value !== before || value === 0) working[key] = snapshot(value, before);
    }
    return Object.freeze(working);
  }

  /** Sorts a hand that has been pushed onto, as its order would tell when each card came. */
  private freezeHands(hands: Card[][], previous: unknown): Card[][] {
    const frozen = [...((previous ?? []) as Card[][])];
    let same = true;
    for (let player = 0; player < hands.length; player++) {
      const hand = hands[player];
      const before = frozen[player];
      const after = snapshot(hand, before);
      if (after === before) continue;
      frozen[player] = this.deck.isSorted(hand) ? after : snapshot(this.deck.sort(hand), before);
      same = false;
    }
    return (same ? previous : Object.freeze(frozen)) as Card[][];
  }

  private detach(position: AnyPosition): AnyPosition {
    for (const { key, copy } of this.mutable) {
      const value = position[key];
      if (isObject(value)) position[key] = copy(value as never);
    }
    return position;
  }
}
