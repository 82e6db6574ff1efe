// `legalActions` lists exactly what `step` accepts.
import type { BaseAction, Game } from '../../core/game';
import { isEqual } from '../../core/json';
import { legalActions, readAction } from '../../core/legality';
import { Breach, breach, type Law, positionOf, type Scene, seatsOf, show } from '../law';
import { junkFrom, type NearMisses } from '../near-misses';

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
    const { game, state } = scene;
    const active = game.activePlayers(state);
    // Simultaneous players run the same rules, so one of them stands for all.
    const chosen = random.pick(active);
    for (const player of seatsOf(scene)) {
      if (player !== chosen && active.includes(player)) continue;
      const listed = new Set<string>();
      for (const action of game.legalActions(state, player)) {
        const text = JSON.stringify(action);
        if (listed.has(text)) breach(`${text} is listed twice`);
        if (action.player !== player) breach(`${text} is listed for player ${player}`);
        listed.add(text);
        const outcome = tryStep(scene, action);
        if (!outcome.ok) breach(`${text} is listed, but step says ${show(outcome.error)}`);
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
      const canonical = (input: unknown): BaseAction | undefined => {
        const reading = readAction(engine, input, seats.length);
        return reading.error ? undefined : reading.action;
      };

      function demandRefusal(input: unknown, listed: readonly BaseAction[]): void {
        if (listed.some((action) => isEqual(action, input))) return;
        const outcome = tryStep(scene, input);
        if (outcome.ok) {
          const meant = canonical(input);
          if (meant && listed.some((action) => isEqual(action, meant))) return;
          if (meant && listed.some((action) => isEqual(canonical(action), meant))) return;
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
        const listed = game.legalActions(state, player);
        const declared = legalActions(engine, position, player);
        const inputs = nearMisses(scene, player, random);
        if (!isEqual(listed, declared)) inputs.push(...declared);
        for (const input of inputs) demandRefusal(input, listed);
        if (!active.includes(player)) continue;
        for (const junk of junkFrom(inputs[0], seats.length)) demandRefusal(junk, []);
      }
    },
  };
}
