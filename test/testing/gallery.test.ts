// One short, seeded check of each gallery game. test/bench/false-alarms.js runs the default check.
import { checkGame } from 'tapete/testing';
import { expect, test } from 'vitest';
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

test.each([
  ['Blackjack', blackjack, { players: 4, rounds: 8 }],
  ['Cheat', cheat, { players: 5, limit: 12 }],
  ['Classic Trumps', classicTrumps, { players: 4, rounds: 20 }],
  ['Euchre', euchre, { players: 4, target: 3 }],
  ['Fireworks', fireworks, { players: 3 }],
  ['Go Fish', goFish, { players: 3 }],
  ['Golf', golf, { players: 2, holes: 2 }],
  ['Hearts', hearts, { players: 4, limit: 1 }],
  ['Klondike', klondike, { players: 1, draw: 3 }],
  ["Liar's Dice", liarsDice, { players: 3, dice: 3 }],
  ['Spades', spades, { players: 4, floor: -1 }],
])('%s keeps every law', (_, game, options) => {
  const { reached } = checkGame(game, { seed: 1, runs: 1, options });
  expect(reached.phases.over).toBe(1);
});

test('a bot wins the Klondike that random play loses', () => {
  const settings = {
    seed: 1,
    runs: 1,
    options: { players: 1, seed: 16 },
    requireReached: { endings: ['won'] },
  };
  const { policy } = klondike.definition.hints;
  const bots = { choose: (view) => policy(klondike.sample(view, 0).position, 0) };
  expect(checkGame(klondike, { ...settings, bots }).reached.endings).toEqual({ won: 1 });
  expect(() => checkGame(klondike, settings)).toThrow("Not reached in 1 game: the ending 'won'.");
});
