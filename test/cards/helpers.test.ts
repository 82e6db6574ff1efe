import {
  bySeat,
  combinations,
  heightOf,
  highestSeats,
  lowestSeats,
  nextSeat,
  permutations,
  rankOf,
  seatsFrom,
  standardDeck,
  suitOf,
} from 'tapete';
import { expect, test } from 'vitest';

test('standardDeck is a new list of 52 cards, by rank and then suit', () => {
  const deck = standardDeck();
  expect(new Set(deck).size).toBe(52);
  expect([...deck.slice(0, 5), deck[51]]).toEqual(['2C', '2D', '2H', '2S', '3C', 'AS']);
  expect(standardDeck()).not.toBe(deck);
  expect([rankOf('TH'), suitOf('TH'), heightOf('TH'), heightOf('AS')]).toEqual(['T', 'H', 10, 14]);
});

test('combinations keeps the order of the cards', () => {
  expect(combinations([3, 1, 2], 2).map(String)).toEqual(['3,1', '3,2', '1,2']);
  expect([combinations([1], 0), combinations([1], 2)]).toEqual([[[]], []]);
});

test('permutations gives every order, by the places of the cards', () => {
  const orders = (cards, size) => permutations(cards, size).map((order) => order.join(''));
  expect(orders([3, 1], 2)).toEqual(['31', '13']);
  expect(orders([3, 1, 2], 2)).toEqual(['31', '32', '13', '12', '23', '21']);
  expect(orders([1, 2, 3], 3)).toEqual(['123', '132', '213', '231', '312', '321']);
  expect([permutations([1], 0), permutations([1], 2)]).toEqual([[[]], []]);
});

test('seats go clockwise and wrap round', () => {
  expect([nextSeat(0, 3), nextSeat(2, 3)]).toEqual([1, 0]);
  expect(seatsFrom(2, 4)).toEqual([2, 3, 0, 1]);
  expect(bySeat(3, (seat) => seat * 2)).toEqual([0, 2, 4]);
});

test('highestSeats and lowestSeats give all that tie, among all seats or some', () => {
  expect(highestSeats([-1, -5, -1])).toEqual([0, 2]);
  expect(highestSeats([9, 2, 4], [1, 2])).toEqual([2]);
  expect(lowestSeats([3, 1, 1])).toEqual([1, 2]);
});
