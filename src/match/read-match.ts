import * as z from 'zod/mini';
import { engineOf } from '../core/engine';
import { fail } from '../core/errors';
import { inconsistent } from '../core/faults';
import type { Game, GameTypes, State } from '../core/game';
import { orRefuse, refuseInput, validate } from '../core/input';
import { isEqual } from '../core/json';
import { deriveKey, type Seed, seedSchema } from '../core/random';
import { countSchema } from '../core/ranges';
import { checkVersion, readState } from '../core/state';
import { countTurns } from './history';
import { type Checkpoint, FORMAT, type Match } from './match';

export const headerSchema = z.object({ format: z.int(), game: z.string(), version: z.int() });

/** A list whose items are not visited. */
export const anyList = z.custom<unknown[]>(Array.isArray, { params: { rule: 'must be a list' } });

// The history and the checkpoints are checked only where they are read.
const matchSchema = z.object({
  ...headerSchema.shape,
  options: z.object({ players: countSchema, seed: seedSchema }),
  revision: countSchema,
  moves: countSchema,
  state: z.object({}),
  history: anyList,
  rewound: countSchema,
  waitingSince: z.array(z.nullable(countSchema)),
  checkpoints: z.array(z.object({ moves: countSchema })),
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
  const state = stateOf(game, match, match);
  const { seed, stack, ...options } = match.options;
  if (!isEqual(options, readState(engine, state).position.options)) {
    refuseInput('invalid-state', inconsistent('options', 'are not those of the state'));
  }
  return state === match.state ? match : { ...match, state };
}

/** A state that the match keeps, checked to be this game's after that many moves. */
export function stateOf<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  { moves, state }: Checkpoint<T>,
): State<T> {
  const engine = engineOf(game);
  const stored = readState(engine, state);
  if (stored.position.moves !== moves) {
    refuseInput('invalid-state', inconsistent('state', `is not the one after ${moves} actions`));
  }
  // Only a state from storage can have been parted from its seed, and the test is slow.
  const parsed = (stored as unknown) !== state;
  if (parsed && stored.key !== deriveKey('deal', match.options.seed as Seed)) {
    refuseInput(
      'invalid-state',
      inconsistent('options.seed', 'is not the one that dealt the state'),
    );
  }
  return stored as unknown as State<T>;
}
