import { klondike } from '../../../examples/games/klondike';
import type { Look } from '../../look';

export const look: Look<typeof klondike> = {
  game: klondike,
  tagline: 'The classic patience, for one.',
  rules: [
    'Build the four foundations up by suit, from the ace.',
    'Build the columns down, in alternating colours. A face-up run moves as one, and only a king fills an empty column.',
    'Draw to the waste, whose top card may be played, and turn it over when the stock runs out.',
  ],
  emblem: ['JC', 'QH', 'KS'],
  words: {
    phases: { playing: { awaited: 'move' } },
    actions: { found: { label: () => 'To its foundation' } },
    labels: { idle: 'Idle moves' },
  },
  layout: [['stock', 'waste', '', 'foundations'], ['columns']],
  piles: {
    stock: { actions: ['draw', 'turnOver'], remembered: false, caption: '' },
    waste: { across: 3, caption: '' },
    foundations: { actions: ['found'] },
  },
  fields: { movedThisPass: 'hidden' },
  oneTouch: true,
};
