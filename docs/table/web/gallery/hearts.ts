import { hearts } from '../../../examples/games/hearts';
import type { Look } from '../../look';

const PASSES = ['left', 'right', 'across'];

export const look: Look<typeof hearts> = {
  game: hearts,
  tagline: 'Dodge the hearts and the queen of spades, or take them all.',
  rules: [
    'Pass three cards: to the left, to the right, across, and then not at all.',
    'The two of clubs opens. Follow suit if you can. The highest card of that suit takes the trick.',
    'No points go on the first trick, and hearts are not led until one has been played.',
    'Each heart costs 1 and the queen of spades 13, but taking all 26 gives them to the others.',
    'When somebody reaches the limit, the lowest total wins.',
  ],
  emblem: ['2H', 'QS', 'AH'],
  words: { labels: { broken: 'Hearts broken' } },
  piles: { passing: { shape: 'count' }, won: { caption: (cards) => `Tricks ${cards.length / 4}` } },
  fields: {
    round: ({ round, phase }) =>
      `Round ${round}${phase === 'passing' ? `: pass ${PASSES[(round - 1) % 4]}` : ''}`,
  },
};
