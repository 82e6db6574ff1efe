// What the inspector is looking at. It outlasts a reload, so a change to the rules shows in place.
import type { BaseAction, BaseView, Game, Viewer } from 'tapete';
import { create } from 'zustand';
import { read, remove, write } from '../storage';
import { branch, playOut, type Script, type Timeline } from './timeline';

/** Whose eyes the table is seen through. `turn` follows whoever is awaited. */
export type Eyes = Viewer | 'turn' | 'open';

export interface Inspection {
  readonly timeline: Timeline;
  /** The number of actions before the moment on show. */
  readonly at: number;
  readonly eyes: Eyes;
}

const KEY = 'tapete.inspector';

/** As the rules and `checkGame` number them. */
export const nameOf = (viewer: Viewer): string => `Player ${viewer}`;

/** `null` while the inspector is closed. */
export const useInspection = create<{ now: Inspection | null }>(() => ({ now: null }));

export function show(now: Inspection): void {
  const { game, options, actions, moments } = now.timeline;
  const at = Math.max(0, Math.min(now.at, moments.length - 1));
  const eyes = typeof now.eyes === 'number' && now.eyes >= options.players ? 'turn' : now.eyes;
  const place = JSON.stringify({ options, actions, at, eyes });
  write('sessionStorage', KEY, { game: game.id, place });
  useInspection.setState({ now: { timeline: now.timeline, at, eyes } });
}

export function close(): void {
  remove('sessionStorage', KEY);
  useInspection.setState({ now: null });
}

/** At the script's last action, or just before the first that fails. Throws whatever `setup` does. */
export function inspect(game: Game, script: Script, eyes: Eyes = 'turn'): Inspection {
  const timeline = playOut(game, script);
  return { timeline, at: timeline.moments.length - 1, eyes };
}

/** Makes a move at the moment on show, in place of any that came after it. */
export function play(now: Inspection, action: BaseAction): void {
  show({ ...now, timeline: branch(now.timeline, now.at, [action]), at: now.at + 1 });
}

/** What this tab was inspecting before it was reloaded: the game's id, and how to get back there. */
export function lastInspection(): { id: string; reopen(game: Game): Inspection } | undefined {
  const { game: id, place } = read('sessionStorage', KEY);
  if (!id || !place) return undefined;
  function reopen(game: Game): Inspection {
    const { options, actions, at, eyes } = JSON.parse(place ?? '');
    return { ...inspect(game, { options, actions }, eyes), at };
  }
  return { id, reopen };
}

export function viewerOf({ timeline: { game, moments }, at, eyes }: Inspection): Viewer {
  if (eyes === 'open') return 'spectator';
  return eyes === 'turn' ? (game.activePlayers(moments[at].state).at(0) ?? 'spectator') : eyes;
}

export function viewOf(now: Inspection): BaseView {
  const { game, moments } = now.timeline;
  const { state } = moments[now.at];
  return now.eyes === 'open' ? game.openView(state) : game.view(state, viewerOf(now));
}
