import { Adviser, loadPolicy } from '../../src/bots/policy/adviser';
import { engineOf } from '../../src/game/engine-of';
import { GALLERY } from '../support/gallery';
import { playout } from '../support/play';
import { leduc } from './poker';

/** Between them these have tricks, clues, turned cards, secrets and a game that is learnt by heart. */
export const RECORDED = [
  { name: 'leduc', game: leduc, options: { players: 2 } },
  ...GALLERY.filter(({ name }) => ['euchre', 'fireworks', 'golf', 'liars-dice'].includes(name)),
];

/** What a policy thinks of the legal actions at the first moments of a random game. */
export function ratingsInAGame(game, options, policy) {
  const engine = engineOf(game);
  const adviser = new Adviser(engine, policy.options, loadPolicy(engine, policy, 'policy'));
  return playout(game, { seed: 1, ...options })
    .slice(0, 20)
    .map(({ state, action }) => {
      const view = game.view(state, action.player);
      return adviser.rate(view, view.legalActions).map((rating) => Math.round(-1000 * rating) || 0);
    });
}
