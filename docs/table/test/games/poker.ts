// One hand of a high-card poker: an exchange of any number of cards, even none, and a wide bet.
import * as t from 'tapete';
import * as z from 'zod/mini';

const card = z.literal(t.standardDeck());
const player = t.seatSchema;
const schema = {
  id: 'poker',
  version: 1,
  cards: t.standardDeck(),
  players: { min: 2, max: 6 },
  phases: ['exchanging', 'betting'],
  endings: ['showdown'],
  piles: { board: { seenBy: 'all' }, muck: {} },
  fields: {
    chips: z.array(z.int()),
    bets: z.array(z.int()),
    folded: z.array(z.boolean()),
    pot: z.int(),
    dealer: player,
  },
  actions: {
    exchange: { cards: t.cardsSchema(card, 0, 2) },
    fold: {},
    check: {},
    bet: { amount: t.integerFrom(1, 5000) },
  },
} as const satisfies t.Schema;
type State = t.Position<typeof schema>;

function passTurn(state: State, table: t.Table<typeof schema>): void {
  state.turn = t.nextSeat(state.turn, state.options.players);
  if (state.turn > 0) return;
  if (state.phase === 'exchanging') {
    state.phase = 'betting';
    return;
  }
  for (const hand of state.hands) table.reveal([...hand], hand);
  const scores = state.hands.map((hand, seat) => (state.folded[seat] ? 0 : t.heightOf(hand[1])));
  table.end({ winners: t.highestSeats(scores), scores, reason: 'showdown' });
}

const rules: t.Rules<typeof schema> = {
  initial: ({ players }) => ({
    chips: t.bySeat(players, () => 5000),
    bets: t.bySeat(players, () => 0),
    folded: t.bySeat(players, () => false),
    pot: 0,
    dealer: players - 1,
  }),
  start(state, table) {
    table.shuffle();
    table.deal(2);
    table.move({ top: 5 }, state.stock, state.board);
  },
  actions: {
    exchange: {
      phase: 'exchanging',
      choices: { cards: (state, player) => t.subsets(state.hands[player], 0, 2) },
      apply(state, { player, cards }, table) {
        for (const card of cards) {
          table.move(card, state.hands[player], state.muck);
          table.draw(player);
        }
        passTurn(state, table);
      },
    },
    fold: {
      phase: 'betting',
      apply(state, { player }, table) {
        state.folded[player] = true;
        passTurn(state, table);
      },
    },
    check: { phase: 'betting', apply: (state, _, table) => passTurn(state, table) },
    bet: {
      phase: 'betting',
      choices: { amount: (state, player) => t.range(20, state.chips[player]) },
      apply(state, { player, amount }, table) {
        state.chips[player] -= amount;
        state.bets[player] = amount;
        state.pot += amount;
        passTurn(state, table);
      },
    },
  },
};

export const poker = t.defineGame({ schema, rules });
