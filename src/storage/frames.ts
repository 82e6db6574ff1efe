import type { Viewer } from '../base/seats';
import type { AnyEvent, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { redactEvent } from '../views/events';
import { buildView } from '../views/view';
import { viewOf } from './inspect';
import type { StoredState } from './state';
import type { Transition } from './transition';

export interface AnyFrame {
  event: AnyEvent;
  view: AnyView;
}

/** Runs a transition, and builds the viewer's view at each event that it emits. */
export function recordFrames(
  engine: Engine,
  viewer: Viewer,
  transition: Transition,
): { readonly frames: AnyFrame[]; readonly state: StoredState } {
  const frames: AnyFrame[] = [];
  const state = transition({
    event(event, snapshot) {
      frames.push({
        event: redactEvent(event, viewer),
        view: buildView(engine, snapshot(), viewer),
      });
    },
  });
  const last = frames.at(-1);
  if (last) last.view = viewOf(engine, state, viewer);
  return { frames, state };
}
