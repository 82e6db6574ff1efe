// Compiled, never run: a game whose schemas are those of `zod`, not `zod/mini`.
import { defineGame, type Frame, range, seatSchema, type TypesOf } from 'tapete';
import * as z from 'zod';

export const game = defineGame({
  schema: {
    id: 'guess',
    version: 1,
    cards: [1, 2],
    players: { min: 1, max: 2 },
    options: { top: z.int().min(1).default(9) },
    phases: ['guessing'],
    endings: ['guessed'],
    actions: { guess: { number: z.int() } },
    piles: { grid: { per: 'player', turnable: true } },
    errors: { 'too-high': () => 'Lower.' },
    events: { guessed: { player: seatSchema, number: z.int() } },
  },
  rules: {
    start: (_, table) => table.shuffle(),
    actions: {
      guess: {
        choices: { number: ({ options }) => range(1, options.top) },
        apply: (_, { player, number }, table) => table.emit({ type: 'guessed', player, number }),
      },
    },
  },
});

// Exported without annotations: a user's own declarations must be able to name these types.
export const state = game.setup({ players: 1 });
export const view = game.view(state, 0);
export const action = game.defaultAction(view);
export const [{ event }] = game.frames(state, action, 0) as [Frame<TypesOf<typeof game>>];
export const outcome = game.step(state, action);
export const error = outcome.ok ? null : { ...outcome.error };
export const copy = { ...view };

// @ts-expect-error: the option is a number
game.setup({ players: 1, top: '9' });
