// A match's actions, kept in pages so that adding one copies a page and not the whole history.
import type { GameTypes } from '../game/game';

/** An accepted action. */
export interface Turn<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  /** The revision that it was sent against. */
  readonly against: number;
  /** The revision that it made. */
  readonly revision: number;
}

export type History<T extends GameTypes = GameTypes> = readonly (readonly Turn<T>[])[];

export const PAGE_SIZE = 128;

export function append(history: History, turn: Turn): History {
  const pages = [...history];
  const last = pages.at(-1)?.length === PAGE_SIZE ? undefined : pages.pop();
  pages.push(Object.freeze([...(last ?? []), turn]));
  return Object.freeze(pages);
}

export function turnAt(history: History, index: number): Turn {
  return history[Math.floor(index / PAGE_SIZE)][index % PAGE_SIZE];
}

export function firstTurns(history: History, count: number): History {
  const pages = history.slice(0, Math.floor(count / PAGE_SIZE));
  const rest = count % PAGE_SIZE;
  return rest === 0 ? pages : [...pages, history[pages.length].slice(0, rest)];
}

/** How many of the `moves` turns had been taken by that revision. */
export function turnsUpTo(history: History, moves: number, revision: number): number {
  let low = 0;
  let high = moves;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (turnAt(history, middle).revision <= revision) low = middle + 1;
    else high = middle;
  }
  return low;
}
