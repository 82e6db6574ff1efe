// Version 1 of Hearts and Euchre kept voids in a field, which version 2 leaves to the table.
import { randomBot } from 'tapete/bots';
import { expect, test } from 'vitest';
import { euchre } from '../../docs/examples/games/euchre';
import { hearts } from '../../docs/examples/games/hearts';
import { euchre as oldEuchre } from '../fixtures/gallery-0.2.0/games/euchre';
import { hearts as oldHearts } from '../fixtures/gallery-0.2.0/games/hearts';

test.each([
  ['Hearts', oldHearts, hearts, { limit: 1 }],
  ['Euchre', oldEuchre, euchre, { target: 4 }],
])(
  '%s opens any state of version 1, with its legal actions and its voids',
  (_, old, game, options) => {
    const bot = randomBot(old, { seed: 1 });
    let state = old.setup({ players: 4, seed: 1, ...options });
    let voids = 0;
    while (!old.result(state)) {
      const [player] = old.activePlayers(state);
      const before = old.view(state, player);
      const view = game.view(game.parseState(JSON.parse(JSON.stringify(state))), player);
      expect(view.legalActions).toEqual(before.legalActions);
      for (const seed of [1, 2, 3]) {
        const { hands } = game.openView(game.sample(view, seed));
        const fits = hands.map((hand, seat) =>
          hand.every(old.definition.rules.mayHold(before, seat)),
        );
        expect(fits).toEqual([true, true, true, true]);
      }
      voids += before.lacks.flat().length;
      state = old.reduce(state, bot.choose(before));
    }
    expect(voids).toBeGreaterThan(10);
  },
);
