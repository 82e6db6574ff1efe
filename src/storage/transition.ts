// From one frozen state to the next, which immer makes.
import { current, freeze } from 'immer';
import { refuseRules } from '../base/fail';
import { frozenCopy } from '../base/frozen-copy';
import type { JsonObject } from '../base/json';
import { deriveKey, fullRandom, randomSeed } from '../base/keys';
import type { Card } from '../cards/cards';
import type { AnyAction, AnyPosition } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { Runner } from '../engine/runner';
import type { Setup } from '../validation/read-options';
import type { AnyHostEvent } from '../views/events';
import { emptyMemory, Knowledge, type Listeners } from '../views/knowledge';
import { sightOf } from '../views/sight';
import type { Picture } from '../views/view';
import { type Source, type StoredState, seal } from './state';

export interface Observer extends Pick<Listeners, 'sighted'> {
  /** `picture` gives the table as it is at that event, and may be called only then. */
  event?(event: AnyHostEvent, picture: () => Picture): void;
}

export type Transition = (observer?: Observer) => StoredState;

const CHANGING_FIELDS = ['moves', 'phase', 'turn', 'result'];

export function chanceOf(source: Source): Chance {
  return new Chance(source, (use, number) => fullRandom(source.key, `${use}/${number}`));
}

function sourceAfter({ key }: Source, { stack, shuffles, rolls }: Chance): Source {
  return { key, stack, shuffles, rolls };
}

function listenersFor(
  observer: Observer | undefined,
  knowledge: () => Knowledge,
  position: () => AnyPosition,
): Listeners | undefined {
  if (!observer) return undefined;
  const picture = (): Picture => ({
    position: position(),
    memory: knowledge().remembered(),
    sight: knowledge().sight,
  });
  return {
    sighted: observer.sighted,
    event: observer.event && ((event) => observer.event?.(event, picture)),
  };
}

/** Rules in JavaScript can push to a pile, and nobody would be told. */
function checkPiles({ engine, layout, state, lists }: Runner): void {
  const count = lists.reduce((sum, { length }) => sum + length, 0);
  const moved = layout.listsIn(state).some((list, id) => list !== lists[id]);
  if (moved || count !== engine.deck.cards.length) {
    refuseRules('rules', 'have changed a pile by hand: only the table moves cards');
  }
}

export function firstState(
  engine: Engine,
  { options, seed, stack }: Setup,
  observer?: Observer,
): StoredState {
  const source = {
    key: seed === undefined ? randomSeed() : deriveKey('deal', seed),
    ...fromTheStart(stack),
  };
  const runner = new Runner(engine, options, chanceOf(source));
  runner.prepare();
  const listeners = listenersFor(
    observer,
    () => knowledge,
    () => frozenCopy(runner.state),
  );
  const knowledge: Knowledge = new Knowledge(runner, emptyMemory(options.players), listeners);
  runner.watcher = knowledge;
  runner.start();
  checkPiles(runner);
  return seal(
    engine,
    sourceAfter(source, runner.chance),
    freeze(runner.state, true),
    knowledge.remembered(),
  );
}

/**
 * The state after `act` has run on it. The rules get a plain object with plain piles, in which only
 * the game's own lists and objects are drafts: code that has run on drafts stays slow in playouts.
 */
export function changeState(
  engine: Engine,
  state: StoredState,
  act: (runner: Runner) => void,
  observer?: Observer,
): StoredState {
  const before = state.position;
  const runner = new Runner(engine, before.options, chanceOf(state));
  const { layout } = runner;
  let knowledge!: Knowledge;

  const position = engine.immer.produce(before, (draft: JsonObject) => {
    runner.resume(before, (_, field) => draft[field]);
    const working = runner.state;
    const committed = { ...working };
    function commitField(field: string): void {
      const value = working[field];
      if (value === committed[field]) return;
      committed[field] = value;
      // JSON has no -0.
      draft[field] = value === 0 ? 0 : value;
    }
    function commit(): void {
      CHANGING_FIELDS.forEach(commitField);
      engine.fields.forEach(commitField);
      const { touched } = knowledge;
      const lists = layout
        .listsIn<Card>(before)
        .map((list, id) => (touched[id] ? runner.lists[id] : list));
      for (const group of layout.groups) {
        const next = touched.indexOf(true, group.first);
        if (next >= 0 && next < group.end) draft[group.kind.name] = layout.nest(group, lists);
      }
    }
    function pictured(): AnyPosition {
      commit();
      return freeze(current(draft), true) as AnyPosition;
    }

    const listeners = listenersFor(observer, () => knowledge, pictured);
    knowledge = new Knowledge(runner, state.memory, listeners, sightOf(engine, layout, before));
    runner.watcher = knowledge;
    act(runner);
    checkPiles(runner);
    commit();
  });

  const { shuffles, rolls } = runner.chance;
  const check = shuffles === state.shuffles && rolls === state.rolls ? state.check : undefined;
  // Inside a host's own `produce`, immer leaves the freezing to that.
  return seal(
    engine,
    sourceAfter(state, runner.chance),
    freeze(position, true),
    knowledge.remembered(),
    check,
  );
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
