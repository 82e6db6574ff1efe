import { audienceOf, seatsIn } from '../base/audience';
import { refuseRules } from '../base/fail';
import { Unwrapped } from '../base/own';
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
  /** It rises whenever the table acts or rolls. Until then, what is worked out from piles holds good. */
  tableUses: number;
}

/** A working list knows its pile's number, unseen by the rules, as to search for that is slower. */
class Numbered extends Unwrapped {
  readonly #id: number;

  constructor(list: Card[], id: number) {
    super(list);
    this.#id = id;
  }

  static idOf(list: unknown): number | undefined {
    return typeof list === 'object' && list !== null && #id in list ? list.#id : undefined;
  }
}

/** Marks a list as the one that stands for this pile. */
export function asListOf(pile: Pile, list: Card[]): Card[] {
  return new Numbered(list, pile.id) as unknown as Card[];
}

export function emptyList(pile: Pile): Card[] {
  // A list that has held a string stores numbers and strings alike, so the rules meet only one
  // kind of list, which is far quicker.
  const list: Card[] = [''];
  list.pop();
  return asListOf(pile, list);
}

export function pileOf({ lists, layout }: Workspace, list: unknown): Pile {
  // A game's extras may come from another copy of the library, which cannot read the number.
  const id = Numbered.idOf(list) ?? lists.indexOf(list as Card[]);
  if (id >= 0 && lists[id] === list) return layout.piles[id];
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
export function begin(work: Workspace): void {
  const { state, watcher } = work;
  work.tableUses++;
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
    !from.turnable &&
    !to.turnable &&
    (watcher === undefined || watcher.needsNoReport?.(from, to) === true)
  );
}
