// Euchre, for two teams of two, with the nines to aces. Each gets five cards, and one is turned up.
// In turn, players may call its suit as trumps, and the dealer then takes it and discards. If all
// pass, they may call another suit, and the dealer must. The caller may play alone. The jack of
// trumps is highest, then the other jack of its colour, which is a trump too. Follow suit if you
// can. The callers score 1 for three tricks, and 2 for all five (4 if alone). With fewer than
// three, the others score 2. The first team to the target wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

const DECK = t.standardDeck().filter((card) => t.heightOf(card) >= 9);
const SEATS = [0, 1, 2, 3];
const HAND_SIZE = 5;
const TRICKS_TO_MAKE = 3;
const SAME_COLOUR = { C: 'S', D: 'H', H: 'D', S: 'C' } as const;
const OTHER_SUITS: Record<t.Suit, t.Suit[]> = {
  C: ['D', 'H', 'S'],
  D: ['C', 'H', 'S'],
  H: ['C', 'D', 'S'],
  S: ['C', 'D', 'H'],
};

const card = z.literal(DECK);
const player = t.seatSchema;
const byTeam = z.array(z.int());
const call = { trump: z.enum(t.SUITS), alone: z.boolean() };

const schema = {
  id: 'euchre',
  version: 2,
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
  },
  actions: {
    pass: {},
    call,
    discard: { card },
    play: { card },
  },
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
type Call = NonNullable<State['call']>;

function teamOf(seat: number): number {
  return seat % 2;
}

function leftOf(seat: number): number {
  return t.nextSeat(seat, SEATS.length);
}

/** The partner of a caller who plays alone sits out. */
function sitsOut({ call }: State, seat: number): boolean {
  return call?.alone === true && seat === leftOf(leftOf(call.player));
}

function cardOrder(trump: t.Suit | null): t.TrickOrder<t.StandardCard> {
  if (trump === null) return t.standardOrder();
  const leftBower = `J${SAME_COLOUR[trump]}` as const;
  const rightBower = `J${trump}` as const;
  return t.standardOrder({ trump, topTrumps: [leftBower, rightBower] });
}

/** The turned suit in the first round of bidding, and the others in the second. */
function suitsOnOffer({ phase, turned }: State): t.Suit[] {
  const turnedSuit = t.suitOf(turned[0]);
  return phase === 'ordering' ? [turnedSuit] : OTHER_SUITS[turnedSuit];
}

const play = t.trickPlay(schema, {
  phase: 'playing',
  duties: [{ play: 'suit-led', otherwise: 'must-follow' }],
  trump: (state) => state.call?.trump ?? null,
  order: cardOrder,
  teamOf: (_, seat) => teamOf(seat),
  sitsOut,
  takenTo: (state) => state.gone,
  won(state, { winner, team }, table) {
    state.tricks[team]++;
    if (state.call && state.hands[winner].length === 0) scoreRound(state, state.call, table);
  },
});

const rules: t.Rules<typeof schema> = {
  initial: () => ({ dealer: 3, call: null, tricks: [0, 0], points: [0, 0] }),
  start: startRound,
  conceded: (_, player) => ({ winners: SEATS.filter((seat) => teamOf(seat) !== teamOf(player)) }),
  actions: {
    pass: {
      when: ({ phase, dealer }, player) =>
        phase === 'ordering' || (phase === 'naming' && player !== dealer),
      apply(state, { player }, table) {
        if (player === state.dealer) state.phase = 'naming';
        state.turn = leftOf(player);
        table.emit({ type: 'passed', player });
      },
    },
    call: {
      when: ({ phase }) => phase === 'ordering' || phase === 'naming',
      choices: { trump: suitsOnOffer, alone: () => [false, true] },
      apply(state, { player, trump, alone }, table) {
        state.call = { player, trump, alone };
        table.emit({ type: 'called', player, trump, alone });
        if (state.phase === 'ordering') pickUp(state, table);
        else startPlay(state);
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
    play,
  },
};

function startRound(state: State, table: Table): void {
  state.phase = 'ordering';
  state.turn = leftOf(state.dealer);
  state.call = null;
  state.tricks = [0, 0];
  table.shuffle();
  table.deal(HAND_SIZE);
  table.move({ top: 1 }, state.stock, state.turned);
}

function pickUp(state: State, table: Table): void {
  state.phase = 'discarding';
  state.turn = state.dealer;
  table.moveAll(state.turned, state.hands[state.dealer]);
}

function startPlay(state: State): void {
  const eldest = leftOf(state.dealer);
  state.phase = 'playing';
  state.turn = sitsOut(state, eldest) ? leftOf(eldest) : eldest;
}

function scoreRound(state: State, call: Call, table: Table): void {
  const { tricks, points, options } = state;
  const callers = teamOf(call.player);
  const defenders = 1 - callers;
  if (tricks[callers] < TRICKS_TO_MAKE) points[defenders] += 2;
  else if (tricks[callers] < HAND_SIZE) points[callers] += 1;
  else points[callers] += call.alone ? 4 : 2;
  state.dealer = leftOf(state.dealer);
  table.emit({ type: 'scored', points });

  if (Math.max(...points) < options.target) {
    table.nextRound();
    return;
  }
  const scores = SEATS.map((seat) => points[teamOf(seat)]);
  table.end({ winners: t.highestSeats(scores), scores, reason: 'target' });
}

const hints: t.Hints<typeof schema> = {
  score: (state, player) => state.points[teamOf(player)],
};

/** The suit that a card follows. The left bower is a trump. */
function suitInPlay(card: t.StandardCard, call: Call | null): t.Suit {
  return call && card === `J${SAME_COLOUR[call.trump]}` ? call.trump : t.suitOf(card);
}

const migrations: t.Migrations = {
  // Version 1 kept the suits that each player lacks in a field. Now the table tells them.
  2: {
    state: ({ lacks, ...state }) => state,
    told: ({ lacks, call }) =>
      (lacks as t.Suit[][]).map((suits, player) => ({
        place: { zone: 'hand', player },
        fact: {
          none: DECK.filter((card) => suits.includes(suitInPlay(card, call as Call | null))),
        },
      })),
  },
};

export const euchre = t.defineGame({ schema, rules, hints, migrations });
