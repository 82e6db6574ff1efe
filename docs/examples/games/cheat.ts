// Cheat, for two to eight. All the cards are dealt. In turn, lay one to four cards face down and
// claim that they are the rank that is due: twos, then threes, and so on round. Until the next
// cards cover them, anyone else may challenge. The cards are then shown, and whoever was wrong picks
// up the pile. The first to get rid of their cards, and survive the chance of a challenge, wins.
// At the limit of plays, the smallest hand does.
import * as t from 'tapete';
import * as z from 'zod/mini';

const card = z.literal(t.standardDeck());
const cards = z.array(card);
const rank = z.enum(t.RANKS);
const player = t.seatSchema;
const schema = {
  id: 'cheat',
  version: 1,
  cards: t.standardDeck(),
  players: { min: 2, max: 8 },
  options: { limit: z._default(t.integerFrom(1, 1000), 200) },
  phases: ['playing', 'lastCall'],
  endings: ['out', 'limit'],
  piles: { pile: { seenBy: 'nobody' } },
  fields: {
    plays: z.int(),
    due: rank,
    claim: z.nullable(z.object({ player, rank, count: t.integerFrom(1, 4) })),
  },
  actions: { play: { cards: t.cardsSchema(card, 1, 4) }, accept: {}, challenge: {} },
  events: { claimed: { player, rank, cards }, pickedUp: { player, cards } },
  reveals: { challenged: { player, cards } },
} as const satisfies t.Schema;
type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;

const ofRank = (cards: readonly t.StandardCard[], rank: t.Rank) =>
  cards.filter((card) => t.rankOf(card) === rank);
const cardsLeft = ({ hands }: State) => hands.map((hand) => hand.length);
const isDone = (state: State) => cardsLeft(state).includes(0) || state.plays >= state.options.limit;

function finish(state: State, table: Table): void {
  const scores = cardsLeft(state);
  const reason = scores.includes(0) ? 'out' : 'limit';
  table.end({ winners: t.lowestSeats(scores), scores, reason });
}

const rules: t.Rules<typeof schema> = {
  initial: () => ({ plays: 0, due: '2', claim: null }),
  start({ options: { players }, stock }, table) {
    table.shuffle();
    table.deal(Math.floor(stock.length / players));
    table.deal(1, t.seatsFrom(0, stock.length));
  },
  actions: {
    play: {
      phase: 'playing',
      choices: { cards: (state, player) => t.subsets(state.hands[player], 1, 4) },
      apply(state, { player, cards }, table) {
        const rank = state.due;
        state.claim = { player, rank, count: cards.length };
        state.plays++;
        state.due = t.RANKS[state.plays % t.RANKS.length];
        state.turn = t.nextSeat(player, state.options.players);
        table.move(cards, state.hands[player], state.pile, { type: 'claimed', player, rank });
        // No cards will cover the last claim, so the next player must accept it or challenge it.
        if (isDone(state)) state.phase = 'lastCall';
      },
    },
    accept: { phase: 'lastCall', apply: (state, _, table) => finish(state, table) },
    challenge: {
      optional: true,
      when: ({ claim }, player) => claim !== null && claim.player !== player,
      apply(state, { player }, table) {
        const { claim, pile, hands } = state;
        if (!claim) return;
        const honest = ofRank(pile.slice(-claim.count), claim.rank).length === claim.count;
        const loser = honest ? player : claim.player;
        state.phase = 'playing';
        state.claim = null;
        table.reveal({ top: claim.count }, pile, 'all', { type: 'challenged', player });
        table.moveAll(pile, hands[loser], { type: 'pickedUp', player: loser });
        if (isDone(state)) finish(state, table);
      },
    },
  },
};

const hints: t.Hints<typeof schema> = {
  // The truth, or the smallest lie.
  promising: ({ due }, action) =>
    action.type !== 'play' ||
    action.cards.length === 1 ||
    ofRank(action.cards, due).length === action.cards.length,
  policy({ phase, hands, due }, player, random) {
    if (phase === 'lastCall') return { type: 'challenge', player };
    const honest = ofRank(hands[player], due);
    return {
      type: 'play',
      player,
      cards: honest.length > 0 ? honest : [random.pick(hands[player])],
    };
  },
  horizon: (state, root) => state.plays > root.plays + state.options.players,
  reward(state, player) {
    const left = cardsLeft(state);
    const won = state.result ? t.winShare(state.result, player) - 1 / left.length : 0;
    const rivals = left.filter((_, seat) => seat !== player);
    return Math.min(...rivals) + t.sum(rivals) / rivals.length - 2 * left[player] + 20 * won;
  },
};

export const cheat = t.defineGame({ schema, rules, hints });
