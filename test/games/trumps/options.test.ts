import { createTrumps, trumps } from 'tapete/trumps';
import { expect, test } from 'vitest';
import { thrown } from '../../support/errors';
import { range } from '../../support/play';
import { deckOf } from '../../support/trumps';

const optionsOf = (options, game = trumps) =>
  game.view(game.setup({ seed: 1, ...options }), 0).options;

function fault(options, game = trumps) {
  const { code, details } = thrown(() => game.setup(options));
  expect(code).toBe('invalid-options');
  return details;
}

test('a view has the options of its variant only, with their defaults', () => {
  const common = { players: 2, firstPlayer: 0, nextLeader: 'clockwise' };
  expect(optionsOf({ players: 2 })).toStrictEqual({ ...common, variant: 1, tricksToWin: 3 });
  expect(optionsOf({ players: 2, variant: 2 })).toStrictEqual({
    ...common,
    variant: 2,
    tricksToWin: 3,
  });
  expect(optionsOf({ players: 2, variant: 3 })).toStrictEqual({ ...common, variant: 3, rounds: 5 });
});

test.each([
  [1, 4],
  [2, 10],
  [3, 6],
])('option variant: %i seats 2 to %i', (variant, max) => {
  expect(optionsOf({ variant, players: max }).players).toBe(max);
  expect(fault({ variant, players: max + 1 })).toMatchObject({ field: 'players', min: 2, max });
  expect(fault({ variant, players: 1 })).toMatchObject({ field: 'players', min: 2 });
});

test.each([
  [2, 13],
  [3, 6],
  [4, 4],
])('rule 6: in variant 1, %i players may play to %i tricks and no further', (players, max) => {
  expect(optionsOf({ players, tricksToWin: max }).tricksToWin).toBe(max);
  expect(fault({ players, tricksToWin: max + 1 })).toMatchObject({ field: 'tricksToWin', max });
  expect(optionsOf({ players, variant: 2, tricksToWin: 1000 }).tricksToWin).toBe(1000);
});

test('rule 6: the limit follows the size of the deck', () => {
  for (const size of range(22, 4)) {
    const game = createTrumps(deckOf(size));
    for (const players of [2, 3, 4]) {
      const max = range(20, 1).findLast((target) => players * (players * (target - 1) + 1) <= size);
      expect(optionsOf({ players, tricksToWin: max }, game).tricksToWin).toBe(max);
      expect(fault({ players, tricksToWin: max + 1 }, game).max).toBe(max);
    }
  }
});

test('the deck must have a card for each player, and four in variant 3', () => {
  const [seven, eleven] = [7, 11].map((size) => createTrumps(deckOf(size)));
  expect(optionsOf({ variant: 2, players: 7 }, seven).players).toBe(7);
  expect(fault({ variant: 2, players: 8 }, seven)).toMatchObject({ field: 'players', max: 7 });
  expect(fault({ variant: 3, players: 2 }, seven).field).toBe('variant');
  expect(fault({ variant: 3, players: 3 }, eleven)).toMatchObject({ field: 'players', max: 2 });
});

test.each([
  ['tricksToWin', { variant: 3, tricksToWin: 3 }],
  ['tricksToWin', { variant: 2, tricksToWin: 0 }],
  ['tricksToWin', { variant: 2, tricksToWin: 1001 }],
  ['rounds', { rounds: 5 }],
  ['rounds', { variant: 2, rounds: 5 }],
  ['rounds', { variant: 3, rounds: 0 }],
  ['rounds', { variant: 3, rounds: 101 }],
  ['variant', { variant: 4 }],
  ['variant', { variant: '1' }],
  ['nextLeader', { nextLeader: 'loser' }],
  ['firstPlayer', { firstPlayer: 2 }],
])('option %s is refused in %j', (field, options) => {
  expect(fault({ players: 2, ...options }).field).toBe(field);
});
