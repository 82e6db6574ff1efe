// `legalActions` lists exactly what `step` accepts.
import { isEqual, thaw } from '../../base/json';
import type { BaseAction } from '../../definition/common';
import { listActions } from '../../engine/legality';
import type { Game } from '../../game/game';
import { tryAction } from '../../validation/read-action';
import { Breach, breach, type Law, positionOf, type Scene, seatsOf, show, some } from '../law';
import { junkFrom, type NearMisses } from '../near-misses';

const ACTIONS_TRIED = 16;

/** `step`, whose every answer, however bad the input, must be a value. */
export function tryStep({ game, state }: Scene, input: unknown): ReturnType<Game['step']> {
  try {
    return game.step(state, input);
  } catch (cause) {
    throw new Breach(`step threw ${String(cause)} on ${show(input)}`, { cause });
  }
}

export const listedAccepted: Law = {
  name: 'listed-accepted',
  claim: 'every listed action is accepted, and is listed once, for its own player',
  period: 12,
  check(scene, { random }) {
    const { game, engine, state } = scene;
    const active = game.activePlayers(state);
    // Simultaneous players run the same rules, so one of them stands for all.
    const chosen = random.pick(active);
    for (const player of seatsOf(scene)) {
      if (player !== chosen && active.includes(player)) continue;
      const listed = scene.listed(player);
      const texts = new Set<string>();
      for (const action of listed) {
        const text = JSON.stringify(action);
        if (texts.has(text)) breach(`${text} is listed twice`);
        if (action.player !== player) breach(`${text} is listed for player ${player}`);
        texts.add(text);
      }
      // Judging is far cheaper than playing, so all are judged and only some are played.
      const doubtful = listed.filter(
        (action) => tryAction(engine, positionOf(state), action).error,
      );
      for (const action of [...doubtful, ...some(listed, ACTIONS_TRIED, random)]) {
        const outcome = tryStep(scene, thaw(action));
        if (!outcome.ok) breach(`${show(action)} is listed, but step says ${show(outcome.error)}`);
      }
    }
  },
};

export function unlistedRefused(nearMisses: NearMisses): Law {
  return {
    name: 'unlisted-refused',
    claim: 'every action that is not listed is refused, with a coded error',
    period: 6,
    check(scene, { random, noteError }) {
      const { game, engine, state } = scene;
      const position = positionOf(state);
      const seats = seatsOf(scene);

      function demandRefusal(input: unknown, listed: readonly BaseAction[], more = false): void {
        if (listed.some((action) => isEqual(action, input))) return;
        const outcome = tryStep(scene, input);
        if (outcome.ok) {
          // A subset may be sent in any order, and with `more` some legal actions are not listed.
          const verdict = tryAction(engine, position, input);
          const meant = verdict.error ? input : verdict.action;
          if ((more && !verdict.error) || listed.some((action) => isEqual(action, meant))) return;
          breach(`${show(input)} is not listed, but step accepts it`);
        }
        const { code, message, details } = outcome.error;
        if (typeof code !== 'string' || typeof message !== 'string' || !details) {
          breach(`${show(input)} gets ${show(outcome.error)}, not a code, a message and details`);
        }
        noteError?.(code);
      }

      const active = game.activePlayers(state);
      for (const player of new Set([random.pick(seats), random.pick(active) ?? 0])) {
        const listed = scene.listed(player);
        const { actions: declared, more } = listActions(engine, position, player);
        const inputs = nearMisses(scene, player, random);
        if (!isEqual(listed, declared)) inputs.push(...declared);
        for (const input of inputs) demandRefusal(input, listed, more);
        if (!active.includes(player)) continue;
        for (const junk of junkFrom(inputs[0], seats.length)) demandRefusal(junk, []);
      }
    },
  };
}
