// Hearts, for four. Pass three cards: left, right, across, then not at all. The 2 of clubs opens,
// and players follow suit if they can. No points go on the first trick, and hearts are not led
// until one has been played, unless there is no choice. Each heart taken costs 1 and the queen of
// spades 13, but taking all 26 gives them to the others. At the limit, the lowest total wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

const card = z.literal(t.standardDeck());
const player = t.seatSchema;
const schema = {
  id: 'hearts',
  version: 1,
  cards: t.standardDeck(),
  players: { min: 4, max: 4 },
  options: {
    limit: z._default(t.integerFrom(1, 1000), 100),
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
    broken: z.boolean(),
    points: z.array(z.int()),
    lacks: z.array(z.array(z.literal(t.SUITS))),
  },
  actions: { pass: { cards: t.cardsSchema(card, 3) }, play: { card } },
  events: {
    played: { player, card },
    trickWon: { player, cards: z.array(card) },
    scored: { points: z.array(z.int()) },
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

const SEATS = [0, 1, 2, 3];
const isHeart = (card: t.StandardCard): boolean => t.suitOf(card) === 'H';
const cost = (card: t.StandardCard): number => (card === 'QS' ? 13 : isHeart(card) ? 1 : 0);
const passDistance = ({ round }: State): number => [0, 1, 3, 2][round % 4];

export const hearts = t.defineGame({
  schema,
  rules: {
    initial: () => ({ round: 0, broken: false, points: [0, 0, 0, 0], lacks: [] }),
    start: startRound,
    activePlayers: ({ phase, passing, turn }) =>
      phase === 'passing' ? SEATS.filter((seat) => passing[seat].length === 0) : [turn],
    mayHold:
      ({ lacks }, player) =>
      (card) =>
        !lacks[player].includes(t.suitOf(card)),
    actions: {
      pass: {
        phase: 'passing',
        simultaneous: true,
        choices: { cards: (state, player) => t.subsets(state.hands[player], 3) },
        apply(state, { player, cards }, table) {
          const { hands, passing } = state;
          table.move(cards, hands[player], passing[player]);
          if (passing.some((pile) => pile.length === 0)) return;
          for (const seat of SEATS)
            table.moveAll(passing[seat], hands[(seat + passDistance(state)) % 4]);
          startPlay(state, table);
        },
      },
      play: {
        phase: 'playing',
        choices: { card: (state, player) => state.hands[player] },
        refuse({ hands, trick, broken }, { player, card }) {
          const hand = hands[player];
          const first = hand.length === 13;
          if (trick.length === 0) {
            if (first && card !== '2C') return { code: 'must-open' };
            return !broken && isHeart(card) && !hand.every(isHeart)
              ? { code: 'hearts-not-broken' }
              : undefined;
          }
          const suit = t.suitOf(trick[0]);
          if (t.suitOf(card) === suit) return undefined;
          if (hand.some((held) => t.suitOf(held) === suit)) return { code: 'must-follow' };
          return first && cost(card) > 0 && !hand.every(cost)
            ? { code: 'no-points-yet' }
            : undefined;
        },
        apply(state, { player, card }, table) {
          const { trick, lacks } = state;
          const suit = t.suitOf(trick[0] ?? card);
          if (t.suitOf(card) !== suit && !lacks[player].includes(suit)) lacks[player].push(suit);
          state.broken ||= isHeart(card) || (card === 'QS' && state.options.queenBreaks);
          state.turn = t.nextSeat(player, 4);
          table.move(card, state.hands[player], trick, { type: 'played', player });
          if (trick.length < 4) return;
          const [best] = t.highestSeats(
            trick.map((it) => (t.suitOf(it) === suit ? t.heightOf(it) : 0)),
          );
          state.turn = (state.turn + best) % 4;
          table.moveAll(trick, state.won[state.turn], { type: 'trickWon', player: state.turn });
          if (state.hands[player].length === 0) scoreRound(state, table);
        },
      },
    },
  },
  hints: {
    horizon: (state, root) => state.round > root.round,
    reward: ({ points }, player) => points.reduce((sum, own) => sum + own) / 4 - points[player],
  },
});

function startRound(state: State, table: Table): void {
  Object.assign(state, {
    round: state.round + 1,
    phase: 'passing',
    broken: false,
    lacks: [[], [], [], []],
  });
  table.shuffle();
  table.deal(13, SEATS);
  if (passDistance(state) === 0) startPlay(state, table);
}

function startPlay(state: State, table: Table): void {
  state.phase = 'playing';
  state.turn = state.hands.findIndex((hand) => hand.includes('2C'));
  table.reveal('2C', state.hands[state.turn]);
}

function scoreRound(state: State, table: Table): void {
  const taken = state.won.map((pile) => pile.reduce((sum, card) => sum + cost(card), 0));
  state.points = state.points.map(
    (sum, seat) => sum + (taken.includes(26) ? 26 - taken[seat] : taken[seat]),
  );
  table.emit({ type: 'scored', points: state.points });
  if (Math.max(...state.points) < state.options.limit) startRound(state, table);
  else table.end({ winners: t.lowestSeats(state.points), scores: state.points, reason: 'limit' });
}
