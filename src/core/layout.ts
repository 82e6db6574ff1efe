import type * as z from 'zod/mini';
import type { AnyPosition } from './engine';
import { type JsonObject, snapshot, thaw } from './json';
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

/** Copies no deeper than the rules may write: `z.readonly` parts are shared. */
function copierFor(schema: z.core.$ZodType): Copier {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'nullable' && copierFor(def.innerType) === share) return share;
  if (def.type === 'array') return copierFor(def.element) === share ? copyList : thaw;
  const fixed = ['readonly', 'number', 'string', 'boolean', 'literal', 'enum'];
  return fixed.includes(def.type) ? share : thaw;
}

/** The fields of a game's positions, and the way between frozen positions and working copies. */
export class Layout {
  /** The game's own public fields. */
  declare readonly fields: readonly string[];
  declare readonly piles: readonly { readonly name: string; readonly shared: boolean }[];
  declare private readonly keys: readonly string[];
  declare private readonly copiers: readonly Copier[];
  declare private readonly copiersByKey: ReadonlyMap<string, Copier>;
  /** Every position starts from this, so all have one shape and one order of keys. */
  declare private readonly blank: JsonObject;

  constructor({ fields, piles = {} }: Schema) {
    this.fields = Object.keys(fields);
    this.piles = Object.entries(piles).map(([name, kind]) => ({ name, shared: kind === 'shared' }));
    this.keys = [...CORE_FIELDS, ...Object.keys(piles), ...this.fields];
    const core: Record<string, Copier> = { hands: thaw, stock: copyList, known: copyList };
    this.copiers = [
      ...CORE_FIELDS.map((key) => core[key] ?? share),
      ...this.piles.map(() => thaw),
      ...Object.values(fields).map(copierFor),
    ];
    this.copiersByKey = new Map(this.keys.map((key, index) => [key, this.copiers[index]]));
    this.blank = JSON.parse(JSON.stringify(Object.fromEntries(this.keys.map((k) => [k, null]))));
  }

  /** A working position with a copy of those of its fields that `source` has, and `null`s. */
  create(source: JsonObject): AnyPosition {
    const position = { ...this.blank };
    for (const key in source) {
      const copy = this.copiersByKey.get(key);
      if (copy) position[key] = copy(source[key] as never);
    }
    return position as AnyPosition;
  }

  /** A copy, of a frozen or working position, that the rules may change in place. */
  workingCopy(position: AnyPosition): AnyPosition {
    const { keys, copiers } = this;
    const values = Object.values(position);
    const copy = { ...this.blank };
    for (let index = 0; index < keys.length; index++) {
      const value = values[index];
      if (value === null) continue;
      copy[keys[index]] = typeof value === 'object' ? copiers[index](value as never) : value;
    }
    return copy as AnyPosition;
  }

  /** Gives a working position the hands and piles of `source`. */
  copyHoldings(source: JsonObject, position: AnyPosition): void {
    position.hands = thaw(source.hands as AnyPosition['hands']);
    for (const { name } of this.piles) position[name] = thaw(source[name]);
  }

  /** The frozen form of a working copy, sharing what is unchanged since `previous`. */
  freeze(working: AnyPosition, previous?: AnyPosition): AnyPosition {
    const { keys } = this;
    const values = Object.values(working);
    const before = previous ? Object.values(previous) : [];
    // Unlike a spread, this gives every frozen position one shape.
    const frozen: JsonObject = Object.assign({}, working);
    for (let index = 0; index < keys.length; index++) {
      const value = snapshot(values[index], before[index]);
      if (!Object.is(value, values[index])) frozen[keys[index]] = value;
    }
    return Object.freeze(frozen) as AnyPosition;
  }
}
