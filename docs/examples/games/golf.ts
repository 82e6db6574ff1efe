// Six-card Golf, for two to four players.
//
// Each player has a grid of six cards, face down in two rows of three, and peeks at two. On your turn,
// draw from the stock or take the top discard, and swap it, face up, for a card of your grid. Or
// discard what you drew, and turn one of your cards up. When a grid is all face up, the others have
// one more turn. A hole also ends when the stock runs out.
//
// Aces count 1, twos -2, jacks and queens 10, kings 0, and a pair in a column 0. After the last hole,
// the lowest total wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

/** Positions 0 to 2 are one row, and 3 to 5 the other. */
const POSITIONS = [0, 1, 2, 3, 4, 5];
const ROW_LENGTH = 3;
const PEEKS = 2;
/** Any other card counts its number. */
const VALUES: Partial<Record<t.Rank, number>> = { A: 1, 2: -2, J: 10, Q: 10, K: 0 };

const card = z.literal(t.standardDeck());
const position = t.integerFrom(0, POSITIONS.length - 1);
const player = t.seatSchema;
const points = z.array(z.int());

const schema = {
  id: 'golf',
  version: 1,
  cards: t.standardDeck(),
  players: { min: 2, max: 4 },
  options: { holes: z._default(t.integerFrom(1, 18), 9) },
  phases: ['peeking', 'drawing', 'placing'],
  endings: ['holes'],
  piles: {
    grids: { per: 'player', seenBy: 'nobody', turnable: true },
    discards: { seenBy: 'all' },
  },
  fields: {
    hole: z.int(),
    /** The players who are yet to peek. */
    toPeek: z.array(player),
    /** Whether the card in hand came from the discards, and so must be kept. */
    tookDiscard: z.boolean(),
    points,
  },
  actions: {
    peek: { positions: z.array(position) },
    draw: {},
    take: {},
    swap: { position },
    discard: { turnUp: position },
  },
  events: {
    took: { player, card },
    placed: { player, card },
    discarded: { player, card },
    scored: { points },
  },
  reveals: { peeked: { player, cards: z.array(card) } },
} as const satisfies t.Schema;

type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;

function worth(card: t.StandardCard): number {
  return VALUES[t.rankOf(card)] ?? t.heightOf(card);
}

function scoreOf(grid: readonly t.StandardCard[]): number {
  let score = 0;
  for (let column = 0; column < ROW_LENGTH; column++) {
    const upper = grid[column];
    const lower = grid[column + ROW_LENGTH];
    const isPair = t.rankOf(upper) === t.rankOf(lower);
    if (!isPair) score += worth(upper) + worth(lower);
  }
  return score;
}

function faceDownPositions({ faceUp }: State, player: number): number[] {
  return POSITIONS.filter((position) => !faceUp.grids[player][position]);
}

const rules: t.Rules<typeof schema> = {
  initial: ({ players }) => ({
    hole: 0,
    toPeek: [],
    tookDiscard: false,
    points: t.bySeat(players, () => 0),
  }),
  start: startHole,
  activePlayers: ({ phase, toPeek, turn }) => (phase === 'peeking' ? toPeek : [turn]),
  actions: {
    peek: {
      phase: 'peeking',
      simultaneous: true,
      choices: { positions: () => t.subsets(POSITIONS, PEEKS) },
      apply(state, { player, positions }, table) {
        state.toPeek = state.toPeek.filter((seat) => seat !== player);
        if (state.toPeek.length === 0) state.phase = 'drawing';
        // The cards stay face down. The player's view remembers them, wherever they go.
        table.reveal({ at: positions }, state.grids[player], [player], { type: 'peeked', player });
      },
    },
    draw: {
      phase: 'drawing',
      apply(state, { player }, table) {
        state.phase = 'placing';
        state.tookDiscard = false;
        table.draw(player);
      },
    },
    take: {
      phase: 'drawing',
      apply(state, { player }, table) {
        state.phase = 'placing';
        state.tookDiscard = true;
        table.move({ top: 1 }, state.discards, state.hands[player], { type: 'took', player });
      },
    },
    swap: {
      phase: 'placing',
      choices: { position: () => POSITIONS },
      apply(state, { player, position }, table) {
        const grid = state.grids[player];
        const gap = { pile: grid, at: position, faceUp: true };
        table.move({ at: position }, grid, state.discards, { type: 'discarded', player });
        table.moveAll(state.hands[player], gap, { type: 'placed', player });
        endTurn(state, table);
      },
    },
    discard: {
      phase: 'placing',
      when: (state) => !state.tookDiscard,
      choices: { turnUp: faceDownPositions },
      apply(state, { player, turnUp }, table) {
        table.moveAll(state.hands[player], state.discards, { type: 'discarded', player });
        table.turnUp({ at: turnUp }, state.grids[player]);
        endTurn(state, table);
      },
    },
  },
};

function startHole(state: State, table: Table): void {
  const { players } = state.options;
  state.turn = state.hole % players;
  state.hole++;
  state.phase = 'peeking';
  state.toPeek = t.seatsFrom(0, players);
  table.shuffle();
  table.deal(POSITIONS.length, state.toPeek, state.grids);
  table.move({ top: 1 }, state.stock, state.discards);
}

function endTurn(state: State, table: Table): void {
  state.phase = 'drawing';
  state.turn = t.nextSeat(state.turn, state.options.players);
  // When play comes back to a grid that is all face up, the others have had their last turn.
  const isAllFaceUp = faceDownPositions(state, state.turn).length === 0;
  if (isAllFaceUp || state.stock.length === 0) endHole(state, table);
}

function endHole(state: State, table: Table): void {
  const { grids, options } = state;
  for (const [seat, grid] of grids.entries()) {
    table.turnUp({ at: faceDownPositions(state, seat) }, grid);
  }
  const scores = state.points.map((total, seat) => total + scoreOf(grids[seat]));
  state.points = scores;
  table.emit({ type: 'scored', points: scores });
  if (state.hole < options.holes) startHole(state, table);
  else table.end({ winners: t.lowestSeats(scores), scores, reason: 'holes' });
}

/** What the bot takes a face-down card to be worth. */
const AVERAGE_WORTH = 5;

/** The points that a player expects to save by putting the card in their hand at this position. */
function gainAt({ grids, hands, faceUp }: State, player: number, position: number): number {
  const [drawn] = hands[player];
  const replaced = faceUp.grids[player][position] ? worth(grids[player][position]) : AVERAGE_WORTH;
  return replaced - worth(drawn);
}

const hints: t.Hints<typeof schema> = {
  score: ({ points }, player) => -points[player],
  // A turn is judged by the grid that it leaves, with a little for bringing the end nearer.
  horizon: ({ phase }) => phase !== 'placing',
  reward(state, player, root) {
    if (state.hole > root.hole) return root.points[player] - state.points[player];
    return -scoreOf(state.grids[player]) - faceDownPositions(state, player).length / 10;
  },
  // Keeps the card where it gains most, or discards it if it gains nothing.
  policy(state, player) {
    if (state.phase !== 'placing') return undefined;
    const gains = POSITIONS.map((position) => gainAt(state, player, position));
    const position = gains.indexOf(Math.max(...gains));
    if (state.tookDiscard || gains[position] > 0) return { type: 'swap', player, position };
    const [turnUp] = faceDownPositions(state, player);
    return { type: 'discard', player, turnUp };
  },
};

export const golf = t.defineGame({ schema, rules, hints });
