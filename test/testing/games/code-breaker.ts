// Each guesses the other's number, and everyone is told if that is too high. Only `imagine` says
// what the answers have given away.
import * as t from 'tapete';
import * as z from 'zod/mini';

export const codeBreaker = t.defineGame({
  schema: {
    id: 'code-breaker',
    version: 1,
    cards: [],
    players: { min: 2, max: 2 },
    phases: ['guessing'],
    endings: ['found'],
    fields: { left: z.array(z.array(z.int())) },
    secrets: { code: t.integerFrom(1, 8) },
    actions: { guess: { number: t.integerFrom(1, 8) } },
    events: { answered: { tooHigh: z.boolean() } },
  },
  rules: {
    initial: () => ({ left: t.bySeat(2, () => [1, 2, 3, 4, 5, 6, 7, 8]) }),
    start(_, table) {
      for (const seat of [0, 1]) table.setSecret('code', seat, table.random.roll(8));
    },
    imagine: { code: ({ left }, player, random) => random.pick(left[player]) },
    actions: {
      guess: {
        choices: { number: ({ left }, player) => left[1 - player] },
        apply(state, { player, number }, table) {
          state.turn = 1 - player;
          const code = state.code[state.turn];
          if (code === number) {
            table.revealSecret('code', state.turn);
            table.end({ winners: [player], scores: [0, 0], reason: 'found' });
            return;
          }
          const tooHigh = number > code;
          const fits = (other) => (tooHigh ? other < number : other > number);
          state.left[state.turn] = state.left[state.turn].filter(fits);
          table.emit({ type: 'answered', tooHigh });
        },
      },
    },
  },
});
