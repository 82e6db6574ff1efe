import { classicTrumps } from '../../../examples/games/classic-trumps';
import type { Look } from '../../look';

const { cards, categories } = classicTrumps.deck;
const LABELS = Object.fromEntries(categories.map(({ id, label }) => [id, label]));
const entryOf = (card: number) => cards.find(({ number }) => number === card) ?? cards[0];

export const look: Look<typeof classicTrumps> = {
  game: classicTrumps,
  tagline: 'Call the best figure on your top card, and win the pack.',
  rules: [
    'Look at your top card, and call a category, as more or as less.',
    'All show their card. The best takes them, with the pot, and calls next. In a tie they go to the pot.',
    'The last player with cards wins, or at the limit of rounds whoever has most.',
  ],
  words: {
    title: 'Classic Trumps',
    card(card) {
      const { name } = entryOf(card);
      return { face: `${card}`, name, phrase: name };
    },
    events: {
      called: ({ player, category, direction }, say) =>
        `${say.does(player, { you: 'call', other: 'calls' })} “${LABELS[category]}”: ${direction}.`,
    },
    labels: LABELS,
  },
  face(card) {
    const { name, values } = entryOf(card);
    const figures = categories.map(({ id }) => [id, values[id] ?? '–']);
    return { corner: card, title: name, figures: Object.fromEntries(figures) };
  },
  piles: {
    stock: { shape: 'hidden' },
    packs: { large: true, caption: '' },
    pot: { shape: 'trick', large: true },
  },
};
