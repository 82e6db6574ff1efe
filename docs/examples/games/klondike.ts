// Klondike, for one player.
//
// Seven columns hold one to seven cards, with only the top one face up. Build the four foundations
// up by suit, from the ace, and the columns down, in alternating colours. A face-up run moves as one,
// only a king fills an empty column, and a card that is uncovered turns up. Draw one card or three to
// the waste, whose top card may be played, and turn the waste over when the stock runs out.
//
// You win with every card on the foundations. You may give up after a pass through the stock in which
// you moved no card or, if `passes` limits them, after the last pass. You also lose at the limit of
// idle moves. A build is idle if it neither comes from the waste nor uncovers a face-down card. With
// no limit on passes, so is turning the waste over after a pass in which you moved no card.
import * as t from 'tapete';
import * as z from 'zod/mini';

const DECK = t.standardDeck();
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const KING = 13;

const card = z.literal(DECK);
const column = t.integerFrom(0, COLUMNS.length - 1);

const schema = {
  id: 'klondike',
  version: 2,
  cards: DECK,
  players: { min: 1, max: 1 },
  options: {
    draw: z._default(z.literal([1, 3]), 1),
    /** How many passes through the stock are allowed, or `null` for any number. */
    passes: z._default(z.nullable(z.int().check(z.gte(1))), null),
    /** How many idle moves lose the game. */
    limit: z._default(t.integerFrom(1, 1000), 50),
  },
  phases: ['playing'],
  endings: ['won', 'stuck'],
  piles: {
    columns: { row: COLUMNS.length, turnable: true },
    foundations: { row: t.SUITS.length, seenBy: 'all' },
    waste: { seenBy: 'all' },
  },
  fields: {
    pass: z.int(),
    idle: z.int(),
    movedThisPass: z._default(z.boolean(), false),
  },
  actions: {
    found: { card },
    draw: {},
    turnOver: {},
    giveUp: {},
    build: { card, column },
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
type Pile = readonly Card[];

/** Aces are low. */
const height = (card: Card) => (t.rankOf(card) === 'A' ? 1 : t.heightOf(card));
const isRed = (card: Card) => t.suitOf(card) === 'D' || t.suitOf(card) === 'H';

function topCards(piles: readonly Pile[]): Card[] {
  return piles.filter((pile) => pile.length > 0).map((pile) => pile[pile.length - 1]);
}

function foundationOf({ foundations }: State, card: Card): Pile {
  return foundations[t.SUITS.indexOf(t.suitOf(card))];
}

function cardsFounded({ foundations }: State): number {
  return t.sum(foundations, (pile) => pile.length);
}

function faceUpRun({ columns, faceUp }: State, column: number): Card[] {
  return columns[column].filter((_, at) => faceUp.columns[column][at]);
}

/** The cards that may go to a foundation. */
function cardsToFound(state: State): Card[] {
  const free = topCards([state.waste, ...state.columns]);
  return free.filter((card) => height(card) === foundationOf(state, card).length + 1);
}

/** The cards that may be picked up to go on a column. */
function cardsToBuild(state: State): Card[] {
  const runs = COLUMNS.map((column) => faceUpRun(state, column));
  return topCards([state.waste, ...state.foundations]).concat(...runs);
}

function fitsOn(card: Card, column: Pile): boolean {
  const top = column.at(-1);
  if (top === undefined) return height(card) === KING;
  return height(top) === height(card) + 1 && isRed(top) !== isRed(card);
}

function columnsFor({ columns }: State, card: Card): number[] {
  return COLUMNS.filter((column) => fitsOn(card, columns[column]));
}

function canTurnOver({ stock, waste, pass, options }: State): boolean {
  const hasPassLeft = options.passes === null || pass < options.passes;
  return stock.length === 0 && waste.length > 0 && hasPassLeft;
}

/** With no limit on passes, a player who only turns cards over would go round for ever. */
function isGoingRound({ options, movedThisPass }: State): boolean {
  return options.passes === null && !movedThisPass;
}

function canGiveUp(state: State): boolean {
  return state.stock.length === 0 && (!canTurnOver(state) || isGoingRound(state));
}

const rules: t.Rules<typeof schema> = {
  initial: () => ({ pass: 1, idle: 0, movedThisPass: false }),
  start({ stock, columns }, table) {
    table.shuffle();
    for (const [index, column] of columns.entries()) {
      table.move({ top: index + 1 }, stock, column);
      table.turnUp({ top: 1 }, column);
    }
  },
  actions: {
    found: {
      choices: { card: cardsToFound },
      otherwise: { card: 'not-next' },
      apply: (state, { card }, table) => carry(state, card, foundationOf(state, card), table),
    },
    draw: {
      when: ({ stock }) => stock.length > 0,
      apply({ stock, waste, options }, _, table) {
        const count = Math.min(options.draw, stock.length);
        for (let drawn = 0; drawn < count; drawn++) table.move({ top: 1 }, stock, waste);
      },
    },
    turnOver: {
      when: canTurnOver,
      apply(state, _, table) {
        if (isGoingRound(state)) state.idle++;
        state.pass++;
        state.movedThisPass = false;
        // The player remembers the order, and so their view of the stock shows it.
        table.move([...state.waste].reverse(), state.waste, state.stock);
        checkForEnd(state, table);
      },
    },
    giveUp: {
      when: canGiveUp,
      apply: (state, _, table) => lose(state, table),
    },
    build: {
      choices: {
        card: cardsToBuild,
        column: (state, _, { card }) => columnsFor(state, card),
      },
      otherwise: { card: 'not-free', column: 'does-not-fit' },
      apply: (state, { card, column }, table) => carry(state, card, state.columns[column], table),
    },
  },
};

/** Moves a card with all that lie on it, and turns up what that uncovers. */
function carry(state: State, card: Card, to: Pile, table: Table): void {
  const { columns, foundations, waste, faceUp } = state;
  const from = [...columns, ...foundations].find((pile) => pile.includes(card)) ?? waste;
  const count = from.length - from.indexOf(card);
  const isBuild = columns.includes(to);
  state.movedThisPass = true;
  table.move({ top: count }, from, { pile: to, faceUp: isBuild });

  const column = columns.indexOf(from);
  const uncovers = column >= 0 && faceUp.columns[column].at(-1) === false;
  if (uncovers) table.turnUp({ top: 1 }, from);
  if (isBuild && from !== waste && !uncovers) state.idle++;
  checkForEnd(state, table);
}

function checkForEnd(state: State, table: Table): void {
  if (cardsFounded(state) === DECK.length) {
    table.end({ winners: [0], scores: [DECK.length], reason: 'won' });
  } else if (state.idle === state.options.limit) {
    lose(state, table);
  }
}

function lose(state: State, table: Table): void {
  table.end({ winners: [], scores: [cardsFounded(state)], reason: 'stuck' });
}

/** The cards whose move to a column gets somewhere: whole runs, and the top of the waste. */
function worthBuilding(state: State): Card[] {
  const runStarts = COLUMNS.flatMap((column) => faceUpRun(state, column).slice(0, 1));
  const isSettledKing = (card: Card) =>
    height(card) === KING && state.columns.some(([bottom]) => bottom === card);
  return [...runStarts.filter((card) => !isSettledKing(card)), ...topCards([state.waste])];
}

const hints: t.Hints<typeof schema> = {
  score: cardsFounded,
  promising: (state, action) =>
    action.type !== 'build' || worthBuilding(state).includes(action.card),
  policy(state, player) {
    const [next] = cardsToFound(state);
    if (next) return { type: 'found', player, card: next };
    for (const card of worthBuilding(state)) {
      const [column] = columnsFor(state, card);
      if (column !== undefined) return { type: 'build', player, card, column };
    }
    if (state.stock.length > 0) return { type: 'draw', player };
    return { type: canGiveUp(state) ? 'giveUp' : 'turnOver', player };
  },
  // Of two ways to found as many cards, the shorter is better.
  reward: (state) => cardsFounded(state) - state.moves / 1000,
};

// Version 1 allowed three passes by default. A stored game has its own `passes`, and keeps them.
const migrations: t.Migrations = { 2: {} };

export const klondike = t.defineGame({ schema, rules, hints, migrations });
