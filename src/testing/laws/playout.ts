// Bots run the rules on one position that is never copied between actions.
import { Candidates } from '../../core/candidates';
import type { AnyAction, AnyPosition, Engine } from '../../core/engine';
import { isEqual } from '../../core/json';
import { moveOf } from '../../core/legality';
import { Croupier } from '../../core/table';
import { capture, perform, shufflerOf } from '../../core/transition';
import { demandEqual, type Law, storedOf } from '../law';

/** The action as a playout builds it, sharing any list with the rules' own choices. */
function asOffered(engine: Engine, position: AnyPosition, action: AnyAction): AnyAction {
  const candidates = new Candidates(moveOf(engine, action.type));
  const count = candidates.load(position, action.player);
  for (let number = 0; number < count; number++) {
    const offered = candidates.at(number, action.player);
    if (isEqual(offered, action)) return offered;
  }
  return action;
}

export const playout: Law = {
  name: 'playout',
  claim:
    "bots' playouts play the same game as reduce, which they cannot if two fields or an action " +
    'share a list that is later changed, or if a hand is added to without table.give',
  period: 64,
  check({ engine, state, actions }) {
    const { key, stack, position } = storedOf(state);
    const table = Croupier.open(engine, position.options, shufflerOf({ key, stack, shuffles: 0 }));
    for (const action of actions) {
      const offered = asOffered(engine, table.state, action as AnyAction);
      perform(table, moveOf(engine, action.type), offered);
    }
    demandEqual(capture(engine, table.state), position, 'the playout and the real game');
  },
};
