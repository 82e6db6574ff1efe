// Hearts, for four. Pass three cards: left, right, across, then not at all. The 2 of clubs opens,
// and players follow suit if they can. No points go on the first trick, and hearts are not led
// until one has been played, unless there is no choice. Each heart taken costs 1 and the queen of
// spades 13, but taking all 26 gives them to the others. At the limit, the lowest total wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

const DECK = t.standardDeck();
const SEATS = [0, 1, 2, 3];
const HAND_SIZE = 13;
const PASS_SIZE = 3;
/** How many seats to the left the cards are passed, in each round of four. */
const PASS_DISTANCES = [1, 3, 2, 0];
const ALL_POINTS = 26;

const card = z.literal(DECK);
const player = t.seatSchema;
const points = z.array(z.int());

const schema = {
  id: 'hearts',
  version: 2,
  cards: DECK,
  players: { min: 4, max: 4 },
  options: {
    limit: z._default(t.integerFrom(1, 1000), 100),
    /** Whether the queen of spades breaks hearts too. */
    queenBreaks: z._default(z.boolean(), false),
  },
  phases: ['passing', 'playing'],
  endings: ['limit'],
  piles: {
    passing: { per: 'player', sorted: true },
    trick: { seenBy: 'all' },
    won: { per: 'player', seenBy: 'all' },
  },
  fields: {
    round: z.int(),
    /** Whether hearts may be led. */
    broken: z.boolean(),
    points,
  },
  actions: {
    pass: { cards: t.cardsSchema(card, PASS_SIZE) },
    play: { card },
  },
  events: {
    played: { player, card },
    trickWon: { player, cards: z.array(card) },
    scored: { points },
  },
  errors: {
    'must-open': () => 'The 2 of clubs opens the round.',
    'must-follow': () => 'You must follow suit.',
    'hearts-not-broken': () => 'Hearts cannot be led until one has been played.',
    'no-points-yet': () => 'No points may be thrown on the first trick.',
  },
} as const satisfies t.Schema;

type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;

function isHeart(card: t.StandardCard): boolean {
  return t.suitOf(card) === 'H';
}

function cost(card: t.StandardCard): number {
  if (card === 'QS') return 13;
  return isHeart(card) ? 1 : 0;
}

const NOT_HEARTS = DECK.filter((card) => !isHeart(card));
const WITHOUT_POINTS = DECK.filter((card) => cost(card) === 0);

function passDistance({ round }: State): number {
  return PASS_DISTANCES[(round - 1) % PASS_DISTANCES.length];
}

function isFirstTrick({ hands, turn }: State): boolean {
  return hands[turn].length === HAND_SIZE;
}

const play = t.trickPlay(schema, {
  phase: 'playing',
  duties: [
    { when: isFirstTrick, lead: ['2C'], otherwise: 'must-open' },
    { when: (state) => !state.broken, lead: NOT_HEARTS, otherwise: 'hearts-not-broken' },
    { play: 'suit-led', otherwise: 'must-follow' },
    { when: isFirstTrick, play: WITHOUT_POINTS, otherwise: 'no-points-yet' },
  ],
  played(state, { card }) {
    if (state.broken) return;
    state.broken = isHeart(card) || (card === 'QS' && state.options.queenBreaks);
  },
  takenTo: (state, winner) => state.won[winner],
  won(state, { winner }, table) {
    if (state.hands[winner].length === 0) scoreRound(state, table);
  },
});

const rules: t.Rules<typeof schema> = {
  initial: () => ({ round: 0, broken: false, points: [0, 0, 0, 0] }),
  start: startRound,
  activePlayers({ phase, passing, turn }) {
    if (phase === 'playing') return [turn];
    return SEATS.filter((seat) => passing[seat].length === 0);
  },
  actions: {
    pass: {
      phase: 'passing',
      simultaneous: true,
      choices: { cards: (state, player) => t.subsets(state.hands[player], PASS_SIZE) },
      apply(state, { player, cards }, table) {
        table.move(cards, state.hands[player], state.passing[player]);
        if (state.passing.some((pile) => pile.length === 0)) return;
        deliverPasses(state, table);
        startPlay(state, table);
      },
    },
    play,
  },
};

function startRound(state: State, table: Table): void {
  state.round++;
  state.phase = 'passing';
  state.broken = false;
  table.shuffle();
  table.deal(HAND_SIZE, SEATS);
  if (passDistance(state) === 0) startPlay(state, table);
}

function deliverPasses(state: State, table: Table): void {
  for (const seat of SEATS) {
    const receiver = (seat + passDistance(state)) % SEATS.length;
    table.moveAll(state.passing[seat], state.hands[receiver]);
  }
}

function startPlay(state: State, table: Table): void {
  state.phase = 'playing';
  state.turn = state.hands.findIndex((hand) => hand.includes('2C'));
  // Whose turn it is gives the card away, so the table may as well show it.
  table.reveal('2C', state.hands[state.turn]);
}

function scoreRound(state: State, table: Table): void {
  const { points, options } = state;
  const taken = state.won.map((pile) => t.sum(pile, cost));
  const shotTheMoon = taken.includes(ALL_POINTS);
  for (const seat of SEATS) {
    points[seat] += shotTheMoon ? ALL_POINTS - taken[seat] : taken[seat];
  }
  table.emit({ type: 'scored', points });

  if (Math.max(...points) < options.limit) table.nextRound();
  else table.end({ winners: t.lowestSeats(points), scores: points, reason: 'limit' });
}

/** Roughly the odds against a player who is `lag` swings behind another. They grow like `exp`. */
function oddsAgainst(lag: number): number {
  return lag < 0 ? 1 / oddsAgainst(-lag) : 1 + lag + (lag * lag) / 2;
}

const hints: t.Hints<typeof schema> = {
  score: (state, player) => -state.points[player],
  // The chance of winning the game: a lead is safer the nearer anyone is to the limit.
  reward({ result, points, options }, player) {
    if (result) return t.winShare(result, player);
    const swing = 4 + Math.sqrt(options.limit - Math.max(...points));
    return 1 / t.sum(points, (other) => oddsAgainst((points[player] - other) / swing));
  },
};

const migrations: t.Migrations = {
  // Version 1 kept the suits that each player lacks in a field. Now the table tells them.
  2: {
    state: ({ lacks, ...state }) => state,
    told: ({ lacks }) =>
      (lacks as t.Suit[][]).map((suits, player) => ({
        place: { zone: 'hand', player },
        fact: { none: DECK.filter((card) => suits.includes(t.suitOf(card))) },
      })),
  },
};

export const hearts = t.defineGame({ schema, rules, hints, migrations });
