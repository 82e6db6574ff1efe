// A small Rummy: a pile chosen by its name, sets of cards, and a card laid off on one of a row.
import * as t from 'tapete';
import * as z from 'zod/mini';

const DECK = t.standardDeck().filter((card) => t.heightOf(card) >= 7);
const card = z.literal(DECK);
const schema = {
  id: 'rummy',
  version: 1,
  cards: DECK,
  players: { min: 2, max: 2 },
  phases: ['drawing', 'melding'],
  endings: ['fewest'],
  piles: { discards: { seenBy: 'all' }, melds: { row: 8, seenBy: 'all' } },
  actions: {
    draw: { from: z.enum(['stock', 'discards']) },
    meld: { cards: t.cardsSchema(card, 3, 4) },
    layOff: { card, meld: t.integerFrom(0, 7) },
    discard: { card },
  },
  errors: { 'not-a-set': () => 'A meld is of one rank.' },
} as const satisfies t.Schema;
type State = t.Position<typeof schema>;

const MOST_MOVES = 40;
const hand = (state: State, player: number) => state.hands[player];

function endIfOver(state: State, table: t.Table<typeof schema>): void {
  const scores = state.hands.map(({ length }) => length);
  if (scores.includes(0) || state.stock.length === 0 || state.moves > MOST_MOVES) {
    table.end({ winners: t.lowestSeats(scores), scores, reason: 'fewest' });
  }
}

const rules: t.Rules<typeof schema> = {
  start(state, table) {
    table.shuffle();
    table.deal(10);
    table.move({ top: 1 }, state.stock, state.discards);
  },
  actions: {
    draw: {
      phase: 'drawing',
      choices: { from: () => ['stock', 'discards'] },
      apply(state, { player, from }, table) {
        state.phase = 'melding';
        table.move({ top: 1 }, state[from], state.hands[player]);
      },
    },
    meld: {
      phase: 'melding',
      choices: { cards: (state, player) => t.subsets(state.hands[player], 3, 4) },
      refuse: (_, { cards }) =>
        new Set(cards.map(t.rankOf)).size > 1 ? { code: 'not-a-set' } : undefined,
      apply(state, { player, cards }, table) {
        const free = state.melds.findIndex(({ length }) => length === 0);
        table.move(cards, state.hands[player], state.melds[free]);
        endIfOver(state, table);
      },
    },
    layOff: {
      phase: 'melding',
      choices: {
        card: hand,
        meld: ({ melds }, _, { card }) =>
          [...melds.keys()].filter((at) =>
            melds[at].some((laid) => t.rankOf(laid) === t.rankOf(card)),
          ),
      },
      apply(state, { player, card, meld }, table) {
        table.move(card, state.hands[player], state.melds[meld]);
        endIfOver(state, table);
      },
    },
    discard: {
      phase: 'melding',
      choices: { card: hand },
      apply(state, { player, card }, table) {
        state.phase = 'drawing';
        state.turn = 1 - player;
        table.move(card, state.hands[player], state.discards);
        endIfOver(state, table);
      },
    },
  },
};

export const rummy = t.defineGame({ schema, rules });
