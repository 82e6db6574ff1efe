// Go Fish, for two to six. Each gets seven cards, or five with four players or more. On your turn,
// ask someone for a rank that you hold. If they have any, they hand them all over, in the open, and
// you go again. If not, you draw, and go again only if you can show that you drew that rank. Four
// of a rank are laid down as a book. An empty hand draws a card while the stock lasts. When all
// thirteen books are down, whoever has most wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

const card = z.literal(t.standardDeck());
const cards = z.array(card);
const rank = z.enum(t.RANKS);
const player = t.seatSchema;
const schema = {
  id: 'go-fish',
  version: 1,
  cards: t.standardDeck(),
  players: { min: 2, max: 6 },
  phases: ['asking'],
  endings: ['books'],
  piles: { books: { per: 'player', seenBy: 'all' } },
  // What the asking has told everyone: by player, ranks that they hold, and ranks that they lack.
  fields: { holds: z.array(z.array(rank)), lacks: z.array(z.array(rank)) },
  actions: { ask: { target: player, rank } },
  events: {
    asked: { player, target: player, rank },
    gave: { player, cards },
    booked: { player, cards },
  },
  reveals: { fished: { player, card } },
  errors: {
    'bad-target': () => 'Ask another player who has cards.',
    'rank-not-held': () => 'Ask for a rank that you hold.',
  },
} as const satisfies t.Schema;
type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;

const ofRank = (hand: readonly t.StandardCard[], rank: t.Rank) =>
  hand.filter((card) => t.rankOf(card) === rank);
const ranksIn = (hand: readonly t.StandardCard[]) => [...new Set(hand.map(t.rankOf))];
const bookIn = (hand: readonly t.StandardCard[]) =>
  ranksIn(hand).find((rank) => ofRank(hand, rank).length === 4);
const booksOf = ({ books }: State) => books.map((pile) => pile.length / 4);

/** The other players who have cards, from the left of this one. */
function targets({ hands }: State, player: number): number[] {
  const seats = t.seatsFrom(player, hands.length);
  return seats.filter((seat) => seat !== player && hands[seat].length > 0);
}

function note({ holds, lacks }: State, player: number, rank: t.Rank, held: boolean): void {
  holds[player] = holds[player].filter((other) => other !== rank);
  lacks[player] = lacks[player].filter((other) => other !== rank);
  (held ? holds : lacks)[player].push(rank);
}

function draw(state: State, player: number, table: Table): t.StandardCard {
  // The new card could be anything.
  state.lacks[player] = [];
  return table.draw(player);
}

/** Lays down a player's book, if they have one, and gives an empty hand a card. */
function tidy(state: State, player: number, table: Table): void {
  const hand = state.hands[player];
  const rank = bookIn(hand);
  if (rank) {
    note(state, player, rank, false);
    table.move(ofRank(hand, rank), hand, state.books[player], { type: 'booked', player });
  }
  if (hand.length === 0 && state.stock.length > 0) draw(state, player, table);
}

const rules: t.Rules<typeof schema> = {
  initial: ({ players }) => ({
    holds: t.bySeat(players, () => []),
    lacks: t.bySeat(players, () => []),
  }),
  start(state, table) {
    table.shuffle();
    table.deal(state.options.players < 4 ? 7 : 5);
    for (const player of state.hands.keys()) tidy(state, player, table);
  },
  // A test for each card: one for each rank that is known to be held, and the rest for any other.
  mayHold: ({ hands, holds, lacks }, player) =>
    hands[player].map((_, index) => (card) => {
      const held = holds[player][index];
      return held ? t.rankOf(card) === held : !lacks[player].includes(t.rankOf(card));
    }),
  // Asking the same question for ever would never end the game.
  defaultAction: ({ legalActions, lacks }) =>
    legalActions.find(({ target, rank }) => !lacks[target].includes(rank)) ?? legalActions[0],
  actions: {
    ask: {
      choices: { target: targets, rank: (state, player) => ranksIn(state.hands[player]) },
      otherwise: { target: 'bad-target', rank: 'rank-not-held' },
      apply(state, { player, target, rank }, table) {
        const { hands, stock } = state;
        const caught = ofRank(hands[target], rank);
        note(state, player, rank, true);
        note(state, target, rank, false);
        table.emit({ type: 'asked', player, target, rank });
        let again = caught.length > 0;
        if (again) {
          const to = { pile: hands[player], shown: true };
          table.move(caught, hands[target], to, { type: 'gave', player: target });
        } else if (stock.length > 0) {
          const card = draw(state, player, table);
          again = t.rankOf(card) === rank;
          if (again) table.reveal(card, hands[player], 'all', { type: 'fished', player });
        }
        tidy(state, player, table);
        tidy(state, target, table);
        const scores = booksOf(state);
        if (t.sum(scores) === 13)
          table.end({ winners: t.highestSeats(scores), scores, reason: 'books' });
        else if (!again || hands[player].length === 0) state.turn = targets(state, player)[0];
      },
    },
  },
};

export const goFish = t.defineGame({
  schema,
  rules,
  invariants: { 'no hand holds a book': ({ hands }) => !hands.some(bookIn) },
  hints: {
    // An ask is judged by what it catches at once: cards gathered in few ranks, and books.
    horizon: () => true,
    reward: ({ hands, books, turn }, player) =>
      t.sum(ranksIn(hands[player]), (rank) => ofRank(hands[player], rank).length ** 2) +
      books[player].length * 5 +
      (turn === player ? 4 : 0),
  },
});
