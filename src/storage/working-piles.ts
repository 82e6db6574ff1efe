import { copyList } from '../base/json';
import type { Card } from '../cards/cards';
import type { AnyPosition } from '../definition/erased';
import { refuseByHand } from '../engine/outline';
import { refill } from '../engine/selection';
import type { Workspace } from '../engine/workspace';

/** Apart from `isEqual`, as this meets only one kind of list and so is far quicker. */
function isSamePile(a: readonly Card[], b: readonly Card[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Keeps the plain piles of a working position in step with the frozen ones of a state. */
export class WorkingPiles {
  private readonly work: Workspace;
  /** By pile: the frozen list, and a copy that is quicker to read. */
  private frozen: (readonly Card[])[];
  private readonly copies: Card[][];

  constructor(work: Workspace) {
    this.work = work;
    this.frozen = [];
    this.copies = [];
  }

  load(position: AnyPosition): void {
    const { layout, lists } = this.work;
    const piles = layout.listsIn<Card>(position);
    for (let id = 0; id < piles.length; id++) {
      if (piles[id] === this.frozen[id]) continue;
      this.copies[id] = copyList(piles[id]);
      refill(lists[id], this.copies[id]);
    }
    this.frozen = piles;
  }

  /** Refuses any change. */
  check(): void {
    const { lists } = this.work;
    for (let id = 0; id < lists.length; id++) {
      if (!isSamePile(lists[id], this.copies[id])) refuseByHand();
    }
  }

  /** Gives `next` the piles that have changed. `touched` says which the table did. */
  commit(next: AnyPosition, touched: readonly boolean[]): void {
    const { frozen, copies } = this;
    const { engine, layout, lists } = this.work;
    let gained = 0;
    for (const group of layout.groups) {
      let changed = false;
      for (let id = group.first; id < group.end; id++) {
        const list = lists[id];
        if (isSamePile(list, copies[id])) continue;
        if (!touched[id] || (group.kind.sorted && !engine.deck.isSorted(list))) refuseByHand();
        gained += list.length - copies[id].length;
        copies[id] = list.slice();
        frozen[id] = Object.freeze(list.slice());
        changed = true;
      }
      if (changed) next[group.kind.name] = layout.nestFrozen(group, frozen);
    }
    if (gained !== 0) refuseByHand();
  }
}
