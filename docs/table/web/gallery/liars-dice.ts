import { liarsDice } from '../../../examples/games/liars-dice';
import type { Look } from '../../look';

export const look: Look<typeof liarsDice> = {
  game: liarsDice,
  words: {
    title: 'Liar’s Dice',
    events: {
      secretSet: ({ player }, say) =>
        `${say.does(player, { you: 'shake', other: 'shakes' })} the cup.`,
      bid: ({ player, count, face }, say) =>
        `${say.does(player, { you: 'bid', other: 'bids' })} ${count} × ${face}.`,
    },
  },
  tagline: 'Raise the bid on everyone’s dice, or call it a lie.',
  rules: [
    'Bid that there are at least so many of a face on the whole table: more dice than the last bid, or as many of a higher face.',
    'Or call the last bid a lie. The cups are lifted, and whoever was wrong loses a die.',
    'The last player with dice wins.',
  ],
};
