// Bots run the rules on one position that is never copied between actions.
import { thaw } from '../../base/json';
import type { AnyAction } from '../../definition/erased';
import { fromTheStart } from '../../engine/chance';
import { Runner } from '../../engine/runner';
import { chanceOf } from '../../storage/state';
import { readOptions } from '../../validation/read-options';
import { demandEqual, type Law, storedOf } from '../law';

export const playout: Law = {
  name: 'playout',
  claim:
    "bots' playouts play the same game as reduce, which they cannot if two fields share a list " +
    'that is later changed, or if a field holds a pile itself',
  period: 32,
  check({ engine, options, state, actions }) {
    const { key, position } = storedOf(state);
    const chance = chanceOf({ key, ...fromTheStart(readOptions(engine, options).stack) });
    const runner = new Runner(engine, position.options, chance);
    runner.prepare();
    runner.start();
    for (const action of actions) runner.perform(thaw(action) as AnyAction);
    demandEqual(runner.state, position, 'the playout and the real game');
  },
};
