import { spades } from '../../../examples/games/spades';
import type { Look } from '../../look';

export const look: Look<typeof spades> = {
  game: spades,
  tagline: 'Bid your tricks, and make them with your partner.',
  rules: [
    'Each player bids a number of tricks, and partners’ bids add up. A bid of 0 is nil.',
    'Follow suit if you can. Spades are trumps, and are not led until one has been played.',
    'A team that makes its bid scores 10 for each trick bid, and otherwise loses as much. Each extra trick scores 1 and is a bag, and ten bags cost 100.',
    'Nil wins 100 if the player takes no trick, and otherwise loses 100.',
  ],
  emblem: ['QS', 'KS', 'AS'],
  words: { labels: { bids: 'Bid', broken: 'Spades broken' } },
  fields: { points: 'side' },
  team: (player) => player % 2,
};
