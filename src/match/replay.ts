import * as z from 'zod/mini';
import type { Game, GameTypes, State } from '../core/game';
import { readArguments } from '../core/input';
import { integerFrom } from '../core/ranges';
import { turnAt } from './history';
import type { Match } from './match';
import { readMatch, stateOf } from './read-match';

export function readMoves(match: Match, moves: unknown): number {
  return readArguments(z.object({ moves: integerFrom(0, match.moves) }), { moves }).moves + 0;
}

/** The state after `moves` actions, played on from the nearest state that the match keeps. */
export function replay<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  moves: number,
): State<T> {
  if (moves === match.moves) return match.state;
  const start = match.checkpoints.findLast((checkpoint) => checkpoint.moves <= moves);
  let state = start ? stateOf(game, match, start) : game.setup(match.options);
  for (let index = start?.moves ?? 0; index < moves; index++) {
    state = game.reduce(state, turnAt(match.history, index).action);
  }
  return state;
}

/** The state after `moves` actions, from 0 to `match.moves`. Throws `invalid-argument` otherwise. */
export function stateAt<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  moves: number,
): State<T> {
  const current = readMatch(game, match);
  return replay(game, current, readMoves(current, moves));
}
