import { audienceOf, seatsIn } from '../base/audience';
import { refuseRules } from '../base/fail';
import type { Card } from '../cards/cards';
import { entryOf, type Layout, type Pile } from '../cards/layout';
import type { AnyPosition } from '../definition/erased';
import type { Chance } from './chance';
import type { Engine } from './engine';
import type { Watcher } from './watcher';

/** A position that the rules are changing, with all that the table needs to act on it. */
export interface Workspace {
  readonly engine: Engine;
  readonly layout: Layout;
  readonly state: AnyPosition;
  /** The lists that `state` holds, by pile. Each keeps its identity, as rules name piles by them. */
  readonly lists: Card[][];
  chance: Chance;
  watcher: Watcher | undefined;
  /** True from a game's setup until its first shuffle. */
  unshuffled: boolean;
}

const PILE: unique symbol = Symbol();

/** A working list. It knows its pile's number, unseen by the rules, as to search for that is slower. */
export function emptyList(pile: Pile): Card[] {
  // Born to hold any value, as frozen lists are. Code that meets one kind of list is far quicker.
  const list: Card[] = [''];
  list.pop();
  return Object.defineProperty(list, PILE, { value: pile.id });
}

export function pileOf({ lists, layout }: Workspace, list: unknown): Pile {
  const id = (list as { [PILE]?: number } | undefined)?.[PILE];
  if (id !== undefined && lists[id] === list) return layout.piles[id];
  return refuseRules(
    'table',
    'must be given a pile itself, such as state.hands[player], not a copy',
  );
}

/** By position, which cards of a turnable pile are face up. */
export function facesOf({ state }: Pick<Workspace, 'state'>, pile: Pile): boolean[] | undefined {
  return pile.turnable ? entryOf(state.faceUp, pile) : undefined;
}

/** Comes first in everything that the table does. */
export function begin({ state, watcher }: Workspace): void {
  if (state.result !== null) refuseRules('table', 'was used after table.end');
  watcher?.look();
}

export function readSeats(work: Workspace, field: string, seats: readonly number[]): number[] {
  const { players } = work.layout;
  if (!Array.isArray(seats)) refuseRules(field, 'needs a list of seats');
  if (!seats.every((seat) => Number.isInteger(seat) && seat >= 0 && seat < players)) {
    refuseRules(field, 'was given a seat that is not at the table');
  }
  return seatsIn(audienceOf(seats), players);
}

/** Whether cards can go from one pile to the other with no record kept of each. */
export function isQuiet({ watcher }: Workspace, from: Pile, to: Pile): boolean {
  return (
    !from.turnable && !to.turnable && (watcher === undefined || watcher.waives?.(from, to) === true)
  );
}
