// Small games that between them use the parts of `defineGame` that the built-in games do not.
import { cardsSchema, combinations, highestSeats } from 'tapete';
import * as z from 'zod/mini';
import { range } from './play';

const CARDS = range(10, 1);
const card = z.literal(CARDS);
const player = z.int();

/** Everyone lays two cards face down at once, in any order. The highest total wins. */
export const auction = {
  schema: {
    id: 'auction',
    version: 1,
    cards: CARDS,
    players: { min: 2, max: 3 },
    phases: ['bidding'],
    endings: ['highest'],
    piles: { bids: { per: 'player', seenBy: 'rule' } },
    actions: { bid: { cards: cardsSchema(card, 2) } },
    events: { bid: { player, cards: z.array(card) } },
  },
  rules: {
    start(_, table) {
      table.shuffle();
      table.deal(3);
    },
    activePlayers: ({ bids }) => range(bids.length).filter((seat) => bids[seat].length === 0),
    actions: {
      bid: {
        choices: { cards: (state, seat) => combinations(state.hands[seat], 2) },
        unordered: true,
        simultaneous: true,
        apply(state, { player, cards }, table) {
          table.move(cards, state.hands[player], state.bids[player], { type: 'bid', player });
          if (state.bids.some(({ length }) => length === 0)) return;
          const scores = state.bids.map(([low, high]) => low + high);
          table.end({ winners: highestSeats(scores).reverse(), scores, reason: 'highest' });
        },
      },
    },
    sees: (state, seat, { zone, player }) =>
      player === seat || (zone === 'bids' && state.phase === 'over'),
  },
};

/** Two hands and a face-down kitty, with an action for each way to move a card. It never ends. */
export const market = {
  schema: {
    id: 'market',
    version: 2,
    cards: CARDS,
    players: { min: 2, max: 2 },
    phases: ['trading'],
    endings: ['never'],
    piles: { kitty: {}, spent: { seenBy: 'all' } },
    fields: { receipts: z.array(card) },
    actions: { give: { card }, spend: { card }, peek: {}, recycle: {}, draw: {} },
    events: { gave: { card } },
    reveals: { peeked: { card } },
  },
  rules: {
    initial: () => ({ receipts: [] }),
    start(state, table) {
      table.shuffle();
      table.deal(3);
      for (const _ of range(2)) table.move({ top: 1 }, state.stock, state.kitty);
    },
    actions: {
      give: {
        choices: { card: (state, seat) => state.hands[seat] },
        apply: ({ hands }, { player, card }, table) =>
          table.move(card, hands[player], hands[1 - player], { type: 'gave' }),
      },
      spend: {
        choices: { card: (state, seat) => state.hands[seat] },
        apply(state, { player, card }, table) {
          state.receipts.push(card);
          table.move(card, state.hands[player], state.spent);
        },
      },
      peek: {
        apply: ({ kitty }, { player }, table) =>
          table.reveal({ at: 1 }, kitty, [player], { type: 'peeked' }),
      },
      recycle: {
        when: ({ spent }) => spent.length > 0,
        apply({ spent, stock }, _, table) {
          table.moveAll(spent, stock);
          table.shuffle(stock);
        },
      },
      draw: { apply: (_, { player }, table) => table.draw(player) },
    },
  },
  invariants: { 'the kitty has two cards': ({ kitty }) => kitty.length === 2 },
};
