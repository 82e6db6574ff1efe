// The states that follow from one another share a working copy, through the note on their mark.
import { noteOn } from '../base/own';
import type { Viewer } from '../base/seats';
import type { AnyPosition, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { Verdict } from '../engine/judge';
import { tryAction } from '../validation/read-action';
import { buildView, type Picture } from '../views/view';
import { chanceOf, type Source, type StoredState } from './state';
import { WorkingCopy } from './working-copy';

export interface Lineage {
  copy?: WorkingCopy;
}

export function lineageOf(state: object): Lineage {
  return noteOn(state) ?? {};
}

export function copyFor(engine: Engine, lineage: Lineage, state: Source & Picture): WorkingCopy {
  if (!lineage.copy?.isFreeFor(engine))
    lineage.copy = new WorkingCopy(engine, state, chanceOf(state));
  return lineage.copy;
}

/**
 * Lets the rules read a state, with plain piles. Code that has once met a frozen list stays slow,
 * which would cost the bots up to a third of their playouts.
 */
export function inspect<Value>(
  engine: Engine,
  state: StoredState,
  read: (position: AnyPosition) => Value,
): Value {
  return copyFor(engine, lineageOf(state), state).read(state, read);
}

export function viewOf(engine: Engine, state: StoredState, viewer: Viewer): AnyView {
  return inspect(engine, state, (plain) => buildView(engine, state, viewer, plain));
}

/** `tryAction` on a state. */
export function tryOn(engine: Engine, state: StoredState, input: unknown): Verdict {
  return inspect(engine, state, (plain) => tryAction(engine, plain, input));
}
