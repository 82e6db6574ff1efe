// Whatever a viewer is given must be the same, byte for byte, in the real game and in a twin.
import type { Viewer } from '../../base/seats';
import type { Game } from '../../game/game';
import {
  type Act,
  demandSameBytes,
  type Law,
  nameOf,
  type Probe,
  type Scene,
  show,
  storedOf,
  viewerFor,
} from '../law';
import type { NearMisses } from '../near-misses';
import { twinChoices } from '../twin-choices';
import { twinDice } from '../twin-dice';
import { twinState, twinWorld } from '../twins';
import { framesOf } from './events';

const CHECK_ACTION_PERIOD = 10;

const common = {
  name: 'secrecy',
  claim: 'nothing that a viewer is given depends on what is hidden from them, or on the seed',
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
function pickViewer(scene: Scene, probe: Probe): Viewer {
  const active = scene.game.activePlayers(scene.state);
  return viewerFor(
    scene,
    probe,
    active.length > 0 && probe.random.below(2) === 0 ? active : undefined,
  );
}

const inViews: Law = {
  ...common,
  period: 3,
  check(scene, probe) {
    const { game, state } = scene;
    const viewer = pickViewer(scene, probe);
    const states = [state, twinState(scene, viewer, probe.random)] as const;
    compare(viewer, states, 'views', (world) => game.view(world, viewer));
    if (viewer === 'spectator') return;
    compare(viewer, states, 'legal actions', (world) => game.legalActions(world, viewer));
  },
};

function inErrors(nearMisses: NearMisses): Law {
  return {
    ...common,
    period: 12,
    check(scene, probe) {
      const { random } = probe;
      const { game, state } = scene;
      const viewer = pickViewer(scene, probe);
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

/** Rules that mean to tell are as likely as rules that leak, so the message says how to. */
const ADVICE =
  'If the rules mean to tell, reveal it by the table, or declare it with table.tell or an invariant.';

function compareActs(
  game: Game,
  viewer: Viewer,
  acts: readonly [Act, Act],
  difference: string,
): void {
  const subject = (what: string): string => `${difference} ${nameOf(viewer)}, their ${what}`;
  const each = (what: string, ask: (act: Act) => unknown): void =>
    demandSameBytes(ask(acts[0]), ask(acts[1]), subject(what), ADVICE);
  each('events', ({ step }) => step && game.viewEvents(step.events, viewer));
  each('views', ({ state }) => game.view(state, viewer));
  each('frames', (act) => framesOf(game, act, viewer));
}

/** A public field or event shows most against a spectator, who knows least. */
function pickOnlooker(scene: Scene, probe: Probe): Viewer {
  return viewerFor(scene, probe, probe.random.below(3) === 0 ? ['spectator'] : undefined);
}

const inActs: Law = {
  ...common,
  period: 6,
  check(scene, probe) {
    const { random } = probe;
    const viewer = pickOnlooker(scene, probe);
    const twin = twinWorld(scene, viewer, random);
    if (twin) compareActs(scene.game, viewer, [scene, twin], 'with other secrets kept from');
  },
};

const inChoices: Law = {
  ...common,
  period: 6,
  check(scene, probe) {
    const { random } = probe;
    const viewer = pickOnlooker(scene, probe);
    for (const twin of twinChoices(scene, viewer, random)) {
      const difference = `with ${show(twin.step?.action)} instead, which looks alike to`;
      compareActs(scene.game, viewer, [scene, twin], difference);
    }
  },
};

const inDice: Law = {
  ...common,
  period: 4,
  check(scene, probe) {
    const { random } = probe;
    const { game, engine, state, step } = scene;
    const rolled = storedOf(state).rolls > (step ? storedOf(step.previous).rolls : 0);
    if (!rolled || engine.secrets.length === 0) return;
    const viewer = pickOnlooker(scene, probe);
    for (const throws of twinDice(scene, viewer, random)) {
      compare(viewer, throws, 'events', ({ events }) => game.viewEvents(events, viewer));
      compare(viewer, throws, 'views', (it) => game.view(it.state, viewer));
    }
  },
};

/** One law in several parts, each with its own cost. */
export function secrecy(nearMisses: NearMisses): Law[] {
  return [inViews, inErrors(nearMisses), inActs, inChoices, inDice];
}
