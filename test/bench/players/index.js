import { blackjackPlayer } from './blackjack.js';
import { cheatPlayer } from './cheat.js';
import { classicTrumpsPlayer } from './classic-trumps.js';
import { euchrePlayer } from './euchre.js';
import { fireworksPlayer } from './fireworks.js';
import { goFishPlayer } from './go-fish.js';
import { golfPlayer } from './golf.js';
import { heartsPlayer } from './hearts.js';
import { klondikePlayer } from './klondike.js';
import { liarsDicePlayer } from './liars-dice.js';
import { spadesPlayer } from './spades.js';

const RIVALS = {
  hearts: () => ({ player: heartsPlayer, deals: 80 }),
  euchre: () => ({ player: euchrePlayer, deals: 300 }),
  spades: () => ({ player: spadesPlayer, deals: 80 }),
  'go-fish': () => ({ player: goFishPlayer, deals: 60 }),
  fireworks: () => ({ player: fireworksPlayer, deals: 160 }),
  cheat: () => ({ player: cheatPlayer, deals: 32 }),
  golf: () => ({ player: golfPlayer, deals: 60 }),
  blackjack: () => ({ player: blackjackPlayer, deals: 200 }),
  'liars-dice': () => ({ player: liarsDicePlayer, deals: 300 }),
  klondike: () => ({ player: klondikePlayer, deals: 80 }),
  'classic-trumps': ({ deck }) => ({ player: classicTrumpsPlayer(deck), deals: 200 }),
};

/** A gallery game's rule-based player, with the number of deals for a contest at its short options. */
export const rivalIn = (game) => RIVALS[game.id](game);
