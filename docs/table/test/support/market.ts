// A user's game, with the kinds of choice that the gallery has none of.
import { defineGame, range, seatSchema, subsets } from 'tapete';
import * as z from 'zod/mini';

export default defineGame({
  schema: {
    id: 'market',
    version: 1,
    cards: [1, 2, 3, 4],
    players: { min: 2, max: 2 },
    phases: ['trading'],
    endings: ['closed'],
    actions: { offer: { cards: z.array(z.int()), price: z.int(), buyer: z.optional(seatSchema) } },
    events: { offered: { player: seatSchema, count: z.int(), price: z.int() } },
    errors: { unlucky: () => 'Nothing sells for 5.' },
  },
  rules: {
    start(_, table) {
      table.shuffle();
      table.deal(2);
    },
    actions: {
      offer: {
        choices: {
          cards: (state, player) => subsets(state.hands[player], 0, 2),
          price: () => range(-2, 9),
          buyer: (_, player) => [undefined, 1 - player],
        },
        refuse: (_, { price }) => (price === 5 ? { code: 'unlucky' } : undefined),
        apply(state, { player, cards, price }, table) {
          state.turn = 1 - player;
          table.emit({ type: 'offered', player, count: cards.length, price });
          if (state.moves === 5) table.end({ winners: [], scores: [0, 0], reason: 'closed' });
        },
      },
    },
  },
});
