// From one frozen state to the next.
import { freeze } from 'immer';
import { deriveKey, randomSeed } from '../base/keys';
import type { AnyAction } from '../definition/erased';
import { fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { openingPosition } from '../engine/positions';
import type { Runner } from '../engine/runner';
import type { Setup } from '../validation/read-options';
import type { AnyHostEvent } from '../views/events';
import { emptyMemory, type Listeners } from '../views/knowledge';
import type { Picture } from '../views/view';
import { copyFor, lineageOf } from './lineage';
import { chanceOf, type Source, type StoredState, seal } from './state';
import type { WorkingCopy } from './working-copy';

export interface Observer extends Pick<Listeners, 'sighted'> {
  /** `picture` gives the table as it is at that event, and may be called only then. */
  event?(event: AnyHostEvent, picture: () => Picture): void;
}

export type Transition = (observer?: Observer) => StoredState;

function listenersFor(observer: Observer, copy: WorkingCopy): Listeners {
  const picture = (): Picture => copy.picture();
  return {
    sighted: observer.sighted,
    event: observer.event && ((event) => observer.event?.(event, picture)),
  };
}

/** The state after `act` has run on what `from` holds. */
export function changeState(
  engine: Engine,
  from: Source & Pick<StoredState, 'position' | 'memory'> & { readonly check?: number },
  act: (runner: Runner) => void,
  observer?: Observer,
): StoredState {
  const chance = chanceOf(from);
  const lineage = lineageOf(from);
  const copy = copyFor(engine, lineage, from);
  const listeners = observer && listenersFor(observer, copy);
  const { position, memory } = copy.change(from, act, chance, listeners);
  const { stack, shuffles, rolls } = chance;
  const check = shuffles === from.shuffles && rolls === from.rolls ? from.check : undefined;
  return seal(engine, { key: from.key, stack, shuffles, rolls }, position, memory, check, lineage);
}

export function firstState(
  engine: Engine,
  { options, seed, stack }: Setup,
  observer?: Observer,
): StoredState {
  const opening = {
    key: seed === undefined ? randomSeed() : deriveKey('deal', seed),
    ...fromTheStart(stack),
    position: freeze(openingPosition(engine, options), true),
    memory: emptyMemory(options.players),
  };
  return changeState(engine, opening, (runner) => runner.start(), observer);
}

/** The state after an action that has been judged legal. */
export function nextState(
  engine: Engine,
  state: StoredState,
  action: AnyAction,
  observer?: Observer,
): StoredState {
  return changeState(engine, state, (runner) => runner.perform(action), observer);
}
