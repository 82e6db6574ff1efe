import { heightOf, sum, trickWinner } from 'tapete';
import { expect, test } from 'vitest';

test.each([
  ['the highest of the suit led', ['9C', 'AD', 'TC', '2C'], undefined, 2],
  ['the lead, if nobody follows', ['2C', 'AD', 'AH'], null, 0],
  ['a trump over the suit led', ['KC', '2S', 'AC'], 'S', 1],
  ['the highest trump', ['AC', '3S', '9S', '4S'], 'S', 2],
  ['the first of two copies', ['9C', 'AC', 'AC'], 'S', 1],
])('a trick goes to %s', (_, trick, trump, winner) => {
  expect(trickWinner(trick, trump)).toBe(winner);
});

test('sum totals numbers, or what each item is worth', () => {
  expect([sum([]), sum([1, -2, 4]), sum(['2C', 'AS'], heightOf)]).toEqual([0, 3, 16]);
});
