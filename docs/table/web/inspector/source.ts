// Feeds the usual table with whatever the inspector is looking at.
import { bySeat } from 'tapete';
import type { Opener, SourceListener } from '../sources/source';
import {
  close,
  type Inspection,
  nameOf,
  play,
  show,
  useInspection,
  viewerOf,
  viewOf,
} from './inspection';
import { Panel } from './panel';

function tell(listener: SourceListener, now: Inspection): void {
  const { options, moments } = now.timeline;
  const occupants = bySeat(options.players, (seat) => ({
    name: nameOf(seat),
    presence: 'here' as const,
  }));
  listener.seats({ occupants, started: true, countdown: null, ready: [] });
  const viewer = viewerOf(now);
  const frames = moments.slice(0, now.at + 1).flatMap((moment) => moment.frames(viewer));
  const past = { frames, standIns: [] };
  const reset = { reset: true, frames: [], standIns: [] };
  listener.feed({ ...reset, past, view: viewOf(now), revision: now.at + 1, opened: 1 });
}

export function inspecting(first: () => Inspection): Opener {
  return async (listener, signal) => {
    const unsubscribe = useInspection.subscribe(({ now }) => now && tell(listener, now));
    signal.addEventListener('abort', () => {
      unsubscribe();
      close();
    });
    const inspection = first();
    show(inspection);
    const { game, moments } = inspection.timeline;
    return {
      game: game.id,
      options: game.view(moments[0].state, 'spectator').options,
      level: 'hard',
      // An author has no seat to lose by leaving.
      viewer: 'spectator',
      act(action) {
        const { now } = useInspection.getState();
        if (now) play(now, action);
      },
      Panel,
    };
  };
}
