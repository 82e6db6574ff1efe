import * as z from 'zod/mini';
import { fail } from '../base/fail';
import { readArguments } from '../base/input';
import { integerFrom } from '../base/ranges';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { markConcession } from './advance';
import type { Match } from './match';
import { readMatch } from './read-match';

export function readPlayer({ options }: Match, player: unknown): number {
  const seat = integerFrom(0, options.players - 1);
  return readArguments(z.object({ player: seat }), { player }).player + 0;
}

/**
 * The match, ended at once with the reason `'conceded'`. All other players win, unless the game's
 * rules say who does. Throws `game-over` if it has ended, and `invalid-argument` for a bad seat.
 */
export function concede<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  player: number,
): Match<T> {
  const current = readMatch(game, match);
  const seat = readPlayer(current, player);
  if (game.result(current.state)) fail('game-over', {});
  return markConcession(engineOf(game), current, seat) as Match<T>;
}
