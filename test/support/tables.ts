import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';

/** A short seeded game of each kind. The stored playthroughs are made from these. */
export const TABLES = [
  { name: 'whist22', game: whist22, options: { players: 5, startingPoints: 12, seed: 'tapete' } },
  {
    name: 'knock',
    game: knock,
    options: { players: 5, knockLimit: 1, lastTurns: true, seed: 'tapete' },
  },
  { name: 'trumps-1', game: trumps, options: { players: 3, seed: 'tapete' } },
  {
    name: 'trumps-2',
    game: trumps,
    options: { players: 9, variant: 2, tricksToWin: 4, seed: 'tapete' },
  },
  {
    name: 'trumps-3',
    // This seed ends in a tie-break.
    game: trumps,
    options: { players: 6, variant: 3, rounds: 2, seed: 'tapete 2' },
  },
];
