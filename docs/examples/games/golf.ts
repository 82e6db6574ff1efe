// Six-card Golf, for two to four. Each has six cards face down, in two rows of three, and peeks at
// two. On your turn, draw from the stock or take the top discard, and swap it, face up, for a card
// of your grid. Or discard what you drew, and turn one of your cards up. When a grid is all face
// up, the others have one more turn; a hole also ends with the stock. Aces count 1, twos -2, jacks
// and queens 10, kings 0, and a pair in a column 0. After the last hole, the lowest total wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

/** Positions 0 to 2 are one row, and 3 to 5 the other. */
const POSITIONS = [0, 1, 2, 3, 4, 5];
const card = z.literal(t.standardDeck());
const position = t.integerFrom(0, 5);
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
  fields: { hole: z.int(), toPeek: z.array(player), tookDiscard: z.boolean(), points },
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

const VALUES: Partial<Record<t.Rank, number>> = { A: 1, 2: -2, J: 10, Q: 10, K: 0 };
const worth = (card: t.StandardCard) => VALUES[t.rankOf(card)] ?? t.heightOf(card);
const faceDown = ({ faceUp }: State, player: number) =>
  POSITIONS.filter((at) => !faceUp.grids[player][at]);

function scoreOf(grid: readonly t.StandardCard[]): number {
  const isPaired = (at: number) => t.rankOf(grid[at]) === t.rankOf(grid[(at + 3) % 6]);
  return t.sum(POSITIONS, (at) => (isPaired(at) ? 0 : worth(grid[at])));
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
      choices: { positions: () => t.subsets(POSITIONS, 2) },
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
        Object.assign(state, { phase: 'placing', tookDiscard: false });
        table.draw(player);
      },
    },
    take: {
      phase: 'drawing',
      apply(state, { player }, table) {
        Object.assign(state, { phase: 'placing', tookDiscard: true });
        table.move({ top: 1 }, state.discards, state.hands[player], { type: 'took', player });
      },
    },
    swap: {
      phase: 'placing',
      choices: { position: () => POSITIONS },
      apply(state, { player, position: at }, table) {
        const pile = state.grids[player];
        table.move({ at }, pile, state.discards, { type: 'discarded', player });
        table.moveAll(state.hands[player], { pile, at, faceUp: true }, { type: 'placed', player });
        endTurn(state, table);
      },
    },
    discard: {
      phase: 'placing',
      when: (state) => !state.tookDiscard,
      choices: { turnUp: faceDown },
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
  state.turn = state.hole++ % players;
  state.phase = 'peeking';
  state.toPeek = t.seatsFrom(0, players);
  table.shuffle();
  table.deal(6, state.toPeek, state.grids);
  table.move({ top: 1 }, state.stock, state.discards);
}

function endTurn(state: State, table: Table): void {
  const { grids, options } = state;
  state.phase = 'drawing';
  state.turn = t.nextSeat(state.turn, options.players);
  if (state.stock.length > 0 && faceDown(state, state.turn).length > 0) return;
  for (const [seat, grid] of grids.entries()) table.turnUp({ at: faceDown(state, seat) }, grid);
  const scores = state.points.map((total, seat) => total + scoreOf(grids[seat]));
  state.points = scores;
  table.emit({ type: 'scored', points: scores });
  if (state.hole < options.holes) startHole(state, table);
  else table.end({ winners: t.lowestSeats(scores), scores, reason: 'holes' });
}

const hints: t.Hints<typeof schema> = {
  // A turn is judged by the grid that it leaves, with a little for bringing the end nearer.
  horizon: ({ phase }) => phase !== 'placing',
  reward(state, player, root) {
    if (state.hole > root.hole) return root.points[player] - state.points[player];
    return -scoreOf(state.grids[player]) - faceDown(state, player).length / 10;
  },
  // Keeps a low card in place of the highest that shows, or else of one that does not.
  policy(state, player) {
    if (state.phase !== 'placing') return undefined;
    const [grid, [drawn]] = [state.grids[player], state.hands[player]];
    const [hidden] = faceDown(state, player);
    const gain = (at: number) =>
      (state.faceUp.grids[player][at] ? worth(grid[at]) : 5) - worth(drawn);
    const [position] = t.highestSeats(POSITIONS.map(gain));
    const keep = state.tookDiscard || gain(position) > 0;
    return keep ? { type: 'swap', player, position } : { type: 'discard', player, turnUp: hidden };
  },
};

export const golf = t.defineGame({ schema, rules, hints });
