import type { AnyEvent, AnyPosition, AnyView, Engine } from './engine';
import { recordEvent, redactEvent } from './events';
import type { Viewer } from './seats';
import type { StoredState } from './state';
import type { Listener } from './table';
import { capture } from './transition';
import { buildView } from './view';

interface AnyFrame {
  event: AnyEvent;
  view: AnyView;
}

/** Runs a transition, and takes the viewer's picture at each event that it emits. */
export function film(
  engine: Engine,
  viewer: Viewer,
  start: AnyPosition | undefined,
  transition: (listener: Listener) => StoredState,
): AnyFrame[] {
  const frames: AnyFrame[] = [];
  let position = start;
  const next = transition((event, working) => {
    position = capture(engine, working, position);
    frames.push({
      event: redactEvent(recordEvent(engine, working, event), viewer),
      view: buildView(engine, position, viewer, false),
    });
  });
  const last = frames.at(-1);
  if (last) last.view = buildView(engine, next.position, viewer);
  return frames;
}
