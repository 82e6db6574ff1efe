import { defineGame } from 'tapete';
import { describeGame } from 'tapete/text';
import { expect, test } from 'vitest';
import { cluesTo } from '../web/board/told';
import type { Kit } from '../web/games/kit';

const numbers = (first: number, count: number) =>
  Array.from({ length: count }, (_, index) => first + index);
const houses = numbers(1, 30);
const cheques = numbers(101, 5);

const game = defineGame({
  schema: {
    id: 'two-decks',
    version: 1,
    cards: [...houses, ...cheques],
    players: { min: 2, max: 2 },
    phases: ['playing'],
    endings: ['done'],
    piles: { cheques: { deck: cheques } },
    actions: { draw: {} },
  },
  rules: {
    start: (_, table) => table.shuffle(),
    actions: { draw: { apply: (_, { player }, table) => void table.draw(player) } },
  },
});
const traits = (value: number) => ({ value });
const kit = { game, description: describeGame(game), traits } as unknown as Kit;

test('the deck that a card is from is no clue', () => {
  expect([cluesTo(kit, houses), cluesTo(kit, cheques)]).toEqual([[], []]);
});

test('a clue speaks only of the cards of its own deck', () => {
  expect(cluesTo(kit, cheques.slice(1))).toEqual([{ values: [101], denied: true }]);
});

test('a clue that is too long to read is left out', () => {
  expect(cluesTo(kit, houses.slice(12))).toEqual([]);
});
