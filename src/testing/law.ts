// What a law is, and what it is given to judge.
import { isEqual, isObject } from '../base/json';
import type { Random } from '../base/random';
import { seatsFrom, type Viewer } from '../base/seats';
import type { BaseAction, CommonOptions } from '../definition/common';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { Game, HostEvent, State } from '../game/game';
import type { StoredState } from '../storage/state';

/** The name of each law that `checkGame` checks. */
export type LawName =
  | 'conservation'
  | 'plain-state'
  | 'invariant'
  | 'result'
  | 'search-limit'
  | 'progress'
  | 'termination'
  | 'purity'
  | 'listed-accepted'
  | 'determinism'
  | 'unlisted-refused'
  | 'events'
  | 'memory'
  | 'may-hold'
  | 'imagine'
  | 'spectator'
  | 'secrecy'
  | 'schemas'
  | 'restore'
  | 'long-lists'
  | 'agreement'
  | 'next-choices'
  | 'default-action'
  | 'frames'
  | 'sample'
  | 'sample-variety'
  | 'shuffled'
  | 'sorted-order'
  | 'playout'
  | 'concession'
  | 'policy'
  | 'trained-policy'
  | 'bots'
  | 'reached';

/** The kit's own seeds are below this. */
export const SEEDS = 2 ** 30;

/** The members under test, and the definition that they are held to. */
export interface Subject {
  readonly game: Game;
  readonly engine: Engine;
}

export interface Step {
  readonly previous: State;
  readonly action: BaseAction;
  readonly events: readonly HostEvent[];
  /** The copy of the action that `step` was given, as it left it. */
  readonly sent?: BaseAction;
}

/**
 * An "act" is an action or the opening deal. It starts from a state and an action, or for the deal
 * only from options.
 */
export interface Origin {
  /** With the seed. */
  readonly options: CommonOptions;
  readonly step?: Omit<Step, 'events'> | undefined;
}

/** An action, or the opening deal, with the state that it led to. */
export interface Act extends Origin {
  readonly state: State;
  readonly step: Step | undefined;
}

/** A state, and how it was reached. */
export interface Scene extends Subject, Act {
  readonly actions: readonly BaseAction[];
  /** The game's `legalActions`, which it is asked for only once. */
  listed(player: number): readonly BaseAction[];
}

/** What a law may use while it judges one scene. */
export interface Probe {
  readonly random: Random;
  /**
   * The viewer that the law is being checked for. A failure keeps it, so that it can be found
   * again.
   */
  viewer?: Viewer | undefined;
  /** Tells the report, if one is being kept, of an error code that came up. */
  noteError?(code: string): void;
}

export interface Rule {
  readonly name: LawName;
  /** What must hold, as a sentence without its full stop. */
  readonly claim: string;
}

/** A rule that any one scene can be held to. */
export interface Law extends Rule {
  /** In familiar situations it is checked in about one state in this many. Follows its cost. */
  readonly period: number;
  /** Throws if the law is broken. */
  check(scene: Scene, probe: Probe): void;
}

/** Thrown by a law, as opposed to by the game. */
export class Breach extends Error {}

export function breach(detail: string): never {
  throw new Breach(detail);
}

const MAX_SHOWN = 300;

/** A value as short text for a message. It copes with what JSON cannot hold. */
export function show(value: unknown): string {
  const text = JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? `${item}n` : item));
  return text?.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : String(text);
}

function firstDifference(a: unknown, b: unknown, path = ''): string {
  if (isObject(a) && isObject(b)) {
    for (const key of Object.keys({ ...a, ...b })) {
      if (JSON.stringify(a[key]) === JSON.stringify(b[key])) continue;
      return firstDifference(
        a[key],
        b[key],
        Array.isArray(a) ? `${path}[${key}]` : `${path}.${key}`,
      );
    }
  }
  return `${path && ` at ${path.replace(/^\./, '')}`}: ${show(a)} against ${show(b)}`;
}

/** Demands equal JSON. `what` names the two things, as in "the two views". */
export function demandEqual(a: unknown, b: unknown, what: string): void {
  if (!isEqual(a, b)) demandSameBytes(a, b, what);
}

/** Like `demandEqual`, but the order of keys counts too. */
export function demandSameBytes(a: unknown, b: unknown, what: string, advice?: string): void {
  if (JSON.stringify(a) === JSON.stringify(b)) return;
  breach(`${what} differ${firstDifference(a, b)}${advice ? `\n${advice}` : ''}`);
}

export function storedOf(state: State): StoredState {
  return state as unknown as StoredState;
}

export function positionOf(state: State): AnyPosition {
  return storedOf(state).position;
}

export function seatsOf({ state }: Scene): number[] {
  return seatsFrom(0, positionOf(state).options.players);
}

export function viewersOf(scene: Scene): Viewer[] {
  return [...seatsOf(scene), 'spectator'];
}

/** The probe's viewer. If it has none at this table, one of `among` becomes it. */
export function viewerFor(
  scene: Scene,
  probe: Probe,
  among: readonly Viewer[] = viewersOf(scene),
): Viewer {
  if (probe.viewer === undefined || !viewersOf(scene).includes(probe.viewer)) {
    probe.viewer = probe.random.pick(among);
  }
  return probe.viewer;
}

export function nameOf(viewer: Viewer): string {
  return viewer === 'spectator' ? 'a spectator' : `player ${viewer}`;
}

/** Up to `count` of the items, at random. */
export function some<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  return random.shuffle([...items]).slice(0, count);
}
