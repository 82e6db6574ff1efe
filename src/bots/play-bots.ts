import * as z from 'zod/mini';
import { RuleError } from '../base/errors';
import { readArguments } from '../base/input';
import { countSchema } from '../base/ranges';
import { engineOf } from '../game/engine-of';
import type { Game, GameTypes } from '../game/game';
import type { Match } from '../match/match';
import { readMatch } from '../match/read-match';
import { submit } from '../match/submit';
import { botsSchema, interjection, type Seating } from './seating';

/**
 * Lets the bots act, and gives the match once only people are awaited or it is over. `bots` is by
 * player, with a gap or `undefined` for a person. A bot's illegal choice throws its error.
 * `limit` stops it after that many actions, so that people have time for optional ones.
 */
export function playBots<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  bots: Seating<T>,
  settings: { readonly limit?: number | undefined } = {},
): Match<T> {
  const engine = engineOf(game);
  let current = readMatch(game, match);
  const seated = readArguments(z.object({ bots: botsSchema(current.options.players) }), {
    bots,
  }).bots;
  const { limit } = readArguments(z.strictObject({ limit: z.optional(countSchema) }), settings);
  for (let taken = 0; ; taken++) {
    const { state, revision } = current;
    if (game.result(state) || taken === limit) return current;
    const active = game.activePlayers(state);
    const offer = interjection(engine, seated, active, (seat) => game.view(state, seat));
    const player = offer?.player ?? active.find((seat) => seated[seat]);
    if (player === undefined) return current;
    const action = offer?.action ?? seated[player]?.choose(game.view(state, player));
    const outcome = submit(game, current, { player, revision, action });
    if (!outcome.ok) throw new RuleError(outcome.error);
    current = outcome.match;
  }
}
