// Twins in which a die fell otherwise, out of the viewer's sight. A throw is hidden if it changes a
// secret that they do not see, and nothing else that the table does. Any other is made in the open.
import { isEqual } from '../base/json';
import { type Random, Stream } from '../base/random';
import type { Viewer } from '../base/seats';
import type { AnyTable } from '../definition/erased';
import type { Engine } from '../engine/engine';
import type { HostEvent, State } from '../game/game';
import { seal } from '../storage/state';
import { type Scene, some } from './law';
import { type Trace, tryTrace } from './trace';
import { looksAlike } from './twins';

const THROWS_TRIED = 4;
const WORDS = 2 ** 32;

export interface Throw {
  readonly state: State;
  readonly events: readonly HostEvent[];
}

/** The engine, with each number that its rules draw from `table.random` passed through `alter`. */
function withAlteredDice(engine: Engine, alter: (drawn: number) => number): Engine {
  const load = (table: AnyTable): AnyTable => ({
    ...table,
    random: new Stream(() => alter(table.random.below(WORDS))),
  });
  return {
    ...engine,
    rules: { ...engine.rules, start: (state, table) => engine.rules.start(state, load(table)) },
    actionTypes: engine.actionTypes.map((type) => ({
      ...type,
      apply: (state, action, table) => type.apply(state, action, load(table)),
    })),
  };
}

/** The scene's last act by the definition, paired with the same after one hidden throw has changed. */
export function twinDice(scene: Scene, viewer: Viewer, random: Random): [Throw, Throw][] {
  const { engine } = scene;
  function play(changed?: number): { trace: Trace | undefined; throws: number } {
    let throws = 0;
    const dice = withAlteredDice(engine, (drawn) =>
      throws++ === changed ? random.below(WORDS) : drawn,
    );
    return { trace: tryTrace(dice, scene, viewer), throws };
  }
  const throwOf = ({ end, events }: Trace): Throw => ({
    state: seal(engine, end, end.position, end) as unknown as State,
    events,
  });

  const { trace: real, throws } = play();
  if (!real || real.unseenSecrets.length === 0) return [];
  return some([...new Array(throws).keys()], THROWS_TRIED, random).flatMap((changed) => {
    const { trace: twin, throws: thrown } = play(changed);
    const hidden =
      twin &&
      thrown === throws &&
      isEqual(real.motions, twin.motions) &&
      !isEqual(real.unseenSecrets, twin.unseenSecrets) &&
      looksAlike(engine, real, twin, viewer, random);
    return hidden ? [[throwOf(real), throwOf(twin)] satisfies [Throw, Throw]] : [];
  });
}
