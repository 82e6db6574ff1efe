// Games whose rules leave a field otherwise than its schema reads it, which release 0.2.0 let pass.
import * as z from 'zod/mini';

/** By name, what each game does with a bid. */
export const SLIPS = {
  'keeps the whole action': (state, action) => {
    state.bid = action;
  },
  'leaves out a default': (state, { player }) => {
    state.bid = { player };
  },
  'passes through a half': (state, { amount }) => {
    state.pot += amount / 2;
  },
};

/** `defineGame` is that of the release to play it in. */
export function looseGame(defineGame, slip) {
  const bid = z.object({ player: z.int(), amount: z._default(z.int(), 1) });
  return defineGame({
    schema: {
      id: 'loose',
      version: 1,
      cards: [1, 2, 3, 4, 5, 6, 7, 8],
      players: { min: 2, max: 2 },
      phases: ['bidding'],
      endings: ['done'],
      fields: { bid: z.nullable(bid), pot: z.int() },
      actions: { bid: { amount: z.int() } },
    },
    rules: {
      initial: () => ({ bid: null, pot: 0 }),
      start: (_, table) => table.shuffle(),
      actions: {
        bid: {
          choices: { amount: () => [1, 2] },
          apply(state, action, table) {
            slip(state, action);
            state.turn = 1 - action.player;
            table.draw(action.player);
            table.reveal({ top: 1 }, state.stock, [0]);
          },
        },
      },
    },
  });
}

/** By name, slips that leave the state invalid after two bids of 1. Release 0.2.0 loaded those too. */
export const LASTING_SLIPS = {
  'ends on a half': (state, { player, amount }) => {
    state.pot += (player * amount) / 2;
  },
  'ends on NaN': (state, { player, amount }) => {
    if (player === 1) state.pot = amount === 1 ? Number.NaN : amount;
  },
  'ends without a field': (state, { player, amount }) => {
    if (player === 1) state.pot = amount === 1 ? undefined : amount;
  },
  'ends on a half beside a key that is now dropped': (state, action) => {
    state.bid = action;
    state.pot += (action.player * action.amount) / 2;
  },
};
