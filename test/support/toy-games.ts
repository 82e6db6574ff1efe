// Small games that between them use the parts of `defineGame` that the built-in games do not.
import { cardsSchema, combinations, highestSeats, placeSchema, removeCard } from 'tapete';
import * as z from 'zod/mini';
import { range } from './play';

const CARDS = range(10, 1);
const card = z.literal(CARDS);
const player = z.int();
const place = placeSchema(['bids', 'kitty', 'spent']);

/** Everyone lays two cards face down at once, in any order. The highest total wins. */
export const auction = {
  schema: {
    id: 'auction',
    version: 1,
    cards: CARDS,
    players: { min: 2, max: 3 },
    phases: ['bidding'],
    endings: ['highest'],
    piles: { bids: 'per-player' },
    fields: {},
    actions: { bid: { cards: cardsSchema(card, 2) } },
    events: { bid: { player, cards: z.array(card), from: place, to: place } },
  },
  rules: {
    initial: () => ({}),
    start(_, table) {
      table.shuffle();
      table.deal(3);
    },
    activePlayers: ({ bids }) => range(bids.length).filter((seat) => bids[seat].length === 0),
    actions: {
      bid: {
        choices: { cards: (state, seat) => combinations(state.hands[seat], 2) },
        unordered: true,
        apply(state, { player, cards }, table) {
          for (const each of cards) removeCard(state.hands[player], each);
          state.bids[player].push(...cards);
          const [from, to] = ['hand', 'bids'].map((zone) => ({ zone, player }));
          table.emit({ type: 'bid', player, cards, from, to });
          if (state.bids.some(({ length }) => length === 0)) return;
          const scores = state.bids.map(([low, high]) => low + high);
          table.end({ winners: highestSeats(scores).reverse(), scores, reason: 'highest' });
        },
      },
    },
    faceUp: () => [],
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
    piles: { kitty: 'shared' },
    fields: { spent: z.array(card) },
    actions: { give: { card }, spend: { card }, peek: {}, recycle: {}, draw: {} },
    events: {
      moved: { card, from: place, to: place },
      peeked: { cards: z.array(card) },
    },
  },
  rules: {
    initial: () => ({ spent: [] }),
    start(state, table) {
      table.shuffle();
      table.deal(3);
      state.kitty.push(state.stock.pop(), state.stock.pop());
    },
    actions: {
      give: {
        choices: { card: (state, seat) => state.hands[seat] },
        apply(state, { player, card }, table) {
          removeCard(state.hands[player], card);
          // Pushed, not given: keeping hands sorted is the core's job.
          state.hands[1 - player].push(card);
          state.known[player] = [...state.known[player], card];
          const [from, to] = [player, 1 - player].map((seat) => ({ zone: 'hand', player: seat }));
          table.emit({ type: 'moved', card, from, to });
        },
      },
      spend: {
        choices: { card: (state, seat) => state.hands[seat] },
        apply(state, { player, card }, table) {
          removeCard(state.hands[player], card);
          state.spent.push(card);
          const from = { zone: 'hand', player };
          table.emit({ type: 'moved', card, from, to: { zone: 'spent' } });
        },
      },
      peek: {
        apply(state, { player }, table) {
          state.known[player] = [...state.known[player], state.kitty[1]];
          table.emit({ type: 'peeked', cards: state.kitty });
        },
      },
      recycle: {
        when: ({ spent }) => spent.length > 0,
        apply: (state, _, table) => table.shuffle(state.spent.splice(0)),
      },
      draw: { apply: (_, { player }, table) => table.draw(player) },
    },
    faceUp: ({ spent }) => spent,
  },
  invariants: { 'the kitty has two cards': ({ kitty }) => kitty.length === 2 },
};
