import type { BaseAction, CommonOptions, State } from '../core/game';
import { thaw } from '../core/json';
import type { Chooser } from './chooser';
import { breach, type Law, type Probe, type Scene, type Step, type Subject, show } from './law';
import type { Failure } from './law-error';
import { listedAccepted, tryStep } from './laws/legality';
import { progress } from './laws/progress';
import { isInvalidOptions } from './options';

function failureOf(law: Law, thrown: unknown, scene: Scene): Failure {
  return { law, thrown, options: scene.options, actions: scene.actions, scene };
}

/** Checks one law in one scene. An error from the game counts against the law that met it. */
export function tryLaw(law: Law, scene: Scene, probe: Probe): Failure | undefined {
  try {
    law.check(scene, probe);
    return undefined;
  } catch (thrown) {
    return failureOf(law, thrown, scene);
  }
}

export type Inspector = (scene: Scene, legal: readonly BaseAction[]) => Failure | undefined;

/** Plays one game until it ends, the chooser stops, or something fails. */
export function walk(
  { game, engine }: Subject,
  options: CommonOptions,
  choose: Chooser,
  inspect: Inspector,
): Failure | undefined {
  const actions: BaseAction[] = [];
  let state: State;
  let step: Step | undefined;
  try {
    state = game.setup(thaw(options));
  } catch (thrown) {
    if (isInvalidOptions(thrown)) throw thrown;
    return { law: progress, thrown, options, actions };
  }

  for (;;) {
    const scene: Scene = { game, engine, options, actions, state, step };
    let legal: BaseAction[];
    try {
      legal = game.activePlayers(state).flatMap((player) => game.legalActions(scene.state, player));
    } catch (thrown) {
      return inspect(scene, []) ?? failureOf(progress, thrown, scene);
    }
    const failure = inspect(scene, legal);
    const action = failure || legal.length === 0 ? undefined : choose(legal, actions.length);
    if (!action) return failure;
    try {
      const outcome = tryStep(scene, thaw(action));
      if (!outcome.ok) breach(`${show(action)} is listed, but step says ${show(outcome.error)}`);
      step = { previous: state, action, events: outcome.events };
      state = outcome.state;
      actions.push(action);
    } catch (thrown) {
      return failureOf(listedAccepted, thrown, scene);
    }
  }
}
