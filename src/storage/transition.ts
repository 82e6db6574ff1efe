// From one frozen state to the next, which immer makes.
import { freeze } from 'immer';
import { frozenCopy } from '../base/frozen-copy';
import { deriveKey, fullRandom, randomSeed } from '../base/keys';
import { entryOf } from '../cards/layout';
import type { AnyAction, AnyPosition } from '../definition/erased';
import { Chance, fromTheStart } from '../engine/chance';
import type { Engine } from '../engine/engine';
import { Runner } from '../engine/runner';
import { sightOf } from '../engine/sight';
import type { Setup } from '../validation/read-options';
import type { AnyHostEvent } from '../views/events';
import { emptyMemory, Knowledge, type Listeners } from '../views/knowledge';
import type { Picture } from '../views/view';
import { produceNext, refuseByHand } from './produce';
import { type Source, type StoredState, seal } from './state';

export interface Observer extends Pick<Listeners, 'sighted'> {
  /** `picture` gives the table as it is at that event, and may be called only then. */
  event?(event: AnyHostEvent, picture: () => Picture): void;
}

export type Transition = (observer?: Observer) => StoredState;

export function chanceOf(source: Source): Chance {
  return new Chance(source, (use, number) => fullRandom(source.key, `${use}/${number}`));
}

function sourceAfter({ key }: Source, { stack, shuffles, rolls }: Chance): Source {
  return { key, stack, shuffles, rolls };
}

function listenersFor(
  observer: Observer,
  knowledge: () => Knowledge,
  position: () => AnyPosition,
): Listeners {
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
  let count = 0;
  for (const { length } of lists) count += length;
  // Of the game's own piles only the first of each name is checked, to keep `reduce` quick.
  const replaced =
    state.hands.some((hand, seat) => hand !== lists[seat]) ||
    layout.groups.some(
      ({ first, end }) => first < end && lists[first] !== entryOf(state, layout.piles[first]),
    );
  if (replaced || count !== engine.deck.cards.length) refuseByHand();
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
  const listeners =
    observer &&
    listenersFor(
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
    // A spread copy, as the working position is, would be slow to freeze and to read.
    freeze(Object.assign({}, runner.state), true),
    knowledge.remembered(),
  );
}

/** The state after `act` has run on it. */
export function changeState(
  engine: Engine,
  state: StoredState,
  act: (runner: Runner) => void,
  observer?: Observer,
): StoredState {
  const before = state.position;
  const runner = new Runner(engine, before.options, chanceOf(state));
  let knowledge!: Knowledge;

  const position = produceNext(runner, before, (picture) => {
    const listeners =
      observer &&
      listenersFor(
        observer,
        () => knowledge,
        () => picture(knowledge.touched),
      );
    knowledge = new Knowledge(
      runner,
      state.memory,
      listeners,
      sightOf(engine, runner.layout, before),
    );
    runner.watcher = knowledge;
    act(runner);
    checkPiles(runner);
    return knowledge.touched;
  });

  const { shuffles, rolls } = runner.chance;
  const check = shuffles === state.shuffles && rolls === state.rolls ? state.check : undefined;
  return seal(engine, sourceAfter(state, runner.chance), position, knowledge.remembered(), check);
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
