// A game must not hide its legal actions among more choices than the library will try.
import type { JsonObject } from '../../base/json';
import type { AnyAction } from '../../definition/erased';
import { openTypes } from '../../engine/legality';
import { Lister } from '../../engine/lister';
import { waysOn } from '../../engine/next-choices';
import { SEARCH_LIMIT } from '../../engine/search';
import { breach, type Law, positionOf, seatsOf } from '../law';

const LIMIT = SEARCH_LIMIT.toLocaleString('en');

function tooMany(type: string, player: number, member: string): never {
  return breach(
    [
      `player ${player} has too many '${type}' actions to try, so ${member} may miss legal ones.`,
      'Let choices give fewer values, so that refuse has less to rule out:',
      '- For a few legal sets, such as melds, return a list of just those, with unordered.',
      '- For subsets, pass only the items and the sizes that can be legal.',
      '- For a number, put the bounds and the step in range(min, max, step), and make it the last field.',
    ].join('\n'),
  );
}

export const searchLimit: Law = {
  name: 'search-limit',
  claim: `every legal action can be found in a search of ${LIMIT} choices`,
  period: 24,
  check(scene, { random }) {
    const { engine } = scene;
    const position = positionOf(scene.state);
    for (const player of seatsOf(scene)) {
      for (const actionType of openTypes(engine, position, player)) {
        const { type, fields } = actionType;
        const lister = new Lister(engine, position, player);
        lister.list(actionType);
        if (lister.gaveUp) tooMany(type, player, 'legalActions');
        if (!lister.more) continue;

        // With too many to list, the rest must be reached through nextChoices.
        const action: AnyAction = random.pick(lister.actions);
        const partial: JsonObject = { type };
        for (const field of fields) {
          if (waysOn(engine, position, player, partial).gaveUp) {
            tooMany(type, player, 'nextChoices');
          }
          partial[field] = action[field];
        }
      }
    }
  },
};
