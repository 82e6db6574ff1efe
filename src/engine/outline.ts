// A working position is used again and again, so what rules in JavaScript do to it by mistake
// would outlast the action, unseen in any state.
import { refuseRules } from '../base/fail';
import { mapList } from '../base/json';
import type { Layout } from '../cards/layout';
import type { AnyPosition } from '../definition/erased';

export function refuseByHand(): never {
  refuseRules('rules', 'have changed a pile by hand: only the table moves cards');
}

/** What no rule may change in a working position: its keys, its options, and which list is which pile. */
export class Outline {
  /** In the order of the keys: each value that must stay, or `null`. */
  private readonly fixed: readonly unknown[];
  /** The lists that hold piles, such as `hands`, and what they hold. */
  private readonly holders: unknown[][];
  private readonly held: readonly unknown[][];

  /** `state` has its options and piles, and `null` for all else. */
  constructor(state: AnyPosition, { groups }: Layout) {
    this.fixed = Object.values(state);
    this.holders = [];
    for (const { kind, row } of groups) {
      const entry = state[kind.name] as unknown[][];
      if (kind.perPlayer || row !== undefined) this.holders.push(entry);
      if (kind.perPlayer && row !== undefined) this.holders.push(...entry);
    }
    this.held = mapList(this.holders, (holder) => holder.slice());
  }

  check(state: AnyPosition): void {
    const { fixed, holders, held } = this;
    let index = 0;
    for (const key in state) {
      if (index === fixed.length) {
        refuseRules('schema.fields', `must declare '${key}', which the rules set`);
      }
      const value = fixed[index++];
      if (value === null || value === state[key]) continue;
      if (key === 'options') refuseRules('rules', 'have changed the options: use a field');
      refuseByHand();
    }
    for (let at = 0; at < holders.length; at++) {
      const holder = holders[at];
      const piles = held[at];
      if (holder.length !== piles.length) refuseByHand();
      for (let place = 0; place < piles.length; place++) {
        if (holder[place] !== piles[place]) refuseByHand();
      }
    }
  }
}
