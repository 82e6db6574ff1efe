// In training and in playouts a policy is handed whole positions, and is trusted to read only its part.
import { isEqual } from '../../base/json';
import { Features } from '../../bots/policy/features';
import { type Recollection, recollectionOf } from '../../bots/policy/observation';
import type { AnyAction, AnyPosition, AnyView } from '../../definition/erased';
import { knownFrom } from '../../validation/read-view';
import { breach, type Law, positionOf, seatsOf, some, storedOf } from '../law';

const ACTIONS_TRIED = 8;

export function trainedPolicy(): Law {
  let latest: { readonly options: unknown; readonly features: Features } | undefined;
  return {
    name: 'trained-policy',
    claim: 'a trained policy reads only what the acting player may know',
    period: 16,
    check(scene, { random }) {
      const { game, engine, state } = scene;
      const position = positionOf(state);
      const { options } = position;
      const player = random.pick(seatsOf(scene).filter((seat) => scene.listed(seat).length > 0));
      if (player === undefined) return;
      if (!latest || !isEqual(latest.options, options)) {
        latest = { options, features: new Features(engine, options) };
      }
      const { features } = latest;
      const actions = some(scene.listed(player) as AnyAction[], ACTIONS_TRIED, random);
      const digestOf = (source: AnyPosition, recollection: Recollection): number =>
        features.describe(source, player, recollection, actions).digest(0);

      const layout = engine.layoutFor(options);
      const view = game.view(state, player) as unknown as AnyView;
      const known = recollectionOf(layout, knownFrom(engine, view), player);
      const real = digestOf(position, recollectionOf(layout, storedOf(state), player));
      const guessed = positionOf(game.sample(view, random.below(2 ** 30)));
      if (real !== digestOf(guessed, known)) {
        breach(
          `it would tell the real game from a sample of the view of player ${player}. ` +
            "Check that sees, and trickPlay's trump, teamOf and sitsOut, read only public facts",
        );
      }
    },
  };
}
