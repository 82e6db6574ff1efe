// Whatever a viewer is given must be the same, byte for byte, in the real game and in a twin.
import type { Random } from '../../core/random';
import type { Viewer } from '../../core/seats';
import { demandSameBytes, type Law, nameOf, type Scene, show, viewersOf } from '../law';
import type { NearMisses } from '../near-misses';
import { twinScene, twinState } from '../twins';
import { framesOf } from './events';

const CHECK_ACTION_PERIOD = 10;

const common = {
  name: 'secrecy',
  claim: 'nothing that a viewer is given depends on the cards hidden from them, or on the seed',
} as const;

function compare<World>(
  viewer: Viewer,
  worlds: readonly [World, World],
  what: string,
  ask: (world: World) => unknown,
): void {
  const subject = `with other secrets kept from ${nameOf(viewer)}, their ${what}`;
  demandSameBytes(ask(worlds[0]), ask(worlds[1]), subject);
}

/** Any viewer, but half of the time one who is acting, as they have more to be told. */
function pickViewer(scene: Scene, random: Random): Viewer {
  const active = scene.game.activePlayers(scene.state);
  return random.pick(active.length > 0 && random.below(2) === 0 ? active : viewersOf(scene));
}

const inViews: Law = {
  ...common,
  period: 4,
  check(scene, { random }) {
    const { game, state } = scene;
    for (const viewer of new Set([pickViewer(scene, random), random.pick(viewersOf(scene))])) {
      const states = [state, twinState(scene, viewer, random)] as const;
      compare(viewer, states, 'views', (world) => game.view(world, viewer));
      if (viewer === 'spectator') continue;
      compare(viewer, states, 'legal actions', (world) => game.legalActions(world, viewer));
    }
  },
};

function inErrors(nearMisses: NearMisses): Law {
  return {
    ...common,
    period: 12,
    check(scene, { random }) {
      const { game, state } = scene;
      const viewer = pickViewer(scene, random);
      if (viewer === 'spectator') return;
      const states = [state, twinState(scene, viewer, random)] as const;
      const views = [game.view(states[0], viewer), game.view(states[1], viewer)] as const;
      nearMisses(scene, viewer, random).forEach((input, index) => {
        compare(viewer, states, `answers from step to ${show(input)}`, (world) => {
          const outcome = game.step(world, input);
          return outcome.ok || outcome.error;
        });
        // It is given only the views, which are known to be alike, so a few inputs will do.
        if (index % CHECK_ACTION_PERIOD > 0) return;
        const what = `answers from checkAction to ${show(input)}`;
        compare(viewer, views, what, (view) => game.checkAction(view, input));
      });
    },
  };
}

const inSteps: Law = {
  ...common,
  period: 8,
  check(scene, { random }) {
    const { game } = scene;
    const viewer = random.pick(viewersOf(scene));
    const twin = twinScene(scene, viewer, random);
    if (!twin) return;
    const scenes = [scene, twin] as const;
    compare(viewer, scenes, 'events', ({ step }) => step && game.viewEvents(step.events, viewer));
    compare(viewer, scenes, 'views', ({ state }) => game.view(state, viewer));
    compare(viewer, scenes, 'frames', (world) => framesOf(world, viewer));
  },
};

/** One law in three parts, each with its own cost. */
export function secrecy(nearMisses: NearMisses): Law[] {
  return [inViews, inErrors(nearMisses), inSteps];
}
