// What a rule would say of a card that a player might hold, as far as everyone can work that out.
import { pileKinds } from '../cards/layout';
import type { AnyDefinition, AnyPosition } from '../definition/erased';

/** By name, how many lists deep the cards or the secrets lie: 1 in `stock`, and 2 in `hands`. */
export type HiddenParts = ReadonlyMap<string | symbol, number>;

/** Which cards are face up, in lists like those of the piles. */
type Faces = readonly (Faces | boolean)[];

const HIDDEN: unique symbol = Symbol();

/** The parts of a position that some player may not see. */
export function hiddenParts({ schema, rules }: AnyDefinition): HiddenParts {
  const depths = new Map(Object.keys(schema.secrets ?? {}).map((name) => [name, 1]));
  for (const kind of pileKinds(schema.piles ?? {}, rules.sees !== undefined)) {
    const { name, seenBy, perPlayer, row } = kind;
    if (seenBy !== 'all') depths.set(name, 1 + Number(perPlayer) + Number(row !== undefined));
  }
  return depths;
}

/** Gives its lengths and its face-up cards, and stops whoever reads anything else. */
function guarded(list: readonly unknown[], depth: number, faces?: Faces): readonly unknown[] {
  if (depth > 1) {
    return list.map((inner, at) => guarded(inner as unknown[], depth - 1, faces?.[at] as Faces));
  }
  return new Proxy(list, {
    get(target, key) {
      const at = typeof key === 'string' ? Number(key) : Number.NaN;
      if (at in target && !faces?.[at]) throw HIDDEN;
      return Reflect.get(target, key);
    },
  });
}

/** The position, for a rule that is run by `ifPublic`. */
export function publicPosition(state: AnyPosition, hidden: HiddenParts): AnyPosition {
  return new Proxy(state, {
    get(_, key) {
      const value = state[key as string];
      const depth = hidden.get(key);
      if (depth === undefined) return value;
      const faceUp = state.faceUp as Record<string, Faces> | undefined;
      return guarded(value as unknown[], depth, faceUp?.[key as string]);
    },
  });
}

/** What a rule makes of a `publicPosition`, or `undefined` if it needs what is hidden. */
export function ifPublic<Value>(ask: () => Value): Value | undefined {
  try {
    return ask();
  } catch {
    // It has read a hidden card, or has tried to clone a guarded pile.
    return undefined;
  }
}
