import { blackjack } from '../../docs/examples/games/blackjack';
import { cheat } from '../../docs/examples/games/cheat';
import { classicTrumps } from '../../docs/examples/games/classic-trumps';
import { euchre } from '../../docs/examples/games/euchre';
import { fireworks } from '../../docs/examples/games/fireworks';
import { goFish } from '../../docs/examples/games/go-fish';
import { golf } from '../../docs/examples/games/golf';
import { hearts } from '../../docs/examples/games/hearts';
import { klondike } from '../../docs/examples/games/klondike';
import { liarsDice } from '../../docs/examples/games/liars-dice';
import { spades } from '../../docs/examples/games/spades';

/** The gallery's games, each with options for a short game. A `name` is also its file's. */
export const GALLERY = [
  { game: hearts, options: { players: 4, limit: 20 } },
  { game: euchre, options: { players: 4, target: 3 } },
  { game: spades, options: { players: 4, target: 100, floor: -100 } },
  { game: goFish, options: { players: 3 } },
  { game: fireworks, options: { players: 3 } },
  { game: cheat, options: { players: 4, limit: 30 } },
  { game: golf, options: { players: 3, holes: 2 } },
  { game: blackjack, options: { players: 2, rounds: 5 } },
  { game: liarsDice, options: { players: 3, dice: 3 } },
  { game: klondike, options: { players: 1, passes: 2 } },
  { game: classicTrumps, options: { players: 3, rounds: 30 } },
].map((entry) => ({ name: entry.game.id, ...entry }));
