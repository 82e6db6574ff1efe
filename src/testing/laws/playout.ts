// Bots run the rules on one position that is never copied between actions.
import * as z from 'zod/mini';
import { thaw } from '../../base/json';
import type { AnyAction, AnyPosition } from '../../definition/erased';
import { fromTheStart } from '../../engine/chance';
import type { Engine } from '../../engine/engine';
import { listActions } from '../../engine/legality';
import { Runner } from '../../engine/runner';
import { inspect } from '../../storage/inspect';
import { chanceOf } from '../../storage/state';
import { readOptions } from '../../validation/read-options';
import { demandEqual, type Law, seatsOf, storedOf } from '../law';

/** A playout keeps the keys that a field's schema strips from a real state. */
function asStored({ fields, validators }: Engine, position: AnyPosition): AnyPosition {
  const stored = { ...position };
  for (const field of fields) {
    stored[field] = z.safeParse(validators.position[field], stored[field]).data ?? stored[field];
  }
  return stored;
}

export const playout: Law = {
  name: 'playout',
  claim:
    "bots' playouts play the same game as reduce, which they cannot if two fields share a list " +
    'that is later changed, if a field holds a pile itself, or if the rules cache by pile',
  period: 32,
  check(scene) {
    const { engine, options, actions } = scene;
    const state = storedOf(scene.state);
    const { stack } = readOptions(engine, options);
    const chance = chanceOf({ key: state.key, ...fromTheStart(stack) });
    const runner = new Runner(engine, state.position.options, chance);
    const listed = (position: AnyPosition): AnyAction[][] =>
      seatsOf(scene).map((seat) => listActions(engine, position, seat).actions);
    runner.prepare();
    runner.start();
    for (const [index, action] of actions.entries()) {
      // This fills any cache that the rules keep, so that it is stale below.
      if (index >= actions.length - runner.layout.players) {
        listActions(engine, runner.state, action.player);
      }
      runner.perform(thaw(action) as AnyAction);
    }
    demandEqual(asStored(engine, runner.state), state.position, 'the playout and the real game');
    demandEqual(listed(runner.state), inspect(engine, state, listed), 'their legal actions');
  },
};
