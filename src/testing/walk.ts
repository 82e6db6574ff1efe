import { thaw } from '../base/json';
import type { BaseAction, CommonOptions } from '../definition/common';
import type { State } from '../game/game';
import type { Chooser } from './chooser';
import type { Failure } from './failure';
import {
  breach,
  type Law,
  type Probe,
  type Rule,
  type Scene,
  type Step,
  type Subject,
  seatsOf,
  show,
} from './law';
import { listedAccepted, tryStep } from './laws/legality';
import { progress } from './laws/progress';
import { isInvalidOptions } from './options';

const bots: Rule = { name: 'bots', claim: 'the bots that the check is given choose legal actions' };

function failureOf(law: Rule, thrown: unknown, scene: Scene): Failure {
  return { law, thrown, options: scene.options, actions: scene.actions, scene };
}

/** Checks one law in one scene. An error from the game counts against the law that met it. */
export function tryLaw(law: Law, scene: Scene, given: Probe): Failure | undefined {
  const probe = { ...given };
  try {
    law.check(scene, probe);
    return undefined;
  } catch (thrown) {
    return { ...failureOf(law, thrown, scene), viewer: probe.viewer };
  }
}

export type Inspector = (scene: Scene, legal: readonly BaseAction[]) => Failure | undefined;

function listingOnce({ game }: Subject, state: State): Scene['listed'] {
  const lists: BaseAction[][] = [];
  return (player) => {
    lists[player] ??= game.legalActions(state, player);
    return lists[player];
  };
}

/** Plays one game until it ends, the chooser stops, or something fails. */
export function walk(
  subject: Subject,
  options: CommonOptions,
  choose: Chooser,
  inspect: Inspector,
): Failure | undefined {
  const actions: BaseAction[] = [];
  let state: State;
  let step: Step | undefined;
  try {
    state = subject.game.setup(thaw(options));
  } catch (thrown) {
    if (isInvalidOptions(thrown)) throw thrown;
    return { law: progress, thrown, options, actions };
  }

  for (;;) {
    const listed = listingOnce(subject, state);
    const scene: Scene = { ...subject, options, actions, state, step, listed };
    let legal: BaseAction[];
    let action: BaseAction | undefined;
    try {
      legal = seatsOf(scene).flatMap((player) => listed(player));
    } catch (thrown) {
      return inspect(scene, []) ?? failureOf(progress, thrown, scene);
    }
    const failure = inspect(scene, legal);
    if (failure || legal.length === 0) return failure;
    try {
      action = choose(legal, scene);
    } catch (thrown) {
      return failureOf(bots, thrown, scene);
    }
    if (!action) return undefined;
    try {
      const sent = thaw(action);
      const outcome = tryStep(scene, sent);
      if (!outcome.ok) breach(`${show(action)} is listed, but step says ${show(outcome.error)}`);
      step = { previous: state, action, events: outcome.events, sent };
      state = outcome.state;
      actions.push(action);
    } catch (thrown) {
      return failureOf(listedAccepted, thrown, scene);
    }
  }
}
