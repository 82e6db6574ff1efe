// Finds the actions that settle the game on the spot, whatever the hints and the level.
import { type Candidate, tempoOf } from './candidate';
import type { Playouts } from './playouts';

const WORLDS = 64;
/** Several actions that all look sure are told apart in more worlds, within this many probes. */
const CLOSE_CALL = { worlds: 512, probes: 8_192 };

/**
 * Gives a `fate` to each candidate that wins at once in every world, or that in every world loses
 * before the viewer's next turn. Returns those with the best. Most are cleared by the first world.
 */
export function screen(candidates: readonly Candidate[], playouts: Playouts): Candidate[] {
  function withBestFate(): Candidate[] {
    const best = candidates.reduce((most, { fate }) => Math.max(most, fate), -Infinity);
    return candidates.filter(({ fate }) => fate === best);
  }

  let suspects = candidates;
  for (let worlds = 1; suspects.length > 0; worlds++) {
    const world = playouts.anyWorld();
    for (const suspect of suspects) {
      playouts.probe(world, suspect.action);
      const tempo = tempoOf(playouts);
      const settles = tempo < 0 || playouts.length === 1;
      const holds = settles && (worlds === 1 || tempo * suspect.fate > 0);
      suspect.fate = holds ? suspect.fate + (tempo - suspect.fate) / worlds : 0;
    }
    suspects = suspects.filter(({ fate }) => fate !== 0);
    if (worlds < WORLDS) continue;
    const close =
      suspects.length === candidates.length || suspects.filter(({ fate }) => fate > 0).length > 1;
    if (!close || worlds === CLOSE_CALL.worlds || worlds * suspects.length > CLOSE_CALL.probes) {
      break;
    }
  }
  return withBestFate();
}
