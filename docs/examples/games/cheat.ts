// Cheat, for two to eight players.
//
// All the cards are dealt. In turn, lay one to four cards face down, and claim that they are the rank
// that is due: twos, then threes, and so on round. Until the next cards cover them, anyone else may
// challenge. The cards are then shown, and whoever was wrong picks up the pile.
//
// The first to get rid of their cards, and survive the chance of a challenge, wins. At the limit of
// plays, the smallest hand does.
import * as t from 'tapete';
import * as z from 'zod/mini';

const DECK = t.standardDeck();
const MAX_LAID = 4;

const card = z.literal(DECK);
const cards = z.array(card);
const rank = z.enum(t.RANKS);
const player = t.seatSchema;

const schema = {
  id: 'cheat',
  version: 1,
  cards: DECK,
  players: { min: 2, max: 8 },
  options: {
    /** The most plays that a game may have. */
    limit: z._default(t.integerFrom(1, 1000), 200),
  },
  phases: ['playing', 'lastCall'],
  endings: ['out', 'limit'],
  piles: { pile: { seenBy: 'nobody' } },
  fields: {
    plays: z.int(),
    /** The rank that the next player must claim. */
    due: rank,
    /** The claim that is open to a challenge. */
    claim: z.nullable(z.object({ player, rank, count: t.integerFrom(1, MAX_LAID) })),
  },
  actions: {
    play: { cards: t.cardsSchema(card, 1, MAX_LAID) },
    accept: {},
    challenge: {},
  },
  events: {
    claimed: { player, rank, cards },
    pickedUp: { player, cards },
  },
  reveals: { challenged: { player, cards } },
} as const satisfies t.Schema;

type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;
type Cards = readonly t.StandardCard[];

function allOfRank(cards: Cards, rank: t.Rank): boolean {
  return cards.every((card) => t.rankOf(card) === rank);
}

function handSizes({ hands }: State): number[] {
  return hands.map((hand) => hand.length);
}

function isSomeoneOut({ hands }: State): boolean {
  return hands.some((hand) => hand.length === 0);
}

function isPlayOver(state: State): boolean {
  return isSomeoneOut(state) || state.plays >= state.options.limit;
}

const rules: t.Rules<typeof schema> = {
  initial: () => ({ plays: 0, due: '2', claim: null }),
  start(state, table) {
    table.shuffle();
    table.deal(Math.floor(DECK.length / state.options.players));
    // The first few seats get one more card each.
    table.deal(1, t.seatsFrom(0, state.stock.length));
  },
  actions: {
    play: {
      phase: 'playing',
      choices: { cards: (state, player) => t.subsets(state.hands[player], 1, MAX_LAID) },
      apply(state, { player, cards }, table) {
        const rank = state.due;
        state.claim = { player, rank, count: cards.length };
        state.plays++;
        state.due = t.RANKS[state.plays % t.RANKS.length];
        state.turn = t.nextSeat(player, state.options.players);
        table.move(cards, state.hands[player], state.pile, { type: 'claimed', player, rank });
        // No cards will cover the last claim, so the next player must accept it or challenge it.
        if (isPlayOver(state)) state.phase = 'lastCall';
      },
    },
    accept: {
      phase: 'lastCall',
      apply: (state, _, table) => endGame(state, table),
    },
    challenge: {
      optional: true,
      when: ({ claim }, player) => claim !== null && claim.player !== player,
      apply(state, { player }, table) {
        const { claim, pile, hands } = state;
        if (!claim) return;
        const wasHonest = allOfRank(pile.slice(-claim.count), claim.rank);
        const loser = wasHonest ? player : claim.player;
        state.phase = 'playing';
        state.claim = null;
        table.reveal({ top: claim.count }, pile, 'all', { type: 'challenged', player });
        table.moveAll(pile, hands[loser], { type: 'pickedUp', player: loser });
        if (isPlayOver(state)) endGame(state, table);
      },
    },
  },
};

function endGame(state: State, table: Table): void {
  const scores = handSizes(state);
  const reason = isSomeoneOut(state) ? 'out' : 'limit';
  table.end({ winners: t.lowestSeats(scores), scores, reason });
}

// A bot guesses the hidden cards at random, and so would take nearly every claim for a lie. But most
// players tell the truth when they can. So these hints judge an action by itself, and not by its luck.

const CARDS_OF_A_RANK = t.SUITS.length;
/** More than any play is worth. */
const DECISIVE = 10;

/** Whether a player should challenge: their own hand disproves the claim, or it would win the game. */
function mustChallenge({ claim, hands }: State, player: number): boolean {
  if (!claim) return false;
  const held = hands[player].filter((card) => t.rankOf(card) === claim.rank);
  return held.length + claim.count > CARDS_OF_A_RANK || hands[claim.player].length === 0;
}

/** How many turns will pass before its holder can play this card honestly. */
function turnsUntilDue({ plays, options }: State, card: t.StandardCard): number {
  const ranksDue = t.RANKS.map((_, turn) => (plays + turn * options.players) % t.RANKS.length);
  return ranksDue.indexOf(t.RANKS.indexOf(t.rankOf(card)));
}

/** The truth is best, with as many cards as possible. Next is one card that is not needed soon. */
function worthOfPlay(state: State, cards: Cards): number {
  if (allOfRank(cards, state.due)) return cards.length;
  return turnsUntilDue(state, cards[0]) / t.RANKS.length - cards.length;
}

const hints: t.Hints<typeof schema> = {
  score: ({ hands }, player) => -hands[player].length,
  promising: ({ due }, action) =>
    action.type !== 'play' || allOfRank(action.cards, due) || action.cards.length === 1,
  horizon: () => true,
  reward(state, player, root) {
    const cardsLeft = state.hands[player].length / DECK.length;
    if (state.result) return DECISIVE * (2 * t.winShare(state.result, player) - 1) - cardsLeft;
    if (state.plays === root.plays) return mustChallenge(root, player) ? DECISIVE : -DECISIVE;
    if (state.claim?.player !== player) return 0;
    return worthOfPlay(root, state.pile.slice(root.pile.length));
  },
};

export const cheat = t.defineGame({ schema, rules, hints });
