// Go Fish, for two to six. Each gets seven cards, or five with four players or more. On your turn,
// ask someone for a rank that you hold. If they have any, they hand them all over, in the open, and
// you go again. If not, you draw, and go again only if you can show that you drew that rank. Four
// of a rank are laid down as a book. An empty hand draws a card while the stock lasts. When all
// thirteen books are down, whoever has most wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

const DECK = t.standardDeck();
const BOOK_SIZE = 4;

const card = z.literal(DECK);
const cards = z.array(card);
const rank = z.enum(t.RANKS);
const player = t.seatSchema;

const schema = {
  id: 'go-fish',
  version: 2,
  cards: DECK,
  players: { min: 2, max: 6 },
  phases: ['asking'],
  endings: ['books'],
  piles: { books: { per: 'player', seenBy: 'all' } },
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
type View = Pick<t.TypesIn<typeof schema>['view'], 'hands' | 'toldFacts'>;

function ofRank(pile: readonly t.StandardCard[], rank: t.Rank): t.StandardCard[] {
  return pile.filter((card) => t.rankOf(card) === rank);
}

function hasRank(rank: t.Rank): (card: t.StandardCard) => boolean {
  return (card) => t.rankOf(card) === rank;
}

/** The other players who have cards, from the left of this one. */
function targets({ hands }: State, player: number): number[] {
  const seats = t.seatsFrom(player, hands.length);
  return seats.filter((seat) => seat !== player && hands[seat].length > 0);
}

/** Draws a card after a miss. True if it has the rank that was asked for. */
function fish(state: State, player: number, rank: t.Rank, table: Table): boolean {
  const { hands, stock } = state;
  if (stock.length === 0) return false;

  const top = stock.length - 1;
  const isLucky = t.rankOf(stock[top]) === rank;
  // A lucky card would be shown, so everyone knows that any other is of another rank.
  if (!isLucky) table.tell(stock, { none: hasRank(rank), at: top });
  const card = table.draw(player);
  if (isLucky) table.reveal(card, hands[player], 'all', { type: 'fished', player });
  return isLucky;
}

/** Lays down a player's book, if they have one, and gives an empty hand a card. */
function tidy(state: State, player: number, table: Table): void {
  const hand = state.hands[player];
  const book = t.setIn(hand, BOOK_SIZE);
  if (book) table.move(ofRank(hand, book), hand, state.books[player], { type: 'booked', player });
  if (hand.length === 0 && state.stock.length > 0) table.draw(player);
}

/** Whether a player may hold a rank, for all that the viewer knows. */
function mayHoldRank(view: View, player: number, rank: t.Rank): boolean {
  const hand = view.hands[player];
  const told = t.couldBe(view, hand, { zone: 'hand', player });
  return hand.some((card, index) => (card ? [card] : (told[index] ?? DECK)).some(hasRank(rank)));
}

const rules: t.Rules<typeof schema> = {
  start(state, table) {
    table.shuffle();
    table.deal(state.options.players < 4 ? 7 : 5);
    for (const player of state.hands.keys()) tidy(state, player, table);
  },

  actions: {
    ask: {
      choices: {
        target: targets,
        rank: (state, player) => t.ranksIn(state.hands[player]),
      },
      otherwise: { target: 'bad-target', rank: 'rank-not-held' },
      apply(state, { player, target, rank }, table) {
        const { hands, books } = state;
        table.tell(hands[player], { some: hasRank(rank) });
        table.emit({ type: 'asked', player, target, rank });

        const caught = ofRank(hands[target], rank);
        if (caught.length > 0) {
          const inTheOpen = { pile: hands[player], shown: true };
          table.move(caught, hands[target], inTheOpen, { type: 'gave', player: target });
        }
        table.tell(hands[target], { none: hasRank(rank) });
        const goesAgain = caught.length > 0 || fish(state, player, rank, table);

        tidy(state, player, table);
        tidy(state, target, table);
        if (t.sum(books, (pile) => pile.length) === DECK.length) {
          const scores = books.map((pile) => pile.length / BOOK_SIZE);
          table.end({ winners: t.highestSeats(scores), scores, reason: 'books' });
        } else if (!goesAgain || hands[player].length === 0) {
          state.turn = targets(state, player)[0];
        }
      },
    },
  },

  // Asking the same question for ever would never end the game.
  defaultAction(view) {
    const { legalActions } = view;
    const hopeful = legalActions.find(({ target, rank }) => mayHoldRank(view, target, rank));
    return hopeful ?? legalActions[0];
  },
};

/** An ask is judged by what it catches at once: cards gathered in few ranks, books, and the turn. */
function worth({ hands, books, turn }: State, player: number): number {
  const hand = hands[player];
  const sizes = t.ranksIn(hand).map((rank) => ofRank(hand, rank).length);
  const gathered = t.sum(sizes, (size) => size * size);
  return gathered + books[player].length * 5 + (turn === player ? 4 : 0);
}

/** Version 1 listed, by player, the ranks that they were known to hold and to lack. */
const fromVersion1: t.Migration = {
  state: ({ holds, lacks, ...state }) => state,
  told(state) {
    const { holds, lacks } = state as Record<'holds' | 'lacks', t.Rank[][]>;
    return holds.flatMap((held, player) => {
      const place = { zone: 'hand', player };
      return [
        ...held.map((rank) => ({ place, fact: { some: ofRank(DECK, rank) } })),
        ...lacks[player].map((rank) => ({ place, fact: { none: ofRank(DECK, rank) } })),
      ];
    });
  },
};

export const goFish = t.defineGame({
  schema,
  rules,
  invariants: {
    'no hand holds a book': ({ hands }) => hands.every((hand) => !t.setIn(hand, BOOK_SIZE)),
  },
  hints: {
    score: ({ books }, player) => books[player].length / BOOK_SIZE,
    horizon: () => true,
    reward: worth,
  },
  migrations: { 2: fromVersion1 },
});
