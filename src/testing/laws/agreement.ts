// Every way of asking whether an action is legal gets the same answer.
import { attempt } from '../../base/errors';
import { thaw } from '../../base/json';
import type { Card } from '../../cards/cards';
import type { BaseAction } from '../../definition/common';
import { actionTypeOf } from '../../engine/engine';
import { factsOf, rangesIn } from '../../views/told';
import {
  breach,
  demandEqual,
  type Law,
  nameOf,
  positionOf,
  type Scene,
  seatsOf,
  show,
  some,
  storedOf,
  viewersOf,
} from '../law';
import { junkFrom, type NearMisses } from '../near-misses';

const INPUTS_TRIED = 4;

function compareMembers({ game, state }: Scene, viewer: number, inputs: readonly unknown[]): void {
  const own = game.view(state, viewer);
  for (const input of inputs) {
    // Once as a client has it, after a network, which takes far longer to read.
    const view = input === inputs[0] ? thaw(own) : own;
    const outcome = game.step(state, input);
    const refusal = outcome.ok ? undefined : { ok: false, error: outcome.error };
    demandEqual(
      outcome.ok ? { state: outcome.state } : refusal,
      attempt(() => ({ state: game.reduce(state, input as BaseAction) })),
      `on ${show(input)}, step and reduce`,
    );
    const verdict = game.checkAction(view, input);
    const malformed = refusal?.error.code === 'invalid-action';
    if (malformed || (input as BaseAction).player === viewer) {
      demandEqual(refusal ?? { ok: true }, verdict, `on ${show(input)}, step and checkAction`);
    } else if (verdict.ok || verdict.error.code !== 'wrong-player') {
      breach(`checkAction tells player ${viewer} ${show(verdict)} of ${show(input)}`);
    }
  }
}

export function agreement(nearMisses: NearMisses): Law {
  return {
    name: 'agreement',
    claim: 'reduce, step, checkAction and the view agree',
    period: 20,
    check(scene, { random }) {
      const { game, state, actions, step } = scene;
      const activePlayers = game.activePlayers(state);
      const common = { activePlayers, result: game.result(state), moves: actions.length };
      for (const viewer of viewersOf(scene)) {
        const view = game.view(state, viewer);
        const legalActions = viewer === 'spectator' ? [] : scene.listed(viewer);
        const expected = { ...view, ...common, viewer, legalActions };
        demandEqual(view, expected, `the view of ${nameOf(viewer)} and the other members`);
      }
      if (step) demandEqual(state, game.reduce(step.previous, step.action), 'step and reduce');

      const seats = seatsOf(scene);
      const player = random.pick(activePlayers) ?? 0;
      const inputs = nearMisses(scene, player, random);
      const junk = random.pick(junkFrom(inputs[0], seats.length));
      const others = some(inputs.slice(INPUTS_TRIED), INPUTS_TRIED, random);
      compareMembers(scene, player, [...inputs.slice(0, INPUTS_TRIED), ...others, junk]);
      const other = random.pick(seats);
      compareMembers(scene, other, [inputs[0], { ...inputs[0], player: other }]);
    },
  };
}

function demandLegal({ game, state }: Scene, player: number, action: BaseAction): void {
  const outcome = game.step(state, thaw(action));
  if (!outcome.ok) breach(`it gives ${show(action)}, and step says ${show(outcome.error)}`);
  if (action.player !== player) breach(`it gives player ${player} ${show(action)}`);
}

export const defaultAction: Law = {
  name: 'default-action',
  claim: 'defaultAction gives a legal action that is not optional',
  period: 4,
  check(scene) {
    const { game, engine, state } = scene;
    for (const player of game.activePlayers(state)) {
      const action = game.defaultAction(game.view(state, player));
      demandLegal(scene, player, action);
      if (actionTypeOf(engine, action.type).optional) breach(`it gives ${show(action)}`);
    }
  },
};

export const policy: Law = {
  name: 'policy',
  claim: 'hints.policy gives a legal action',
  period: 2,
  check(scene, { random }) {
    const { game, engine, state } = scene;
    if (!engine.hints?.policy) return;
    for (const player of game.activePlayers(state)) {
      const position = thaw(positionOf(state));
      const layout = engine.layoutFor(position.options);
      const facts = factsOf(layout, storedOf(state).told, player);
      const couldBe = (list: readonly Card[]): (readonly Card[] | null)[] => {
        const pile = layout.piles[layout.listsIn(position).indexOf(list as Card[])];
        if (!pile) breach('it gives couldBe a copy of a pile, and not the pile itself');
        return rangesIn(engine.deck, facts, pile, list.length);
      };
      const action = engine.hints.policy(position, player, random, couldBe);
      if (action) demandLegal(scene, player, action);
    }
  },
};
