// Unless the rules say otherwise, a concession is won by all who are not known to be partners of the
// player who gave up. This looks for partners that the library does not know of.
import type { AnyOptions } from '../../definition/erased';
import { partnersOf } from '../../engine/ending';
import type { Engine } from '../../engine/engine';
import { randomResults } from '../../engine/random-results';
import { inspect } from '../../storage/inspect';
import { breach, type Law, positionOf, type Scene, seatsOf, storedOf } from '../law';

type Pair = readonly [number, number];

const TRIAL = { games: 200, moves: 50_000 };
/** Two rivals may tie, but do not both win and both lose this often without ever parting. */
const LEAST_SHARED = 10;

const ADVICE = 'Give the game a rules.conceded that returns the winners.';

/** Of these pairs, one that shares every win and every loss in random play. */
function inseparable(engine: Engine, options: AnyOptions, given: Pair[]): Pair | undefined {
  const results: (readonly number[])[] = [];
  let pairs = given;
  for (const { winners } of randomResults(engine, options, TRIAL)) {
    results.push(winners);
    pairs = pairs.filter(([a, b]) => winners.includes(a) === winners.includes(b));
    if (pairs.length === 0) break;
  }
  return pairs.find(([seat]) => {
    const wins = results.filter((winners) => winners.includes(seat)).length;
    return Math.min(wins, results.length - wins) >= LEAST_SHARED;
  });
}

/** Whether the rules leave it to the library to say who wins if somebody concedes now. */
function leavesWinnersOpen(scene: Scene): boolean {
  const { engine, state } = scene;
  return inspect(engine, storedOf(state), (position) =>
    seatsOf(scene).every((seat) => !engine.rules.conceded?.(position, seat)?.winners),
  );
}

export function concession(): Law {
  /** The options, and the winners under them, that a trial has shown to be rivals. */
  const cleared = new Set<string>();
  return {
    name: 'concession',
    claim: 'nobody wins because their partner concedes',
    period: 1,
    check(scene) {
      const { engine, step } = scene;
      const { options, result } = positionOf(scene.state);
      if (!result || !step || !leavesWinnersOpen({ ...scene, state: step.previous })) return;
      if (engine.actionTypes.some(({ tricks }) => tricks && !tricks.lastingTeams(options))) {
        breach(
          "trickPlay's teamOf depends on more than the options, so the library cannot tell " +
            `whether partners share the result of the whole game.\n${ADVICE}`,
        );
      }

      const { winners } = result;
      const key = JSON.stringify([options, winners]);
      if (cleared.has(key)) return;
      const pairs = winners.flatMap((a) => {
        const known = partnersOf(engine, options, a);
        return winners.filter((b) => b > a && !known.includes(b)).map((b): Pair => [a, b]);
      });
      const pair = pairs.length > 0 && inseparable(engine, options, pairs);
      if (pair) {
        breach(
          `players ${pair.join(' and ')} always win or lose together, but if one conceded, the ` +
            `other would win.\n${ADVICE}`,
        );
      }
      cleared.add(key);
    },
  };
}
