import { classicTrumps } from '../../../examples/games/classic-trumps';
import type { Look } from '../../look';

const { cards, categories } = classicTrumps.deck;

export const look: Look<typeof classicTrumps> = {
  game: classicTrumps,
  tagline: 'Call the best figure on your top card, and win the pack.',
  rules: [
    'Look at your top card, and call a category, as more or as less.',
    'All show their card. The best takes them, with the pot, and calls next. In a tie they go to the pot.',
    'The last player with cards wins, or at the limit of rounds whoever has most.',
  ],
  words: {
    card: (card) => cards.find(({ number }) => number === card)?.name,
    labels: Object.fromEntries(categories.map(({ id, label }) => [id, label])),
  },
  face(card, text) {
    const { name, values } = cards.find(({ number }) => number === card) ?? cards[0];
    const figures = categories.map(({ id, label }) => [
      label,
      values[id] === null ? '–' : text.number(values[id]),
    ]);
    return { corner: card, title: name, figures: Object.fromEntries(figures) };
  },
  piles: { packs: { large: true, caption: '' }, pot: { shape: 'trick', large: true } },
};
