import { cheat } from '../../../examples/games/cheat';
import type { Look } from '../../look';

export const look: Look<typeof cheat> = {
  game: cheat,
  tagline: 'Lay your cards face down, and lie if you must.',
  rules: [
    'Lay one to four cards face down, and claim that they are the rank that is due.',
    'Until the next cards cover them, anyone else may challenge. Whoever was wrong picks up the pile.',
    'The first to get rid of their cards wins. At the limit of plays, the smallest hand does.',
  ],
  emblem: ['5C', '5H', 'KS'],
  layout: [['pile']],
  fields: {
    plays: 'side',
    claim: ({ claim }, text) =>
      claim &&
      `${text.player(claim.player)} claims ${claim.count} × ${text.field('due', claim.rank)}`,
  },
};
