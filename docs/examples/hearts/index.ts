import { defineGame } from 'tapete';
import { invariants, rules } from './rules';
import { schema } from './schema';

export const hearts = defineGame({
  schema,
  rules,
  invariants,
  // A bot looks no further than this round, and minds its points against the table's average.
  hints: {
    // Passing the three highest cards saves playouts from listing all 286 passes.
    policy: ({ phase, hands }, player) =>
      phase === 'passing' ? { type: 'pass', player, cards: hands[player].slice(-3) } : undefined,
    horizon: (state, root) => state.round > root.round,
    reward: ({ points }, player) => points.reduce((sum, own) => sum + own) / 4 - points[player],
  },
});
