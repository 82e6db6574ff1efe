import * as z from 'zod/mini';
import { fail, refuseInput } from '../base/fail';
import { inconsistent } from '../base/faults';
import { readArguments } from '../base/input';
import { integerFrom } from '../base/ranges';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import { inspect } from '../storage/inspect';
import { markConcession } from './advance';
import { storedOf } from './checks';
import type { Match } from './match';
import { readMatch } from './read-match';

export function readPlayer({ options }: Match, player: unknown): number {
  const seat = integerFrom(0, options.players - 1);
  return readArguments(z.object({ player: seat }), { player }).player + 0;
}

/**
 * The match, ended at once with the reason `'conceded'`. The player's opponents who are still in
 * win, unless the game's rules say who does. Throws `game-over` if it has ended, and
 * `invalid-argument` for a bad seat or a player who is out.
 */
export function concede<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  player: number,
): Match<T> {
  const current = readMatch(game, match);
  const seat = readPlayer(current, player);
  if (game.result(current.state)) fail('game-over', {});
  const engine = engineOf(game);
  if (
    inspect(engine, storedOf(current.state), (position) => engine.rules.isOut?.(position, seat))
  ) {
    const rule = 'is out of the game, and so has nothing to concede';
    refuseInput('invalid-argument', inconsistent('player', rule));
  }
  return markConcession(engine, current, seat) as Match<T>;
}
