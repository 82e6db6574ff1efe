import type { Engine } from '../../engine/engine';
import type { State } from '../../game/game';
import { positionFor } from '../../storage/state';
import { breach, type Law, positionOf, type Scene, storedOf } from '../law';
import type { Invariant } from '../settings';

function lawOf(name: string, holds: (scene: Scene) => boolean): Law {
  return {
    name: 'invariant',
    claim: name,
    period: 1,
    check(scene) {
      if (!holds(scene)) breach(`'${name}' does not hold`);
    },
  };
}

/** Anything else, such as a promise or a count, would pass without having been judged. */
function passes(verdict: unknown): boolean {
  if (verdict === undefined || typeof verdict === 'boolean') return verdict !== false;
  return breach('an invariant must return true, false or nothing');
}

/** The definition's invariants, then the caller's. */
export function invariantLaws(
  engine: Engine,
  invariants: Readonly<Record<string, Invariant>>,
): Law[] {
  return [
    ...Object.entries(engine.invariants ?? {}).map(([name, holds]) =>
      lawOf(name, ({ state }) => holds(positionOf(state))),
    ),
    ...Object.entries(invariants).map(([name, holds]) =>
      lawOf(name, ({ state, step }) => {
        if (!step) return true;
        const [now, previous] = [state, step.previous].map(
          (it) => positionFor(storedOf(it)) as unknown as State,
        );
        return passes(holds(now, { ...step, previous }));
      }),
    ),
  ];
}
