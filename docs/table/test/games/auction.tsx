// Sealed bids for numbered lots, with a look that has a picture, captions and a component.
import * as t from 'tapete';
import * as z from 'zod/mini';
import type { Look } from '../../look';

const schema = {
  id: 'auction',
  version: 1,
  cards: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  players: { min: 3, max: 5 },
  phases: ['bidding'],
  endings: ['sold'],
  piles: { lots: { seenBy: 'all' }, houses: { per: 'player', seenBy: 'all' } },
  fields: { coins: z.array(z.int()), waiting: z.array(t.seatSchema) },
  secrets: { offer: z.int() },
  actions: { bid: { coins: t.integerFrom(0, 8) } },
} as const satisfies t.Schema;

const rules: t.Rules<typeof schema> = {
  initial: ({ players }) => ({
    coins: t.bySeat(players, () => 8),
    waiting: t.seatsFrom(0, players),
  }),
  start(state, table) {
    table.shuffle();
    table.move({ top: 4 }, state.stock, state.lots);
  },
  activePlayers: ({ waiting }) => waiting,
  imagine: { offer: () => 0 },
  actions: {
    bid: {
      simultaneous: true,
      choices: { coins: (state, player) => t.range(0, state.coins[player]) },
      apply(state, { player, coins }, table) {
        table.setSecret('offer', player, coins);
        state.waiting = state.waiting.filter((seat) => seat !== player);
        if (state.waiting.length > 0) return;
        state.waiting = t.seatsFrom(0, state.options.players);
        for (const seat of state.waiting) table.revealSecret('offer', seat);
        const [buyer] = t.highestSeats(state.offer.map((offer) => offer ?? 0));
        state.coins[buyer] -= state.offer[buyer] ?? 0;
        for (const seat of state.waiting) table.setSecret('offer', seat, null);
        table.move({ top: 1 }, state.lots, state.houses[buyer]);
        const scores = state.houses.map((houses) => t.sum(houses));
        if (state.lots.length === 0)
          table.end({ winners: t.highestSeats(scores), scores, reason: 'sold' });
      },
    },
  },
};

export const auction = t.defineGame({ schema, rules });

const HOUSE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M5 2l3 3v3H2V5z" fill="wheat"/></svg>',
)}`;

export const look: Look<typeof auction> = {
  game: auction,
  tagline: { en: 'Going, going, gone.', es: 'A la una, a las dos…' },
  face: (card) => ({
    corner: card,
    picture: HOUSE,
    title: '<b>House</b>',
    caption: `Worth ${card} at the end.`,
  }),
  piles: { lots: { caption: { en: 'For sale', es: 'En venta' } } },
  fields: { waiting: 'hidden' },
  Centre: ({ children, view, Move }) => (
    <>
      {children}
      {view.viewer !== 'spectator' && (
        <Move action={{ type: 'bid', player: view.viewer, coins: 0 }}>Stay out</Move>
      )}
    </>
  ),
};
