// Going back to a match's earlier states. Each is held to the outcome that it had when played.
import * as z from 'zod/mini';
import { attempt } from '../base/errors';
import { refuseInput } from '../base/fail';
import { readArguments } from '../base/input';
import { integerFrom } from '../base/ranges';
import type { AnyAction } from '../definition/erased';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes, State } from '../game/game';
import { tryOn } from '../storage/inspect';
import { readState } from '../storage/read-state';
import { firstState, type Transition } from '../storage/transition';
import { orThrow } from '../validation/read-action';
import type { Setup } from '../validation/read-options';
import { outcomeAt, outcomeOf, rulesChanged, storedOf } from './checks';
import { turnAt } from './history';
import type { Match } from './match';
import { readMatch } from './read-match';

export function readMoves(match: Match, moves: unknown): number {
  return readArguments(z.object({ moves: integerFrom(0, match.moves) }), { moves }).moves + 0;
}

/** The state that `play` gives, which must be the one that the match had after that many actions. */
export function asPlayed(game: Game, match: Match, moves: number, play: () => unknown): State {
  const engine = engineOf(game);
  const played = attempt(() => ({ state: play() as State }));
  const { checks } = match;
  if (
    'state' in played &&
    outcomeOf(engine, checks.fields, played.state) === outcomeAt(checks, moves)
  ) {
    return played.state;
  }
  const action = moves > 0 ? moves - 1 : undefined;
  const field = moves > 0 ? `history[${action}]` : 'the opening deal';
  return refuseInput('invalid-state', rulesChanged(engine, match, field, action));
}

export function opening(game: Game, { options, seed, stack }: Match): Transition {
  return (observer) => firstState(engineOf(game), { options, seed, stack } as Setup, observer);
}

/** The action with this index as the rules take it, from the state before it. */
export function actionAt(game: Game, { history }: Match, state: State, index: number): AnyAction {
  return orThrow(tryOn(engineOf(game), storedOf(state), turnAt(history, index).action));
}

/** The state after the action with this index, from the state before it. */
export function playTurn(game: Game, match: Match, state: State, index: number): State {
  return asPlayed(game, match, index + 1, () =>
    game.reduce(state, turnAt(match.history, index).action),
  );
}

/** The state after `moves` actions and no concession, from the nearest state that the match keeps. */
export function stateAfter(game: Game, match: Match, moves: number): State {
  if (moves === match.moves && match.conceded === null) return match.state;
  const start = match.checkpoints.filter((checkpoint) => checkpoint.moves <= moves).at(-1);
  let state = start
    ? (readState(engineOf(game), start.state) as unknown as State)
    : asPlayed(game, match, 0, opening(game, match));
  for (let index = start?.moves ?? 0; index < moves; index++)
    state = playTurn(game, match, state, index);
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
