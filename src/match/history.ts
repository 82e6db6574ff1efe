// A match's actions, kept in pages so that adding one copies a page and not the whole history.
import type { GameTypes } from '../game/game';

/** An accepted action. */
export interface HistoryEntry<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  /** The revision that it was sent against. */
  readonly against: number;
  /** The revision that it made. */
  readonly revision: number;
}

export type History<T extends GameTypes = GameTypes> = readonly (readonly HistoryEntry<T>[])[];

export const PAGE_SIZE = 128;

export function append(history: History, entry: HistoryEntry): History {
  const pages = [...history];
  const last = pages.at(-1)?.length === PAGE_SIZE ? undefined : pages.pop();
  pages.push(Object.freeze([...(last ?? []), entry]));
  return Object.freeze(pages);
}

export function pagesOf(entries: readonly HistoryEntry[]): History {
  const pages: HistoryEntry[][] = [];
  for (let start = 0; start < entries.length; start += PAGE_SIZE) {
    pages.push(entries.slice(start, start + PAGE_SIZE));
  }
  return pages;
}

export function entryAt(history: History, index: number): HistoryEntry {
  return history[Math.floor(index / PAGE_SIZE)][index % PAGE_SIZE];
}

export function firstEntries(history: History, count: number): History {
  const pages = history.slice(0, Math.floor(count / PAGE_SIZE));
  const rest = count % PAGE_SIZE;
  return rest === 0 ? pages : [...pages, history[pages.length].slice(0, rest)];
}

/** How many of the `moves` actions had been taken by that revision. */
export function movesUpTo(history: History, moves: number, revision: number): number {
  let low = 0;
  let high = moves;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (entryAt(history, middle).revision <= revision) low = middle + 1;
    else high = middle;
  }
  return low;
}
