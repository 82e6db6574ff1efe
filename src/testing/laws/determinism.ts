// The members are pure functions of plain JSON.

import { isObject, thaw } from '../../base/json';
import type { State } from '../../game/game';
import { breach, demandEqual, demandSameBytes, type Law, viewerFor } from '../law';
import { tryStep } from './legality';

export const determinism: Law = {
  name: 'determinism',
  claim: 'the same options and actions give the same game',
  period: 8,
  check(scene, { random }) {
    const { game, options, state, step } = scene;
    if (step) {
      const again = game.step(step.previous, thaw(step.action));
      const first = { ok: true, state, events: step.events };
      demandEqual(first, again, 'two outcomes of the last action');
    } else demandSameBytes(state, game.setup(thaw(options)), 'two setups');

    const player = random.pick(game.activePlayers(state)) ?? 0;
    const twice = (what: string, call: () => unknown): void =>
      demandSameBytes(call(), call(), `two answers from ${what}`);
    twice('legalActions', () => game.legalActions(state, player));
    twice('view', () => game.view(state, player));
    const action = random.pick(scene.listed(player));
    if (action) twice('step', () => tryStep(scene, thaw(action)));
  },
};

function hasFrozenPart(value: unknown): boolean {
  return isObject(value) && (Object.isFrozen(value) || Object.values(value).some(hasFrozenPart));
}

function lend<Input>(member: string, input: Input, call: (copy: Input) => unknown): void {
  const copy = thaw(input);
  try {
    call(copy);
  } catch {
    // Other laws judge the answer. This one asks only what became of the input.
  }
  demandSameBytes(input, copy, `what ${member} was given and what it left`);
  if (hasFrozenPart(copy)) breach(`${member} froze what it was given`);
}

/** The part of `purity` that costs nothing, and so is checked for every action that is played. */
export const actionKept: Law = {
  name: 'purity',
  claim: 'inputs are never changed',
  period: 1,
  check({ step }) {
    if (step?.sent) demandSameBytes(step.action, step.sent, 'what step was given and what it left');
  },
};

export const purity: Law = {
  name: 'purity',
  claim: 'inputs are never changed',
  period: 60,
  check(scene, { random }) {
    const { game, options, state, step } = scene;
    const viewer = random.pick(game.activePlayers(state)) ?? 0;
    const view = game.view(state, viewer);
    const action = random.pick(scene.listed(viewer));
    lend('view', state, (copy) => game.view(copy, viewer));
    lend('legalActions', state, (copy) => game.legalActions(copy, viewer));
    lend('parseState', state, (copy) => game.parseState(copy));
    lend('sample', view, (copy) => game.sample(copy, 0));
    lend('defaultAction', view, (copy) => game.defaultAction(copy));
    lend('nextChoices', { view, partial: {} }, (copy) => game.nextChoices(copy.view, copy.partial));
    if (step) lend('viewEvents', step.events, (copy) => game.viewEvents(copy, viewer));
    else {
      lend('setup', options, (copy) => game.setup(copy));
      lend('setupFrames', options, (copy) => game.setupFrames(copy, viewer));
    }
    if (!action) return;
    lend('checkAction', { view, action }, (copy) => game.checkAction(copy.view, copy.action));
    lend('step', { state, action }, (copy) => game.step(copy.state, copy.action));
    lend('reduce', { state, action }, (copy) => game.reduce(copy.state, copy.action));
    lend('frames', { state, action }, (copy) => game.frames(copy.state, copy.action, viewer));
  },
};

export const restore: Law = {
  name: 'restore',
  claim: 'a state that was stored as JSON plays on as the original does',
  period: 16,
  check(scene, probe) {
    const { game, state, step } = scene;
    const restored = (from: State): State => game.parseState(JSON.parse(JSON.stringify(from)));
    const copy = restored(state);
    const viewer = viewerFor(scene, probe);
    demandEqual(state, copy, 'the state and its restored copy');
    demandEqual(game.view(state, viewer), game.view(copy, viewer), 'the views of the two');
    if (!step) return;
    const again = game.step(restored(step.previous), step.action);
    const first = { ok: true, state, events: step.events };
    demandEqual(first, again, 'the outcomes of the last action on the original and on a copy');
  },
};
