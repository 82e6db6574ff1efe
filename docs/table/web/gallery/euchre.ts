import { euchre } from '../../../examples/games/euchre';
import type { Look } from '../../look';

export const look: Look<typeof euchre> = {
  game: euchre,
  tagline: 'Call trumps, and take three tricks with your partner.',
  rules: [
    'In turn, pass or call the turned card’s suit as trumps. The dealer then takes it and discards.',
    'If all pass, call another suit. The dealer must. The caller may play alone.',
    'Follow suit if you can. The jack of trumps is highest, and then the other jack of its colour.',
    'The callers score 1 for three tricks, and 2 for all five, or 4 if alone. With fewer than three, the others score 2.',
  ],
  emblem: ['JD', 'JH', 'AH'],
  words: { labels: { turned: 'Turned up' } },
  piles: { stock: { shape: 'hidden' }, buried: { shape: 'hidden' } },
  team: (player) => player % 2,
};
