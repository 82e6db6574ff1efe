import { range } from './play';

export const lead = (player, card, category = 'size', direction = 'more') => ({
  type: 'lead',
  player,
  card,
  category,
  direction,
});
export const play = (player, card) => ({ type: 'play', player, card });

/** Cards from 1: `size` rises with the number, `age` falls, and `legs` is 2 if odd, else 4. */
export function deckOf(size) {
  return {
    id: 'beasts',
    categories: [
      { id: 'size', label: 'Size', unit: 'cm' },
      { id: 'age', label: 'Age' },
      { id: 'legs', label: 'Legs' },
    ],
    cards: range(size, 1).map((number) => ({
      number,
      name: `Beast ${number}`,
      values: { size: number * 10, age: 0.5 - number, legs: number % 2 ? 2 : 4 },
    })),
  };
}
