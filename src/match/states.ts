// Going back to a match's earlier states. Each is held to the digest that it had when played.
import * as z from 'zod/mini';
import { attempt, type Fault, RuleError } from '../base/errors';
import { refuseInput } from '../base/fail';
import { readArguments } from '../base/input';
import { isOwn } from '../base/own';
import { integerFrom } from '../base/ranges';
import type { AnyAction } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes, State } from '../game/game';
import { tryOn } from '../storage/inspect';
import { parseCopy } from '../storage/read-state';
import { firstState, type Transition } from '../storage/transition';
import { orThrow } from '../validation/read-action';
import type { Setup } from '../validation/read-options';
import { digestAt, digestOf, LOST_DIGEST, rulesChanged, storedOf } from './checks';
import { entryAt } from './history';
import type { Checkpoint, Match } from './match';
import { readMatch } from './read-match';

export function readMoves(match: Match, moves: unknown): number {
  return readArguments(z.object({ moves: integerFrom(0, match.moves) }), { moves }).moves + 0;
}

function refuseLookingBack(engine: Engine, match: Match, moves: number): never {
  const action = moves > 0 ? moves - 1 : undefined;
  const field = moves > 0 ? `history[${action}]` : 'the opening deal';
  const fault = rulesChanged(engine, match, field, action);
  const lost = digestAt(match.checks, moves) === LOST_DIGEST;
  const rule = lost ? 'was played under earlier rules, and cannot be played again' : fault.rule;
  refuseInput('invalid-state', { ...fault, rule });
}

/** What `work` gives, or `undefined` if today's rules cannot go back as far as it needs. */
export function ifReplayable<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError && (error.details as Fault).problem === 'rules-changed') return;
    throw error;
  }
}

/** The state that `play` gives, which must be the one that the match had after that many actions. */
export function asPlayed(game: Game, match: Match, moves: number, play: () => unknown): State {
  const engine = engineOf(game);
  const { checks } = match;
  try {
    const state = play() as State;
    if (digestOf(engine, checks.fields, state) === digestAt(checks, moves)) return state;
  } catch {
    // The rules once ran here, so if they refuse or crash now, they have changed.
  }
  return refuseLookingBack(engine, match, moves);
}

/** A checkpoint's state. Its checksum shows that it is whole, so only new rules can refuse it. */
function stateOf(engine: Engine, match: Match, { moves, state }: Checkpoint): State {
  if (isOwn(state, engine)) return state;
  const read = attempt(() => parseCopy(engine, state, { writtenByLibrary: true }));
  return 'error' in read ? refuseLookingBack(engine, match, moves) : (read as unknown as State);
}

export function opening(game: Game, { options, seed, stack }: Match): Transition {
  return (observer) => firstState(engineOf(game), { options, seed, stack } as Setup, observer);
}

/** The action with this index as the rules take it, from the state before it. */
export function actionAt(game: Game, { history }: Match, state: State, index: number): AnyAction {
  return orThrow(tryOn(engineOf(game), storedOf(state), entryAt(history, index).action));
}

/** The state after the action with this index, from the state before it. */
export function playAgain(game: Game, match: Match, state: State, index: number): State {
  return asPlayed(game, match, index + 1, () =>
    game.reduce(state, entryAt(match.history, index).action),
  );
}

/** The state after `moves` actions and no concession, from the nearest state that the match keeps. */
export function stateAfter(game: Game, match: Match, moves: number): State {
  if (moves === match.moves && match.conceded === null) return match.state;
  const start = match.checkpoints.filter((checkpoint) => checkpoint.moves <= moves).at(-1);
  let state = start
    ? stateOf(engineOf(game), match, start)
    : asPlayed(game, match, 0, opening(game, match));
  for (let index = start?.moves ?? 0; index < moves; index++)
    state = playAgain(game, match, state, index);
  return state;
}

/** The state after `moves` actions, from 0 to `match.moves`. Throws `invalid-argument` otherwise. */
export function stateAt<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  moves: number,
): State<T> {
  const current = readMatch(game, match);
  const target = readMoves(current, moves);
  return (target === current.moves ? current.state : stateAfter(game, current, target)) as State<T>;
}
