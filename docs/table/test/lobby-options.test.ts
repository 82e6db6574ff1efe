import { defineGame, type Game, integerFrom, seatSchema } from 'tapete';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { cheat } from '../../examples/games/cheat';
import { hearts } from '../../examples/games/hearts';
import { klondike } from '../../examples/games/klondike';
import { settle } from '../web/lobby/options';

/** Cheat, with other seats and options. */
function house(schema: object, rules: object = {}): Game {
  const { definition } = cheat;
  return defineGame({
    schema: { ...definition.schema, ...schema },
    rules: { ...definition.rules, ...rules },
  });
}

const namesIn = (game: Game, chosen = {}) => settle(game, chosen).fields.map(({ name }) => name);

test.each([
  [1, klondike],
  [2, house({ players: { min: 2, max: 2 } })],
  [3, house({ players: { min: 2, max: 3 } })],
  [4, hearts],
  [5, house({ players: { min: 5, max: 8 } })],
])('a form opens with %i players, the nearest to four that the game seats', (players, game) => {
  expect(settle(game, {})).toMatchObject({
    options: { players },
    seats: players,
    error: undefined,
  });
});

test('it passes over a number of players that the rules refuse', () => {
  const settleOptions = ({ players }: { players: number }) =>
    players % 3 ? { field: 'players', problem: 'invalid', rule: 'must be 3 or 6' } : undefined;
  const game = house({}, { settleOptions });
  expect(settle(game, {}).options.players).toBe(3);
  expect(settle(game, { players: 4 }).error?.code).toBe('invalid-options');
});

test('the number of players is asked only where there is a choice', () => {
  expect(namesIn(klondike)).not.toContain('players');
  expect(namesIn(cheat)).toContain('players');
});

test('a required option starts at a value that works, and an optional one is offered unset', () => {
  const options = {
    mode: z.enum(['short', 'long']),
    stake: integerFrom(5, 50),
    banker: seatSchema,
    motto: z.optional(z.string()),
  };
  const form = settle(house({ options }), {});
  expect(form.error).toBeUndefined();
  expect(form.options).toEqual({ players: 4, mode: 'short', stake: 5, banker: 0 });
  expect(form.fields.at(-1)).toMatchObject({ name: 'motto', fallback: undefined });
});

test('an option that no longer applies is neither shown nor sent', () => {
  const chosen = { tricksToWin: 2, variant: 3 };
  expect(namesIn(trumps, chosen)).not.toContain('tricksToWin');
  expect(settle(trumps, chosen).options).toEqual({ players: 4, variant: 3 });
});

test('a fraction is told from a number that is out of range', () => {
  expect(settle(whist22, { players: 2.5 }).fractional).toBe('players');
  expect(settle(whist22, { startingPoints: 1.5 }).fractional).toBe('startingPoints');
  expect(settle(whist22, { players: 9 })).toMatchObject({ fractional: undefined, error: {} });
});

test('a setup that crashes is reported', () => {
  const start = () => expect.unreachable('A bug in the rules.');
  expect(settle(house({}, { start }), {}).error?.message).toContain('A bug in the rules.');
});
