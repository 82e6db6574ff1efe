// Euchre, for two teams of two, with the nines to aces. Each gets five cards, and one is turned up.
// In turn, players may call its suit as trumps, and the dealer then takes it and discards. If all
// pass, they may call another suit, and the dealer must. The caller may play alone. The jack of
// trumps is highest, then the other jack of its colour, which is a trump too. Follow suit if you
// can. The callers score 1 for three tricks, and 2 for all five (4 if alone). With fewer than
// three, the others score 2. The first team to the target wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

const DECK = t.standardDeck().filter((card) => t.heightOf(card) >= 9);
const card = z.literal(DECK);
const suit = z.enum(t.SUITS);
const player = t.seatSchema;
const byTeam = z.array(z.int());
const call = { trump: suit, alone: z.boolean() };
const schema = {
  id: 'euchre',
  version: 1,
  cards: DECK,
  players: { min: 4, max: 4 },
  options: { target: z._default(t.integerFrom(1, 100), 10) },
  phases: ['ordering', 'naming', 'discarding', 'playing'],
  endings: ['target'],
  piles: {
    turned: { seenBy: 'all' },
    buried: {},
    trick: { seenBy: 'all' },
    gone: { seenBy: 'all' },
  },
  fields: {
    dealer: player,
    call: z.nullable(z.object({ player, ...call })),
    tricks: byTeam,
    points: byTeam,
    lacks: z.array(z.array(suit)),
  },
  actions: { pass: {}, call, discard: { card }, play: { card } },
  events: {
    passed: { player },
    called: { player, ...call },
    played: { player, card },
    trickWon: { player, cards: z.array(card) },
    scored: { points: byTeam },
  },
  errors: { 'must-follow': () => 'You must follow suit.' },
} as const satisfies t.Schema;
type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;

const SEATS = [0, 1, 2, 3];
const SAME_COLOUR = { C: 'S', D: 'H', H: 'D', S: 'C' } as const;
const teamOf = (seat: number) => seat % 2;
const isBidding = ({ phase }: State) => phase === 'ordering' || phase === 'naming';

function suitIn({ call }: Pick<State, 'call'>, card: t.StandardCard): t.Suit {
  return call && card === `J${SAME_COLOUR[call.trump]}` ? call.trump : t.suitOf(card);
}

function strength(state: State, card: t.StandardCard): number {
  const suit = suitIn(state, card);
  if (suit !== state.call?.trump)
    return suit === suitIn(state, state.trick[0]) ? t.heightOf(card) : 0;
  if (t.rankOf(card) !== 'J') return 20 + t.heightOf(card);
  return t.suitOf(card) === suit ? 41 : 40;
}

/** The seats in play, from the left of this one. A lone caller's partner sits out. */
function seatsAfter({ call }: State, seat: number): number[] {
  const out = call?.alone ? (call.player + 2) % 4 : undefined;
  return t.seatsFrom(t.nextSeat(seat, 4), 4).filter((other) => other !== out);
}

const rules: t.Rules<typeof schema> = {
  initial: () => ({ dealer: 3, call: null, tricks: [], points: [0, 0], lacks: [] }),
  start: startRound,
  mayHold: (view, player) => (card) => !view.lacks[player].includes(suitIn(view, card)),
  conceded: (_, player) => ({ winners: SEATS.filter((seat) => teamOf(seat) !== teamOf(player)) }),
  actions: {
    pass: {
      when: ({ phase, dealer }, player) =>
        phase === 'ordering' || (phase === 'naming' && player !== dealer),
      apply(state, { player }, table) {
        if (player === state.dealer) state.phase = 'naming';
        state.turn = t.nextSeat(player, 4);
        table.emit({ type: 'passed', player });
      },
    },
    call: {
      when: isBidding,
      choices: {
        trump: ({ phase, turned }) =>
          t.SUITS.filter((suit) => (suit === t.suitOf(turned[0])) === (phase === 'ordering')),
        alone: () => [false, true],
      },
      apply(state, { player, trump, alone }, table) {
        state.call = { player, trump, alone };
        table.emit({ type: 'called', ...state.call });
        if (state.phase === 'naming') return startPlay(state);
        Object.assign(state, { phase: 'discarding', turn: state.dealer });
        table.moveAll(state.turned, state.hands[state.dealer]);
      },
    },
    discard: {
      phase: 'discarding',
      choices: { card: (state, player) => state.hands[player] },
      apply(state, { player, card }, table) {
        startPlay(state);
        // The others now remember the turned card as being in one of these two piles.
        table.move(card, state.hands[player], state.buried);
      },
    },
    play: {
      phase: 'playing',
      choices: { card: (state, player) => state.hands[player] },
      refuse(state, { player, card }) {
        const led = suitIn(state, state.trick[0] ?? card);
        const follows = (held: t.StandardCard) => suitIn(state, held) === led;
        if (!follows(card) && state.hands[player].some(follows)) return { code: 'must-follow' };
      },
      apply(state, { player, card }, table) {
        const { hands, trick, lacks } = state;
        const led = suitIn(state, trick[0] ?? card);
        if (suitIn(state, card) !== led && !lacks[player].includes(led)) lacks[player].push(led);
        const seats = seatsAfter(state, player);
        state.turn = seats[0];
        table.move(card, hands[player], trick, { type: 'played', player });
        if (trick.length < seats.length) return;
        const [best] = t.highestSeats(trick.map((played) => strength(state, played)));
        state.turn = seats[best];
        state.tricks[teamOf(state.turn)]++;
        table.moveAll(trick, state.gone, { type: 'trickWon', player: state.turn });
        if (state.call && hands[player].length === 0) scoreRound(state, state.call, table);
      },
    },
  },
};

function startRound(state: State, table: Table): void {
  state.turn = t.nextSeat(state.dealer, 4);
  Object.assign(state, { phase: 'ordering', call: null, tricks: [0, 0], lacks: [[], [], [], []] });
  table.shuffle();
  table.deal(5);
  table.move({ top: 1 }, state.stock, state.turned);
}

function startPlay(state: State): void {
  state.phase = 'playing';
  state.turn = seatsAfter(state, state.dealer)[0];
}

function scoreRound(state: State, call: NonNullable<State['call']>, table: Table): void {
  const { tricks, points, options } = state;
  const callers = teamOf(call.player);
  if (tricks[callers] < 3) points[1 - callers] += 2;
  else points[callers] += tricks[callers] < 5 ? 1 : call.alone ? 4 : 2;
  state.dealer = t.nextSeat(state.dealer, 4);
  table.emit({ type: 'scored', points });
  const scores = SEATS.map((seat) => points[teamOf(seat)]);
  if (Math.max(...points) < options.target) startRound(state, table);
  else table.end({ winners: t.highestSeats(scores), scores, reason: 'target' });
}

const hints: t.Hints<typeof schema> = {
  horizon: (state, root) => state.dealer !== root.dealer,
  reward: ({ points }, player) => points[teamOf(player)] - points[1 - teamOf(player)],
};

export const euchre = t.defineGame({ schema, rules, hints });
