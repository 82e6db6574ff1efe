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
  /** Working copies start from this, so that all have one shape and the rules stay fast. */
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
    this.blank = JSON.parse(JSON.stringify(Object.fromEntries(this.keys.map((k) => [k, null]))));
  }

  /** A working position with these fields, and `null` in the others. */
  create(fields: JsonObject): AnyPosition {
    const position = { ...this.blank };
    for (const key in fields) position[key] = thaw(fields[key]);
    return position as AnyPosition;
  }

  /** A copy that the rules may change in place. */
  workingCopy(position: JsonObject): AnyPosition {
    const { keys, copiers } = this;
    const copy = { ...this.blank };
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index];
      copy[key] = copiers[index](position[key] as never);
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
    const frozen: JsonObject = {};
    for (const key of this.keys) frozen[key] = snapshot(working[key], previous?.[key]);
    return Object.freeze(frozen) as AnyPosition;
  }
}
