// Finds the actions that settle the game on the spot, whatever the hints and the level.
import { type Candidate, rateEnding } from './candidate';
import type { Playouts } from './playouts';

const WORLDS = 64;
/** Several actions that all look sure are told apart in more worlds, within this many probes. */
const CLOSE_CALL = { worlds: 512, probes: 8_192 };
/** In a hurry, losses are confirmed only within this many probes, and wins only in `WORLDS`. */
const HURRIED_PROBES = 1_000;

/**
 * Sets the `sureEnding` of each candidate that wins at once in every world, or that in every world
 * loses before the viewer's next turn. Returns those with the best. The first world clears most.
 */
export function findSureEndings(
  candidates: readonly Candidate[],
  playouts: Playouts,
  isHurried: boolean,
): Candidate[] {
  let suspects = candidates;
  for (let worlds = 1; suspects.length > 0; worlds++) {
    const world = playouts.anyWorld();
    for (const suspect of suspects) {
      playouts.probe(world, suspect.action);
      const rating = rateEnding(playouts);
      const soFar = suspect.sureEnding;
      const settles = rating < 0 || playouts.length === 1;
      const holds = settles && (worlds === 1 || rating * soFar > 0);
      suspect.sureEnding = holds ? soFar + (rating - soFar) / worlds : 0;
    }
    suspects = suspects.filter(({ sureEnding }) => sureEnding !== 0);
    const wins = suspects.filter(({ sureEnding }) => sureEnding > 0);
    const isOverdue = isHurried && worlds * suspects.length > HURRIED_PROBES;
    if (isOverdue) suspects = worlds < WORLDS ? wins : [];
    if (worlds < WORLDS) continue;
    const close = suspects.length === candidates.length || wins.length > 1;
    if (!close || worlds === CLOSE_CALL.worlds || worlds * suspects.length > CLOSE_CALL.probes) {
      break;
    }
  }
  const best = candidates.reduce((most, { sureEnding }) => Math.max(most, sureEnding), -Infinity);
  return candidates.filter(({ sureEnding }) => sureEnding === best);
}
