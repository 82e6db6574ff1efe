import { isJsonPrimitive, isObject } from '../../base/json';
import { breach, type Law } from '../law';

export function plainState(): Law {
  // A state shares most of its parts with the one before.
  const sound = new WeakSet<object>();

  /** The path to the first fault, and what is wrong there. */
  function faultIn(value: unknown): string | undefined {
    if (!isObject(value)) return isJsonPrimitive(value) ? undefined : ' does not survive JSON';
    if (sound.has(value)) return undefined;
    const list = Array.isArray(value);
    // Not a comparison with Object.prototype, which some test runners have two of.
    const prototype = Object.getPrototypeOf(value);
    if (!list && prototype && Object.getPrototypeOf(prototype)) return ' is not a plain object';
    if (!Object.isFrozen(value)) return ' is not frozen';
    for (const [key, item] of list ? [...value].entries() : Object.entries(value)) {
      // JSON leaves such a key out, and the library takes the two for equal.
      if (item === undefined && !list) continue;
      const fault = faultIn(item);
      if (fault) return `${list ? `[${key}]` : `.${key}`}${fault}`;
    }
    sound.add(value);
    return undefined;
  }

  return {
    name: 'plain-state',
    claim: 'a state is plain JSON, deeply frozen',
    period: 1,
    check({ state }) {
      const fault = faultIn(state);
      if (fault) breach(`state${fault}`);
    },
  };
}
