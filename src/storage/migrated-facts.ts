// What an older version kept in fields of its own, told afresh by its migrations.
import { attempt } from '../base/errors';
import { refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { type JsonObject, NONE } from '../base/json';
import { quickRandom } from '../base/random';
import type { AnyPosition } from '../definition/erased';
import type { Migration } from '../definition/migrations';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { Runner } from '../engine/runner';
import { tell } from '../engine/telling';
import { Knowledge } from '../views/knowledge';
import type { Known } from '../views/memory';
import { migrate } from './migrate';

function factsOf(steps: readonly Migration[], stored: JsonObject) {
  return steps.flatMap((step, index) => {
    if (!step.told) return [];
    const before = migrate('invalid-state', steps.slice(0, index), 'state', stored);
    try {
      return step.told(before).map(({ place, fact }) => ({ place: { ...place }, fact }));
    } catch {
      const fault = inconsistent('', 'makes a migration of what was told throw');
      return refuseInput('invalid-state', fault);
    }
  });
}

/** `known`, with the facts that the steps tell of the `stored` position, which is now `position`. */
export function withMigratedFacts(
  engine: Engine,
  steps: readonly Migration[],
  stored: JsonObject,
  position: AnyPosition,
  known: Known,
): Known {
  const facts = factsOf(steps, stored);
  if (facts.length === 0) return known;
  const runner = new Runner(
    engine,
    position.options,
    new Chance(fromTheStart(NONE), () => quickRandom(0)),
  );
  runner.resume(position);
  const knowledge = new Knowledge(runner, known);
  runner.watcher = knowledge;
  for (const { place, fact } of facts) {
    const pile = runner.layout.pileAt(place);
    // A fact that is false of these cards is left out, so that the game still opens.
    if (pile) attempt(() => tell(runner, runner.lists[pile.id], fact, 'all'));
  }
  return knowledge.known();
}
