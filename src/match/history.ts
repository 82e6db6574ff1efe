// A match's actions, kept in pages so that adding one copies a page and not the whole history.
import { Immer } from 'immer';
import { inconsistent } from '../core/faults';
import type { GameTypes } from '../core/game';
import { refuseInput } from '../core/input';

/** An accepted action. */
export interface Turn<T extends GameTypes = GameTypes> {
  readonly action: T['action'];
  /** The revision that it was sent against. */
  readonly against: number;
  /** The revision that it made. */
  readonly revision: number;
}

export type History<T extends GameTypes = GameTypes> = readonly (readonly Turn<T>[])[];

const PAGE_SIZE = 128;

// Private, so that a host's immer settings do not reach it. It must not freeze the host's document.
const immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

export function append<T extends GameTypes>(history: History<T>, turn: Turn<T>): History<T> {
  return immer.produce(history, (pages: Turn<T>[][]) => {
    const page = pages.at(-1);
    if (page && page.length < PAGE_SIZE) page.push(turn);
    else pages.push([turn]);
  });
}

export function countTurns(history: History): number {
  return history.length === 0
    ? 0
    : (history.length - 1) * PAGE_SIZE + Number(history.at(-1)?.length);
}

export function turnAt<T extends GameTypes>(history: History<T>, index: number): Turn<T> {
  const turn = history[Math.floor(index / PAGE_SIZE)]?.[index % PAGE_SIZE];
  return turn?.action ? turn : refuseInput('invalid-state', inconsistent('history', 'has a gap'));
}

export function firstTurns<T extends GameTypes>(history: History<T>, count: number): History<T> {
  const pages = history.slice(0, Math.floor(count / PAGE_SIZE));
  const rest = count % PAGE_SIZE;
  return rest === 0 ? pages : [...pages, history[pages.length].slice(0, rest)];
}

/** How many turns had been taken by that revision. */
export function turnsUpTo(history: History, revision: number): number {
  let low = 0;
  let high = countTurns(history);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (turnAt(history, middle).revision <= revision) low = middle + 1;
    else high = middle;
  }
  return low;
}
