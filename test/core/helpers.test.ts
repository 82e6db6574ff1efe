import {
  bySeat,
  combinations,
  highestSeats,
  nextSeat,
  rankOf,
  removeCard,
  seatsFrom,
  standardDeck,
  suitOf,
} from 'tapete';
import { expect, test } from 'vitest';
import { thrown } from '../support/errors';

test('standardDeck is a new list of 52 cards, by rank and then suit', () => {
  const deck = standardDeck();
  expect(new Set(deck).size).toBe(52);
  expect([...deck.slice(0, 5), deck[51]]).toEqual(['2C', '2D', '2H', '2S', '3C', 'AS']);
  expect(standardDeck()).not.toBe(deck);
  expect([rankOf('TH'), suitOf('TH')]).toEqual(['T', 'H']);
});

test('combinations keeps the order of the cards', () => {
  expect(combinations([3, 1, 2], 2).map(String)).toEqual(['3,1', '3,2', '1,2']);
  expect([combinations([1], 0), combinations([1], 2)]).toEqual([[[]], []]);
});

test('removeCard takes a card out in place, and refuses one that is not there', () => {
  const hand = [1, 2, 3];
  removeCard(hand, 2);
  expect(thrown(() => removeCard(hand, 2)).code).toBe('invalid-definition');
  expect(hand).toEqual([1, 3]);
});

test('seats go clockwise and wrap round', () => {
  expect([nextSeat(0, 3), nextSeat(2, 3)]).toEqual([1, 0]);
  expect(seatsFrom(2, 4)).toEqual([2, 3, 0, 1]);
  expect(bySeat(3, (seat) => seat * 2)).toEqual([0, 2, 4]);
});

test('highestSeats gives all that tie, among all seats or some', () => {
  expect(highestSeats([-1, -5, -1])).toEqual([0, 2]);
  expect(highestSeats([9, 2, 4], [1, 2])).toEqual([2]);
});
