import { expect, test } from 'vitest';
import { gamesIn } from '../games-in';
import { auction, auctionLook, poker, rummy } from './games';

test('a look goes with the game that it names, or else with every game of its file', () => {
  const look = { tagline: 'For all' };
  expect(gamesIn({ poker, default: poker, other: 3, auctionLook, look })).toEqual([
    { game: poker, look },
    { game: auction, look: auctionLook },
  ]);
  expect(gamesIn({ poker, look: auctionLook })[0].look).toEqual({});
});

test.each([
  [{ pile: {} }, /look has 'pile', which is not one of: .*piles/],
  [
    { piles: { discard: {} } },
    /look.piles has 'discard', which is not one of: hands, stock, discards/,
  ],
  [{ piles: { melds: { shape: 'heap' } } }, /look.piles.melds.shape has 'heap'/],
  [{ piles: { melds: { across: 0 } } }, /look.piles.melds.across must be an integer from 1/],
  [{ piles: { melds: { actions: ['lay'] } } }, /look.piles.melds.actions has 'lay'/],
  [{ piles: { melds: { fields: ['onto'] } } }, /look.piles.melds.fields has 'onto'/],
  [{ layout: ['stock'] }, /look.layout\[0\] must be a list/],
  [{ layout: [['hands']] }, /look.layout\[0\] has 'hands'/],
  [{ fields: { points: 'seat' } }, /look.fields has 'points'/],
  [{ emblem: ['2C'] }, /look.emblem has '2C'/],
])('a slip in a look is named: %j', (look, message) => {
  expect(() => gamesIn({ rummy, look })).toThrow(message);
});
