// Spades, for two teams of two. Each player gets 13 cards and bids the tricks that they will take.
// Spades are trumps, and are not led until one has been played, unless there is no choice. Follow
// suit if you can. A team that takes its two bids scores 10 for each trick bid, and otherwise loses
// as much. Each extra trick is a bag, worth 1, but every tenth bag costs 100. A bid of 0 is nil: it
// wins 100 if its player takes no trick, and otherwise loses 100. A nil bidder's tricks do not help
// their partner, and are bags. The game ends when a team reaches the target or falls to the floor.
// The higher total then wins, and a tie plays on.
import * as t from 'tapete';
import * as z from 'zod/mini';

const DECK = t.standardDeck();
const SEATS = [0, 1, 2, 3];
const TEAMS = [0, 1];
const HAND_SIZE = 13;
const NIL = 0;
const POINTS_PER_TRICK = 10;
const NIL_POINTS = 100;
const BAG_LIMIT = 10;
const BAG_PENALTY = 100;

const card = z.literal(DECK);
const player = t.seatSchema;
const tricks = t.integerFrom(NIL, HAND_SIZE);
const byTeam = z.array(z.int());

const schema = {
  id: 'spades',
  version: 1,
  cards: DECK,
  players: { min: 4, max: 4 },
  options: {
    target: z._default(t.integerFrom(1, 10_000), 500),
    floor: z._default(t.integerFrom(-10_000, -1), -200),
  },
  phases: ['bidding', 'playing'],
  endings: ['target', 'floor'],
  piles: {
    trick: { seenBy: 'all' },
    gone: { seenBy: 'all' },
  },
  fields: {
    dealer: player,
    /** By player: `null` until they have bid. */
    bids: z.array(z.nullable(tricks)),
    /** By player: the tricks that they have taken in this round. */
    taken: z.array(tricks),
    /** Whether spades may be led. */
    broken: z.boolean(),
    points: byTeam,
    bags: byTeam,
  },
  actions: {
    bid: { tricks },
    play: { card },
  },
  events: {
    bid: { player, tricks },
    played: { player, card },
    trickWon: { player, cards: z.array(card) },
    scored: { points: byTeam, bags: byTeam },
  },
  errors: {
    'bid-too-high': ({ max }: { min: number; max: number }) =>
      `You may bid at most ${max}, as a team cannot take more than ${HAND_SIZE} tricks.`,
    'must-follow': () => 'You must follow suit.',
    'spades-not-broken': () => 'Spades cannot be led until one has been played.',
  },
} as const satisfies t.Schema;

type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;

function isSpade(card: t.StandardCard): boolean {
  return t.suitOf(card) === 'S';
}

const NOT_SPADES = DECK.filter((card) => !isSpade(card));

function teamOf(seat: number): number {
  return seat % 2;
}

function membersOf(team: number): number[] {
  return [team, team + 2];
}

function leftOf(seat: number): number {
  return t.nextSeat(seat, SEATS.length);
}

/** The tricks that a team has bid so far. */
function contractOf(bids: readonly (number | null)[], team: number): number {
  return t.sum(membersOf(team), (seat) => bids[seat] ?? 0);
}

function highestBid(bids: readonly (number | null)[], seat: number): number {
  return HAND_SIZE - contractOf(bids, teamOf(seat));
}

const play = t.trickPlay(schema, {
  phase: 'playing',
  duties: [
    { when: (state) => !state.broken, lead: NOT_SPADES, otherwise: 'spades-not-broken' },
    { play: 'suit-led', otherwise: 'must-follow' },
  ],
  trump: () => 'S',
  teamOf: (_, seat) => teamOf(seat),
  played(state, { card }) {
    if (isSpade(card)) state.broken = true;
  },
  takenTo: (state) => state.gone,
  won(state, { winner }, table) {
    state.taken[winner]++;
    if (state.hands[winner].length === 0) scoreRound(state, table);
  },
});

const rules: t.Rules<typeof schema> = {
  initial: () => ({ dealer: 3, bids: [], taken: [], broken: false, points: [0, 0], bags: [0, 0] }),
  start: startRound,
  conceded: (_, player) => ({ winners: membersOf(1 - teamOf(player)) }),
  // The first legal bid is nil, which is no kindness to a player who has run out of time.
  defaultAction: ({ phase, hands, bids, legalActions }) => {
    const [first] = legalActions;
    if (phase !== 'bidding') return first;
    const hand = hands[first.player].filter((card) => card !== null);
    return cautiousBid(hand, bids, first.player);
  },
  actions: {
    bid: {
      phase: 'bidding',
      choices: { tricks: (state, player) => t.range(NIL, highestBid(state.bids, player)) },
      otherwise: { tricks: 'bid-too-high' },
      apply(state, { player, tricks }, table) {
        state.bids[player] = tricks;
        state.turn = leftOf(player);
        if (player === state.dealer) state.phase = 'playing';
        table.emit({ type: 'bid', player, tricks });
      },
    },
    play,
  },
};

function startRound(state: State, table: Table): void {
  state.phase = 'bidding';
  state.turn = leftOf(state.dealer);
  state.bids = SEATS.map(() => null);
  state.taken = SEATS.map(() => 0);
  state.broken = false;
  table.shuffle();
  table.deal(HAND_SIZE);
}

function scoreTeam({ bids, taken, points, bags }: State, team: number): void {
  let towardsContract = 0;
  let newBags = 0;
  for (const seat of membersOf(team)) {
    if (bids[seat] === NIL) {
      points[team] += taken[seat] === 0 ? NIL_POINTS : -NIL_POINTS;
      newBags += taken[seat];
    } else {
      towardsContract += taken[seat];
    }
  }

  const contract = contractOf(bids, team);
  if (towardsContract >= contract) {
    points[team] += POINTS_PER_TRICK * contract;
    newBags += towardsContract - contract;
  } else {
    points[team] -= POINTS_PER_TRICK * contract;
  }

  points[team] += newBags;
  bags[team] += newBags;
  while (bags[team] >= BAG_LIMIT) {
    bags[team] -= BAG_LIMIT;
    points[team] -= BAG_PENALTY;
  }
}

function scoreRound(state: State, table: Table): void {
  const { points, bags, options } = state;
  for (const team of TEAMS) scoreTeam(state, team);
  state.dealer = leftOf(state.dealer);
  table.emit({ type: 'scored', points, bags });

  const reachedTarget = Math.max(...points) >= options.target;
  const fellToFloor = Math.min(...points) <= options.floor;
  const isTied = points[0] === points[1];
  if (isTied || !(reachedTarget || fellToFloor)) {
    table.nextRound();
    return;
  }
  const scores = SEATS.map((seat) => points[teamOf(seat)]);
  const reason = reachedTarget ? 'target' : 'floor';
  table.end({ winners: t.highestSeats(scores), scores, reason });
}

/** A trick for each ace and king, and for each spade after the third. It avoids nil. */
function cautiousBid(
  hand: readonly t.StandardCard[],
  bids: readonly (number | null)[],
  player: number,
) {
  const highCards = hand.filter((card) => t.rankOf(card) === 'A' || t.rankOf(card) === 'K');
  const longSpades = Math.max(0, hand.filter(isSpade).length - 3);
  const estimate = Math.max(1, highCards.length + longSpades);
  return { type: 'bid', player, tricks: Math.min(estimate, highestBid(bids, player)) } as const;
}

const hints: t.Hints<typeof schema> = {
  // A bag costs its share of the penalty that it leads to.
  score: ({ points, bags }, player) =>
    points[teamOf(player)] - (bags[teamOf(player)] * BAG_PENALTY) / BAG_LIMIT,
  // Random bids would drown out all else that happens in a playout.
  policy: ({ phase, hands, bids }, player) =>
    phase === 'bidding' ? cautiousBid(hands[player], bids, player) : undefined,
};

export const spades = t.defineGame({ schema, rules, hints });
