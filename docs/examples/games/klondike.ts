// Klondike, for one. Seven columns hold one to seven cards, with only the top one face up. Build
// the four foundations up by suit, from the ace, and the columns down, in alternating colours. A
// face-up run moves as one, only a king fills an empty column, and an uncovered card turns up. Draw
// one card or three to the waste, whose top card may be played, and turn the waste over when the
// stock runs out. You lose by giving up after the last pass through it, or at the limit of idle
// moves: builds that neither come from the waste nor uncover a face-down card.
import * as t from 'tapete';
import * as z from 'zod/mini';

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const card = z.literal(t.standardDeck());
const schema = {
  id: 'klondike',
  version: 1,
  cards: t.standardDeck(),
  players: { min: 1, max: 1 },
  options: {
    draw: z._default(z.literal([1, 3]), 1),
    passes: z._default(t.integerFrom(1, 10), 3),
    limit: z._default(t.integerFrom(1, 1000), 50),
  },
  phases: ['playing'],
  endings: ['won', 'stuck'],
  piles: {
    columns: { row: 7, turnable: true },
    foundations: { row: 4, seenBy: 'all' },
    waste: { seenBy: 'all' },
  },
  fields: { pass: z.int(), idle: z.int() },
  actions: {
    found: { card },
    draw: {},
    turnOver: {},
    giveUp: {},
    build: { card, column: t.integerFrom(0, 6) },
  },
  errors: {
    'not-free': () => 'That card cannot be moved.',
    'not-next': () => 'A foundation takes only the next card of its suit, from the top of a pile.',
    'does-not-fit': () => 'A card goes on the next higher of the other colour, or a king in a gap.',
  },
} as const satisfies t.Schema;
type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;
type Card = t.StandardCard;

const height = (card: Card) => (t.rankOf(card) === 'A' ? 1 : t.heightOf(card));
const isRed = (card: Card) => t.suitOf(card) === 'D' || t.suitOf(card) === 'H';
const tops = (piles: readonly (readonly Card[])[]) =>
  piles.filter((pile) => pile.length > 0).map((pile) => pile[pile.length - 1]);
const foundationOf = (state: State, card: Card) =>
  state.foundations[t.SUITS.indexOf(t.suitOf(card))];
const founded = ({ foundations }: State) => t.sum(foundations, (pile) => pile.length);
const showing = ({ columns, faceUp }: State, column: number) =>
  columns[column].filter((_, at) => faceUp.columns[column][at]);

function toFound(state: State): Card[] {
  const free = tops([state.waste, ...state.columns]);
  return free.filter((card) => height(card) === foundationOf(state, card).length + 1);
}

function columnsFor({ columns }: State, card: Card): number[] {
  return COLUMNS.filter((column) => {
    const top = columns[column].at(-1);
    return top
      ? height(top) === height(card) + 1 && isRed(top) !== isRed(card)
      : height(card) === 13;
  });
}

/** Moves a card with all that lie on it, and turns up what that uncovers. */
function carry(state: State, card: Card, pile: readonly Card[], table: Table): void {
  const { columns, foundations, waste, faceUp } = state;
  const from = [...columns, ...foundations].find((pile) => pile.includes(card)) ?? waste;
  table.move({ top: from.length - from.indexOf(card) }, from, {
    pile,
    faceUp: columns.includes(pile),
  });
  if (faceUp.columns[columns.indexOf(from)]?.at(-1) === false) table.turnUp({ top: 1 }, from);
  else if (from !== waste && columns.includes(pile)) state.idle++;
  endMove(state, table);
}

function endMove(state: State, table: Table, givenUp = false): void {
  const scores = [founded(state)];
  if (scores[0] === 52) table.end({ winners: [0], scores, reason: 'won' });
  else if (givenUp || state.idle === state.options.limit)
    table.end({ winners: [], scores, reason: 'stuck' });
}

const canTurnOver = ({ waste, pass, options }: State) => waste.length > 0 && pass < options.passes;

const rules: t.Rules<typeof schema> = {
  initial: () => ({ pass: 1, idle: 0 }),
  start({ stock, columns }, table) {
    table.shuffle();
    for (const [index, column] of columns.entries()) {
      table.move({ top: index + 1 }, stock, column);
      table.turnUp({ top: 1 }, column);
    }
  },
  actions: {
    found: {
      choices: { card: toFound },
      otherwise: { card: 'not-next' },
      apply: (state, { card }, table) => carry(state, card, foundationOf(state, card), table),
    },
    draw: {
      when: ({ stock }) => stock.length > 0,
      apply(state, _, table) {
        const { stock, waste, options } = state;
        for (let left = Math.min(options.draw, stock.length); left > 0; left--)
          table.move({ top: 1 }, stock, waste);
        endMove(state, table);
      },
    },
    turnOver: {
      when: (state) => state.stock.length === 0 && canTurnOver(state),
      apply(state, _, table) {
        state.pass++;
        // The player remembers the order, and so their view of the stock shows it.
        table.move([...state.waste].reverse(), state.waste, state.stock);
        endMove(state, table);
      },
    },
    giveUp: {
      when: (state) => state.stock.length === 0 && !canTurnOver(state),
      apply: (state, _, table) => endMove(state, table, true),
    },
    build: {
      choices: {
        card: (state) =>
          tops([state.waste, ...state.foundations]).concat(
            ...COLUMNS.map((it) => showing(state, it)),
          ),
        column: (state, _, { card }) => columnsFor(state, card),
      },
      otherwise: { card: 'not-free', column: 'does-not-fit' },
      apply: (state, { card, column }, table) => carry(state, card, state.columns[column], table),
    },
  },
};

/** The cards whose move to a column gets somewhere: whole runs, and the top of the waste. */
function worthBuilding(state: State): Card[] {
  const runs = COLUMNS.flatMap((column) => showing(state, column).slice(0, 1));
  const isSettled = (card: Card) =>
    height(card) === 13 && state.columns.some(([low]) => low === card);
  return [...runs.filter((card) => !isSettled(card)), ...tops([state.waste])];
}

const hints: t.Hints<typeof schema> = {
  promising: (state, action) =>
    action.type !== 'build' || worthBuilding(state).includes(action.card),
  policy(state, player) {
    const [next] = toFound(state);
    if (next) return { type: 'found', player, card: next };
    for (const card of worthBuilding(state)) {
      const [column] = columnsFor(state, card);
      if (column !== undefined) return { type: 'build', player, card, column };
    }
    if (state.stock.length > 0) return { type: 'draw', player };
    return { type: canTurnOver(state) ? 'turnOver' : 'giveUp', player };
  },
  reward: (state) => founded(state) - state.moves / 1000,
};

export const klondike = t.defineGame({ schema, rules, hints });
