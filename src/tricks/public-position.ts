// What a rule would say of a card that a player might hold, as far as everyone can work that out.
import { pileKinds } from '../cards/layout';
import type { AnyDefinition, AnyPosition } from '../definition/erased';

const HIDDEN: unique symbol = Symbol();

/** The parts of a position that some player may not see. */
export function hiddenParts({ schema, rules }: AnyDefinition): string[] {
  const piles = pileKinds(schema.piles ?? {}, rules.sees !== undefined);
  const hidden = piles.filter(({ seenBy }) => seenBy !== 'all').map(({ name }) => name);
  return [...hidden, ...Object.keys(schema.secrets ?? {})];
}

/** A copy that stops whoever reads one of the `hidden` parts. It is for `isPubliclyTrue`. */
export function publicPosition(state: AnyPosition, hidden: readonly string[]): AnyPosition {
  const copy = {};
  for (const key in state) {
    const get = (): unknown => {
      if (hidden.includes(key)) throw HIDDEN;
      return state[key];
    };
    Object.defineProperty(copy, key, { get, enumerable: true });
  }
  return copy as AnyPosition;
}

/** Whether a test of a `publicPosition` holds, with no need of what is hidden. */
export function isPubliclyTrue(test: () => boolean): boolean {
  try {
    return test();
  } catch (thrown) {
    if (thrown === HIDDEN) return false;
    throw thrown;
  }
}
