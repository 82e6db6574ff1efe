import type { Say } from 'tapete/text';
import { fireworks } from '../../../examples/games/fireworks';
import type { Look } from '../../look';

const COLOURS = { R: 'Red', Y: 'Yellow', G: 'Green', B: 'Blue', W: 'White' };

function pointsOut(clue: { player: number; target: number }, what: string, say: Say): string {
  const whose = clue.target === say.viewer ? 'your' : `${say.player(clue.target)}’s`;
  return `${say.does(clue.player, { you: 'point', other: 'points' })} out ${whose} ${what}.`;
}

export const look: Look<typeof fireworks> = {
  game: fireworks,
  tagline: 'Build five fireworks together, seeing every hand but your own.',
  rules: [
    'The team builds a firework in each colour, from 1 up to 5.',
    'Spend a clue to point out all the cards of one colour or number in another player’s hand.',
    'Or discard a card, to win back a clue.',
    'Or play a card. If it is not the next of its colour, a fuse burns, and the last fuse loses the game.',
  ],
  emblem: ['R1', 'G3', 'B5'],
  words: {
    labels: COLOURS,
    card: (card) => `${COLOURS[card[0] as keyof typeof COLOURS].toLowerCase()} ${card[1]}`,
    phases: { playing: { awaited: 'move' } },
    events: {
      cluedColour: (clue, say) =>
        pointsOut(clue, `${COLOURS[clue.colour].toLowerCase()} cards`, say),
      cluedNumber: (clue, say) => pointsOut(clue, `${clue.number}s`, say),
    },
    actions: { clueColour: { verb: 'clue' }, clueNumber: { verb: 'clue' } },
  },
  layout: [['fireworks']],
  piles: { stock: { shape: 'count' }, discards: { actions: [] } },
};
