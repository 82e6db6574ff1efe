// Running the rules that only read, such as `choices`, `refuse` and `sees`.
import { refuseRules } from '../base/fail';
import { copyList, isEqual, mapList, thaw } from '../base/json';
import type { Viewer } from '../base/seats';
import type { Card } from '../cards/cards';
import type { AnyPosition, AnyView } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { Verdict } from '../engine/judge';
import { tryAction } from '../validation/read-action';
import { buildView } from '../views/view';
import type { StoredState } from './state';
import { isSamePile } from './table-guard';

function refuseChange(what: string): never {
  refuseRules('rules', `have changed ${what} outside start and apply`);
}

/**
 * Lets the rules read a fresh position, and holds them to reading. Its fields are the frozen ones.
 * Its piles are plain copies, since code that has once met a frozen list stays slow, which would
 * cost the bots a fifth of their playouts.
 */
export function inspect<Value>(
  engine: Engine,
  { position }: StoredState,
  read: (position: AnyPosition) => Value,
): Value {
  const layout = engine.layoutFor(position.options);
  const piles = mapList(layout.listsIn<Card>(position), copyList);
  const lent = mapList(piles, (pile) => pile.slice());
  const fresh = Object.assign({}, position);
  layout.arrange(lent, fresh);
  const value = readFrozen(Object.freeze(fresh), read);
  const left = layout.listsIn<Card>(fresh);
  for (let id = 0; id < piles.length; id++) {
    if (left[id] !== lent[id] || !isSamePile(lent[id], piles[id])) refuseChange('a pile by hand,');
  }
  return value;
}

/** Runs rules on a position whose frozen parts they must not write to. */
export function readFrozen<Value>(
  position: AnyPosition,
  read: (position: AnyPosition) => Value,
): Value {
  try {
    return read(position);
  } catch (error) {
    if (error instanceof TypeError && writes(position, read)) refuseChange('the state');
    throw error;
  }
}

/** A write to something frozen is a `TypeError` like any other, but a copy shows what it was. */
function writes(position: AnyPosition, read: (position: AnyPosition) => unknown): boolean {
  const copy = thaw(position);
  read(copy);
  return !isEqual(copy, position);
}

export function viewOf(engine: Engine, state: StoredState, viewer: Viewer): AnyView {
  return inspect(engine, state, (plain) => buildView(engine, state, viewer, plain));
}

/** `tryAction` on a state. */
export function tryOn(engine: Engine, state: StoredState, input: unknown): Verdict {
  return inspect(engine, state, (plain) => tryAction(engine, plain, input));
}
