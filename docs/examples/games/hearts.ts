// Hearts, for four. Pass three cards: left, right, across, then not at all. The 2 of clubs opens,
// and players follow suit if they can. No points go on the first trick, and hearts are not led
// until one has been played, unless there is no choice. Each heart taken costs 1 and the queen of
// spades 13, but taking all 26 gives them to the others. At the limit, the lowest total wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

const card = z.literal(t.standardDeck());
const [cards, player, points] = [z.array(card), t.seatSchema, z.array(z.int())];
const limit = z._default(t.integerFrom(1, 1000), 100);
const schema = {
  id: 'hearts',
  version: 1,
  cards: t.standardDeck(),
  players: { min: 4, max: 4 },
  options: { limit, queenBreaks: z._default(z.boolean(), false) },
  phases: ['passing', 'playing'],
  endings: ['limit'],
  piles: {
    passing: { per: 'player', sorted: true },
    trick: { seenBy: 'all' },
    won: { per: 'player', seenBy: 'all' },
  },
  fields: { round: z.int(), broken: z.boolean(), points, lacks: z.array(z.array(z.enum(t.SUITS))) },
  actions: { pass: { cards: t.cardsSchema(card, 3) }, play: { card } },
  events: { played: { player, card }, trickWon: { player, cards }, scored: { points } },
  errors: {
    'must-open': () => 'The 2 of clubs opens the round.',
    'must-follow': () => 'You must follow suit.',
    'hearts-not-broken': () => 'Hearts cannot be led until one has been played.',
    'no-points-yet': () => 'No points may be thrown on the first trick.',
  },
} as const satisfies t.Schema;
type State = t.Position<typeof schema>;

const SEATS = [0, 1, 2, 3];
const cost = (card: t.StandardCard) => (card === 'QS' ? 13 : t.suitOf(card) === 'H' ? 1 : 0);
const receiver = ({ round }: State, seat: number) => (seat + [0, 1, 3, 2][round % 4]) % 4;
const suitsDue = ({ trick, broken }: State): readonly t.Suit[] =>
  trick.length > 0 ? [t.suitOf(trick[0])] : broken ? t.SUITS : ['C', 'D', 'S'];

const rules: t.Rules<typeof schema> = {
  initial: () => ({ round: 0, broken: false, points: [0, 0, 0, 0], lacks: [] }),
  start: startRound,
  activePlayers: ({ phase, passing, turn }) =>
    phase === 'passing' ? SEATS.filter((seat) => passing[seat].length === 0) : [turn],
  mayHold: (view, player) => (card) => !view.lacks[player].includes(t.suitOf(card)),
  actions: {
    pass: {
      phase: 'passing',
      simultaneous: true,
      choices: { cards: (state, player) => t.subsets(state.hands[player], 3) },
      apply(state, { player, cards }, table) {
        table.move(cards, state.hands[player], state.passing[player]);
        if (state.passing.every((pile) => pile.length > 0)) startPlay(state, table);
      },
    },
    play: {
      phase: 'playing',
      choices: { card: (state, player) => state.hands[player] },
      refuse(state, { player, card }) {
        const [hand, due] = [state.hands[player], suitsDue(state)];
        if (card !== '2C' && hand.includes('2C')) return { code: 'must-open' };
        if (!due.includes(t.suitOf(card)) && hand.some((held) => due.includes(t.suitOf(held))))
          return { code: state.trick.length > 0 ? 'must-follow' : 'hearts-not-broken' };
        if (hand.length === 13 && cost(card) && !hand.every(cost)) return { code: 'no-points-yet' };
      },
      apply(state, { player, card }, table) {
        const { hands, trick, lacks, options } = state;
        const due = suitsDue(state);
        if (!due.includes(t.suitOf(card))) lacks[player] = [...new Set([...lacks[player], ...due])];
        state.broken ||= t.suitOf(card) === 'H' || (card === 'QS' && options.queenBreaks);
        state.turn = t.nextSeat(player, 4);
        table.move(card, hands[player], trick, { type: 'played', player });
        if (trick.length < 4) return;
        state.turn = (state.turn + t.trickWinner(trick)) % 4;
        table.moveAll(trick, state.won[state.turn], { type: 'trickWon', player: state.turn });
        if (hands[player].length === 0) scoreRound(state, table);
      },
    },
  },
};

function startRound(state: State, table: t.Table<typeof schema>): void {
  state.round++;
  Object.assign(state, { phase: 'passing', broken: false, lacks: SEATS.map(() => []) });
  table.shuffle();
  table.deal(13, SEATS);
  if (state.round % 4 === 0) startPlay(state, table);
}

function startPlay(state: State, table: t.Table<typeof schema>): void {
  for (const seat of SEATS) table.moveAll(state.passing[seat], state.hands[receiver(state, seat)]);
  state.phase = 'playing';
  state.turn = state.hands.findIndex((hand) => hand.includes('2C'));
  table.reveal('2C', state.hands[state.turn]);
}

function scoreRound(state: State, table: t.Table<typeof schema>): void {
  const taken = state.won.map((pile) => t.sum(pile, cost));
  for (const seat of SEATS)
    state.points[seat] += taken.includes(26) ? 26 - taken[seat] : taken[seat];
  table.emit({ type: 'scored', points: state.points });
  if (Math.max(...state.points) < state.options.limit) startRound(state, table);
  else table.end({ winners: t.lowestSeats(state.points), scores: state.points, reason: 'limit' });
}

const hints: t.Hints<typeof schema> = {
  horizon: (state, root) => state.round > root.round,
  // The chance of winning the game: a lead is safer the nearer anyone is to the limit.
  reward({ result, points, options }, player) {
    if (result) return t.winShare(result, player);
    const swing = 4 + Math.sqrt(options.limit - Math.max(...points));
    const odds = (lag: number): number => (lag < 0 ? 1 / odds(-lag) : 1 + lag + (lag * lag) / 2);
    return 1 / t.sum(points, (other) => odds((points[player] - other) / swing));
  },
};

export const hearts = t.defineGame({ schema, rules, hints });
