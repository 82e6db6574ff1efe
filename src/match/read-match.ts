import * as z from 'zod/mini';
import { engineOf } from '../core/engine';
import { fail } from '../core/errors';
import { inconsistent } from '../core/faults';
import type { Game, GameTypes, State } from '../core/game';
import { orRefuse, refuseInput, validate } from '../core/input';
import { seedSchema } from '../core/random';
import { checkVersion, readState } from '../core/state';
import { seatSchema as count } from '../core/validators';
import { countTurns } from './history';
import { FORMAT, type Match } from './match';

export const headerSchema = z.object({ format: z.int(), game: z.string(), version: z.int() });

// The history is checked only where it is read, so that no call costs more in a long match.
const matchSchema = z.object({
  ...headerSchema.shape,
  options: z.object({ players: count, seed: seedSchema }),
  revision: count,
  moves: count,
  state: z.object({}),
  history: z.custom(Array.isArray, { params: { rule: 'must be a list' } }),
  rewound: count,
  waitingSince: z.array(z.nullable(count)),
  checkpoints: z.array(z.object({ moves: count })),
});

export function checkHeader(game: Game, header: z.infer<typeof headerSchema>, what: string): void {
  checkVersion(header.format, FORMAT, `${what}'s format`);
  if (header.game !== game.id) {
    const details = { expected: game.id, differs: 'game' } as const;
    fail('wrong-game', `This ${what} is of another game than '${game.id}'.`, details);
  }
  checkVersion(header.version, game.version, what);
}

export function checkOutline(match: Match): void {
  orRefuse('invalid-state', validate(matchSchema, match));
  if (countTurns(match.history) !== match.moves) {
    refuseInput('invalid-state', inconsistent('history', 'does not have an action for each move'));
  }
}

/** A match of this game that can be relied on, such as one parsed from the host's database. */
export function readMatch<T extends GameTypes>(game: Game<T>, match: Match<T>): Match<T> {
  const engine = engineOf(game);
  checkHeader(game, orRefuse('invalid-state', validate(headerSchema, match)), 'match');
  checkOutline(match);
  const stored = readState(engine, match.state);
  if (stored.position.moves !== match.moves) {
    refuseInput('invalid-state', inconsistent('state', 'is not the one after the last action'));
  }
  const state = stored as unknown as State<T>;
  return state === match.state ? match : { ...match, state };
}
