import { defineGame } from 'tapete';
import { searchBot } from 'tapete/bots';
import { expect, test } from 'vitest';
import { range } from '../support/play';

test('a search deals again when a world breaks an invariant and the rules cannot go on', () => {
  function finish({ hands }, _, table) {
    if (hands[1][0] === 1) throw new Error('Player 1 never holds the 1.');
    table.end({ winners: [hands[1][0] % 2], scores: [0, 0], reason: 'done' });
  }
  const game = defineGame({
    schema: {
      id: 'rare',
      version: 1,
      cards: range(60, 1),
      players: { min: 2, max: 2 },
      phases: ['playing'],
      endings: ['done'],
      actions: { left: {}, right: {} },
    },
    rules: {
      start(_, table) {
        table.shuffle();
        table.deal(1);
      },
      actions: { left: { apply: finish }, right: { apply: finish } },
    },
    invariants: { 'player 1 lacks the 1': ({ hands }) => hands[1][0] !== 1 },
  });
  const view = game.view(game.setup({ players: 2, stack: [[2, 3]] }), 0);
  for (const seed of range(3)) {
    expect(view.legalActions).toContainEqual(searchBot(game, { seed }).choose(view));
  }
});
