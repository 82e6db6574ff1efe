import { golf } from '../../../examples/games/golf';
import type { Look } from '../../look';

export const look: Look<typeof golf> = {
  game: golf,
  tagline: 'Swap your six cards for low ones.',
  rules: [
    'You have six cards face down, and peek at two.',
    'Draw from the stock or take the top discard, and swap it for a card of your grid. Or discard what you drew, and turn one of your cards up.',
    'When a grid is all face up, the others have one more turn.',
    'Aces count 1, twos −2, jacks and queens 10, kings 0, and a pair in a column 0. The lowest total wins.',
  ],
  emblem: ['KC', '2H', 'AS'],
  words: {
    actions: {
      swap: { label: () => 'Swap it for the drawn card' },
      discard: { label: () => 'Discard, and turn it up' },
    },
  },
  piles: { grids: { across: 3, caption: '' } },
  fields: { toPeek: 'hidden', tookDiscard: 'hidden' },
};
