import type { Engine } from '../../core/engine';
import { breach, type Law, positionOf, type Scene } from '../law';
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

/** The definition's invariants, then the caller's. */
export function invariantLaws(
  { rules }: Engine,
  invariants: Readonly<Record<string, Invariant>>,
): Law[] {
  return [
    ...Object.entries(rules.invariants ?? {}).map(([name, holds]) =>
      lawOf(name, ({ state }) => holds(positionOf(state))),
    ),
    ...Object.entries(invariants).map(([name, holds]) =>
      lawOf(name, ({ state, step }) => !step || holds(state, step) !== false),
    ),
  ];
}
