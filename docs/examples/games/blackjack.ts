// Blackjack, for one to five against the house, from a shoe of six decks. Bet, get two cards, and
// hit or stand to come nearer to 21 than the house without passing it. Aces count 1 or 11, and
// pictures 10. On two cards you may double the bet for one more card, or split equal values, up to
// four hands. The house hides one card, shows a blackjack at once, and draws to 17. A blackjack
// pays 3 to 2, rounded down. After the last round the richest player wins, if they are in profit.
import * as t from 'tapete';
import * as z from 'zod/mini';

const SHOE = t.standardDeck().flatMap((card) => Array<t.StandardCard>(6).fill(card));
const player = t.seatSchema;
const amount = t.integerFrom(1, Number.MAX_SAFE_INTEGER);
const chips = z.array(z.int());
const schema = {
  id: 'blackjack',
  version: 1,
  cards: SHOE,
  players: { min: 1, max: 5 },
  options: {
    rounds: z._default(t.integerFrom(1, 100), 10),
    chips: z._default(t.integerFrom(1, 10_000), 100),
  },
  phases: ['betting', 'playing'],
  endings: ['rounds', 'broke'],
  piles: {
    boxes: { per: 'player', row: 4, seenBy: 'all' },
    house: { turnable: true },
    discards: { seenBy: 'all' },
  },
  // `bets` is by player, with one for each box in use. `box` is the one that is being played.
  fields: { round: z.int(), chips, bets: z.array(chips), box: z.int() },
  actions: { bet: { amount }, stand: {}, hit: {}, double: {}, split: {} },
  events: { bet: { player, amount }, stood: { player }, paid: { chips } },
} as const satisfies t.Schema;
type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;
type Cards = readonly t.StandardCard[];

const MAX_BET = 10_000;
const worth = (card: t.StandardCard) =>
  t.rankOf(card) === 'A' ? 1 : Math.min(10, t.heightOf(card));
const isBlackjack = (cards: Cards) => cards.length === 2 && totalOf(cards) === 21;
const inPlay = ({ boxes, turn, box }: State) => boxes[turn][box];
const canRaise = (state: State) =>
  inPlay(state).length === 2 && state.chips[state.turn] >= state.bets[state.turn][state.box];
const toBet = ({ chips, bets }: State) =>
  [...chips.keys()].filter((seat) => chips[seat] > 0 && bets[seat].length === 0);

function totalOf(cards: Cards): number {
  const low = t.sum(cards, worth);
  return low <= 11 && cards.some((card) => worth(card) === 1) ? low + 10 : low;
}

/** What a box gets back for each chip bet on it. 21 after a split is no blackjack. */
function payout(cards: Cards, wasSplit: boolean, house: Cards): number {
  const natural = isBlackjack(cards) && !wasSplit;
  if (isBlackjack(house)) return natural ? 1 : 0;
  if (natural) return 2.5;
  if (totalOf(cards) > 21) return 0;
  return totalOf(house) > 21 ? 2 : 1 + Math.sign(totalOf(cards) - totalOf(house));
}

const rules: t.Rules<typeof schema> = {
  initial: ({ players, chips }) => ({
    round: 1,
    chips: t.bySeat(players, () => chips),
    bets: t.bySeat(players, () => []),
    box: 0,
  }),
  start: (_, table) => table.shuffle(),
  activePlayers: (state) => (state.phase === 'betting' ? toBet(state) : [state.turn]),
  // Play goes on only if the hole card makes no blackjack.
  mayHold: {
    house:
      ({ house: [up] }) =>
      (hole) =>
        !up || !isBlackjack([up, hole]),
  },
  actions: {
    bet: {
      phase: 'betting',
      simultaneous: true,
      choices: { amount: (state, player) => t.range(1, Math.min(state.chips[player], MAX_BET)) },
      apply(state, { player, amount }, table) {
        stake(state, player, 0, amount, table);
        if (toBet(state).length === 0) deal(state, table);
      },
    },
    stand: {
      phase: 'playing',
      apply(state, { player }, table) {
        table.emit({ type: 'stood', player });
        playFrom(state, state.box + 1, table);
      },
    },
    hit: {
      phase: 'playing',
      apply(state, _, table) {
        table.move({ top: 1 }, state.stock, inPlay(state));
        playFrom(state, state.box, table);
      },
    },
    double: {
      phase: 'playing',
      when: canRaise,
      apply(state, { player }, table) {
        stake(state, player, state.box, state.bets[player][state.box], table);
        table.move({ top: 1 }, state.stock, inPlay(state));
        playFrom(state, state.box + 1, table);
      },
    },
    split: {
      phase: 'playing',
      when: (state, player) =>
        canRaise(state) &&
        state.bets[player].length < 4 &&
        new Set(inPlay(state).map(worth)).size === 1,
      apply(state, { player }, table) {
        const spare = state.bets[player].length;
        stake(state, player, spare, state.bets[player][state.box], table);
        const pair = [inPlay(state), state.boxes[player][spare]];
        table.move({ top: 1 }, pair[0], pair[1]);
        for (const box of pair) table.move({ top: 1 }, state.stock, box);
        playFrom(state, state.box, table);
      },
    },
  },
};

function stake(state: State, player: number, box: number, amount: number, table: Table): void {
  state.chips[player] -= amount;
  state.bets[player][box] = (state.bets[player][box] ?? 0) + amount;
  table.emit({ type: 'bet', player, amount });
}

function deal(state: State, table: Table): void {
  const { bets, boxes, house, stock } = state;
  Object.assign(state, { phase: 'playing', turn: 0, box: 0 });
  const seats = [...bets.keys()].filter((seat) => bets[seat].length > 0);
  const firstBoxes = boxes.map(([first]) => first);
  table.deal(2, seats, firstBoxes);
  table.move({ top: 1 }, stock, { pile: house, faceUp: true });
  table.move({ top: 1 }, stock, house);
  if (isBlackjack(house)) settle(state, table);
  else playFrom(state, 0, table);
}

/** Finds the next box that has a choice to make, or else lets the house play. */
function playFrom(state: State, first: number, table: Table): void {
  for (let seat = state.turn; seat < state.options.players; seat++) {
    for (let box = seat === state.turn ? first : 0; box < state.bets[seat].length; box++) {
      if (totalOf(state.boxes[seat][box]) >= 21) continue;
      Object.assign(state, { turn: seat, box });
      return;
    }
  }
  settle(state, table);
}

function settle(state: State, table: Table): void {
  const { boxes, house, stock, chips, options } = state;
  table.turnUp({ at: 1 }, house);
  while (totalOf(house) < 17) table.move({ top: 1 }, stock, { pile: house, faceUp: true });
  for (const [seat, bets] of state.bets.entries())
    for (const [box, bet] of bets.entries())
      chips[seat] += Math.floor(bet * payout(boxes[seat][box], bets.length > 1, house));
  state.bets = chips.map(() => []);
  table.emit({ type: 'paid', chips });
  const broke = t.sum(chips) === 0;
  if (broke || state.round === options.rounds) {
    const winners = t.highestSeats(chips).filter((seat) => chips[seat] > options.chips);
    table.end({ winners, scores: chips, reason: broke ? 'broke' : 'rounds' });
    return;
  }
  Object.assign(state, { phase: 'betting', round: state.round + 1 });
  // Half the shoe is enough for the longest round.
  if (stock.length < SHOE.length / 2) table.shuffle();
  else for (const pile of [...boxes.flat(), house]) table.moveAll(pile, state.discards);
}

const hints: t.Hints<typeof schema> = {
  // The house has the edge, so bet only what it takes to get into the lead.
  promising({ chips, options }, action) {
    const own = chips[action.player];
    const behind = Math.max(options.chips, ...chips) - own;
    return action.type !== 'bet' || action.amount === Math.min(own, behind + 1);
  },
  policy: (state, player) =>
    state.phase === 'betting'
      ? { type: 'bet', player, amount: 1 }
      : { type: totalOf(inPlay(state)) < 15 ? 'hit' : 'stand', player },
  horizon: (state, root) => state.round > root.round,
  reward: ({ chips }, player) => chips[player],
};

export const blackjack = t.defineGame({ schema, rules, hints });
