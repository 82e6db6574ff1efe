// A game with no cards, for what the gallery lacks: sealed bids, a public die and a huge range.
// Each round a die sets the prize. All bid in secret, and boast aloud. The highest bid takes it.
import * as t from 'tapete';
import * as z from 'zod/mini';

const player = t.seatSchema;
const small = t.integerFrom(0, 3);

function startRound(state, table) {
  state.prize = table.random.roll();
  table.emit({ type: 'offered', prize: state.prize });
  for (const seat of state.points.keys()) {
    table.setSecret('bids', seat, null);
    table.setSecret('bonus', seat, table.random.roll(3));
  }
}

const waiting = ({ shownTo }) => [...shownTo.bids.keys()].filter((it) => !shownTo.bids[it].length);

export const auction = t.defineGame({
  schema: {
    id: 'auction',
    version: 1,
    cards: [],
    players: { min: 2, max: 4 },
    phases: ['bidding'],
    endings: ['sold'],
    fields: { prize: z.int(), points: z.array(z.int()), boast: z.int() },
    secrets: { bids: small, bonus: t.integerFrom(1, 3) },
    actions: { bid: { amount: small, boast: small }, heckle: { volume: t.integerFrom(1, 1e6) } },
    events: { offered: { prize: z.int() }, boasted: { player, boast: small }, heckled: { player } },
  },
  rules: {
    initial: ({ players }) => ({ prize: 0, points: t.bySeat(players, () => 0), boast: 0 }),
    start: startRound,
    activePlayers: waiting,
    imagine: { bids: (_, __, random) => random.below(4), bonus: (_, __, random) => random.roll(3) },
    actions: {
      bid: {
        simultaneous: true,
        choices: { amount: () => t.range(0, 3), boast: () => t.range(0, 3) },
        apply(state, { player, amount, boast }, table) {
          state.boast = boast;
          table.setSecret('bids', player, amount);
          table.emit({ type: 'boasted', player, boast });
          if (waiting(state).length > 0) return;
          const { points, bids, bonus } = state;
          for (const seat of points.keys()) table.revealSecret('bids', seat);
          const [winner] = t.highestSeats(bids);
          table.revealSecret('bonus', winner);
          points[winner] += state.prize + bonus[winner];
          if (points[winner] < 12) startRound(state, table);
          else table.end({ winners: [winner], scores: points, reason: 'sold' });
        },
      },
      heckle: {
        optional: true,
        when: ({ boast }, player) => boast === 3 && player === 0,
        choices: { volume: () => t.range(1, 1e6) },
        apply(state, { player }, table) {
          state.boast = 0;
          table.emit({ type: 'heckled', player });
        },
      },
    },
  },
});
