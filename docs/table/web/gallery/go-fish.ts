import { goFish } from '../../../examples/games/go-fish';
import type { Look } from '../../look';

export const look: Look<typeof goFish> = {
  game: goFish,
  tagline: 'Ask for a rank, and collect all four.',
  rules: [
    'Ask another player for a rank that you hold. If they have any, they hand them over and you go again.',
    'If not, you draw, and go again only if you drew that rank.',
    'Four of a rank are laid down as a book. Whoever has most books wins.',
  ],
  emblem: ['7C', '7D', '7S'],
  words: { title: 'Go Fish' },
  piles: { books: { shape: 'count', caption: (cards) => `Books ${cards.length / 4}` } },
};
