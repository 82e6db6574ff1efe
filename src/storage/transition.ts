// From one frozen state to the next. The rules run on a fresh, plain position each time.
import { freeze } from 'immer';
import { type JsonObject, thaw } from '../base/json';
import { deriveKey, randomSeed } from '../base/keys';
import { type Copier, withLazyLists } from '../base/lazy-list';
import { noteOn } from '../base/own';
import type { AnyAction } from '../definition/erased';
import { fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { openingPosition } from '../engine/positions';
import { Runner } from '../engine/runner';
import type { Setup } from '../validation/read-options';
import type { AnyHostEvent } from '../views/events';
import { emptyMemory, Knowledge, type Listeners } from '../views/knowledge';
import type { Snapshot } from '../views/view';
import type { Cause } from './cause';
import { Commit } from './commit';
import { roomIn, valuesAdded } from './size';
import { chanceOf, type Source, type StoredState, seal } from './state';

/** A list that costs more than this many plain values to copy is copied lazily. */
const MAX_COPY_COST = 256;

export interface Observer extends Pick<Listeners, 'moved' | 'heard'> {
  /** `snapshot` gives the table as it is at that event, and may be called only then. */
  event?(event: AnyHostEvent, snapshot: () => Snapshot): void;
}

export type Transition = (observer?: Observer) => StoredState;

export type Origin = Source &
  Pick<StoredState, 'position' | 'memory' | 'told'> & { readonly check?: number };
type Act = (runner: Runner) => void;

/** Makes listeners for each run of one action. The observer hears nothing twice. */
function listenersFor(observer: Observer): (snapshot: () => Snapshot) => Listeners {
  const { event, moved, heard } = observer;
  let passedOn = 0;
  return (snapshot) => {
    let reports = 0;
    function isNews(): boolean {
      if (++reports <= passedOn) return false;
      passedOn = reports;
      return true;
    }
    return {
      event: event && ((happened) => isNews() && event(happened, snapshot)),
      moved: moved && ((watchedMoves, memory) => isNews() && moved(watchedMoves, memory)),
      heard: heard && ((telling) => isNews() && heard(telling)),
    };
  };
}

/**
 * An upper bound on the values that a state has gained outside its fields. Cards only move about,
 * and add none.
 */
function addedOutsideFields(state: StoredState, from: Origin): number {
  let added = valuesAdded(state.position.result, from.position.result);
  for (const key in state) {
    if (key === 'position') continue;
    added += valuesAdded(state[key as keyof StoredState], (from as unknown as JsonObject)[key]);
  }
  return added;
}

/** The state after `act` has run on what `from` holds. */
export function changeState(
  engine: Engine,
  from: Origin,
  cause: Cause,
  act: Act,
  observer?: Observer,
  maxCopyCost: number = MAX_COPY_COST,
): StoredState {
  const listen = observer && listenersFor(observer);

  function run(copy: Copier): StoredState {
    const chance = chanceOf(from);
    const runner = new Runner(engine, from.position.options, chance);
    runner.resume(from.position, copy);
    const commit = new Commit(runner, from.position, cause);
    const knowledge = new Knowledge(runner, from);
    knowledge.listeners = listen?.(() => ({
      position: commit.midway(),
      ...knowledge.known(),
      sight: knowledge.sight,
    }));
    runner.watcher = knowledge;
    act(runner);

    const { position, added } = commit.finish();
    const { stack, shuffles, rolls } = chance;
    const source = { key: from.key, stack, shuffles, rolls };
    const check = shuffles === from.shuffles && rolls === from.rolls ? from.check : undefined;
    return seal(engine, source, position, knowledge.known(), check, (state) => {
      const estimate = (noteOn(from) ?? -1) - added - addedOutsideFields(state, from);
      return roomIn(state, estimate, cause);
    });
  }

  return withLazyLists(maxCopyCost, run);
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
  return changeState(engine, opening, 'start', (runner) => runner.start(), observer);
}

/** The state after an action that has been judged legal. */
export function nextState(
  engine: Engine,
  state: StoredState,
  action: AnyAction,
  observer?: Observer,
  maxCopyCost?: number,
): StoredState {
  // The rules may keep the action in a field and change it there, and may be run again.
  const act: Act = (runner) => runner.perform(thaw(action));
  return changeState(engine, state, action, act, observer, maxCopyCost);
}
