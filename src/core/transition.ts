// From one frozen state to the next. The rules run on a working copy, as they do in playouts.
import type { AnyAction, AnyPosition, Engine, Move } from './engine';
import type { JsonObject } from './json';
import { moveOf } from './legality';
import type { SetupOptions } from './options';
import { deriveKey, fullRandom, randomSeed } from './random';
import { Shuffler } from './shuffler';
import { type Deals, type StoredState, seal } from './state';
import { Croupier, type Listener } from './table';

export function shufflerOf({ key, stack, shuffles }: Deals): Shuffler {
  return new Shuffler(stack, shuffles, (shuffle) => fullRandom(key, shuffle));
}

/** Carries out a legal action on the table's working position. */
export function perform(table: Croupier, move: Move, action: AnyAction): void {
  move.apply(table.state, action, table);
  table.state.moves++;
}

/** A frozen picture of a working position that the rules have not finished with. */
export function capture(engine: Engine, working: AnyPosition, previous?: JsonObject): AnyPosition {
  return engine.layout.freeze(engine.layout.workingCopy(working), previous);
}

export function firstState(
  engine: Engine,
  { options, seed, stack }: SetupOptions,
  listener?: Listener,
): StoredState {
  const key = seed === undefined ? randomSeed() : deriveKey('deal', seed);
  const shuffler = shufflerOf({ key, stack, shuffles: 0 });
  const { state } = Croupier.open(engine, options, shuffler, listener);
  return seal(engine, { key, stack, shuffles: shuffler.count }, engine.layout.freeze(state));
}

/** The state after an action that has been judged legal. */
export function nextState(
  engine: Engine,
  state: StoredState,
  action: AnyAction,
  listener?: Listener,
): StoredState {
  const shuffler = shufflerOf(state);
  const working = engine.layout.workingCopy(state.position);
  perform(new Croupier(engine, working, shuffler, listener), moveOf(engine, action.type), action);
  const deals = { key: state.key, stack: state.stack, shuffles: shuffler.count };
  return seal(engine, deals, engine.layout.freeze(working, state.position));
}
