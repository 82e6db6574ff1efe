// Catches rules that add a key to the state, or replace its options or a pile. The types forbid that,
// but JavaScript does not. Playouts reuse one position, where such a slip would outlast the action.
import { refuseInput } from '../base/fail';
import { inconsistent, type WordedFault } from '../base/faults';
import type { Layout } from '../cards/layout';
import type { AnyPosition } from '../definition/erased';

export function changedByHand(pile: string): WordedFault {
  return inconsistent(pile, 'is a pile changed by hand: only the table moves cards');
}

/** A list of piles, such as `hands`, with the piles that it must go on holding. */
interface Holder {
  readonly name: string;
  readonly list: readonly unknown[];
  readonly piles: readonly unknown[];
}

/** What no rule may change in a working position: its keys, its options, and which list is which pile. */
export class ShapeGuard {
  /** In the order of the keys: each value that must stay, or `null`. */
  private readonly fixed: readonly unknown[];
  private readonly holders: Holder[];

  /** `state` has its options and piles, and `null` for all else. */
  constructor(state: AnyPosition, { groups }: Layout) {
    this.fixed = Object.values(state);
    this.holders = [];
    for (const { kind, row } of groups) {
      const { name, perPlayer } = kind;
      const entry = state[name] as unknown[][];
      if (perPlayer || row !== undefined) this.hold(name, entry);
      if (perPlayer && row !== undefined) for (const list of entry) this.hold(name, list);
    }
  }

  check(state: AnyPosition): void {
    const fault = this.faultIn(state);
    if (fault) refuseInput('invalid-definition', fault);
  }

  faultIn(state: AnyPosition): WordedFault | undefined {
    const { fixed, holders } = this;
    let index = 0;
    for (const key in state) {
      if (index === fixed.length) {
        return inconsistent('schema.fields', `must declare '${key}', which the rules set`);
      }
      const value = fixed[index++];
      if (value === null || value === state[key]) continue;
      if (key === 'options') return inconsistent('rules', 'have changed the options: use a field');
      return changedByHand(key);
    }
    for (const { name, list, piles } of holders) {
      if (list.length !== piles.length) return changedByHand(name);
      for (let place = 0; place < piles.length; place++) {
        if (list[place] !== piles[place]) return changedByHand(name);
      }
    }
    return undefined;
  }

  private hold(name: string, list: readonly unknown[]): void {
    this.holders.push({ name, list, piles: list.slice() });
  }
}
