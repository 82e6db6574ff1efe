// Blackjack, for one to five against the house, from a shoe of six decks. Bet, get two cards, and
// hit or stand to come nearer to 21 than the house without passing it. Aces count 1 or 11, and
// pictures 10. On two cards you may double the bet for one more card, or split equal values, up to
// four hands. The house hides one card, shows a blackjack at once, and draws to 17. A blackjack
// pays 3 to 2, rounded down. After the last round the richest player wins, if they are in profit.
import * as t from 'tapete';
import * as z from 'zod/mini';

const MAX_BET = 10_000;
const SHOE = t.standardDeck().flatMap((card) => Array<t.StandardCard>(6).fill(card));
const player = t.seatSchema;
const amount = t.integerFrom(1, MAX_BET);
const chips = z.array(z.int());
const boxSchema = z.object({ player, box: t.integerFrom(0, 3) });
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
  // `bets` is by player, with one for each box in use. `queue` has the boxes yet to be played.
  fields: { round: z.int(), chips, bets: z.array(chips), queue: z.array(boxSchema) },
  actions: { bet: { amount }, stand: {}, hit: {}, double: {}, split: {} },
  events: { bet: { player, amount }, stood: { player }, paid: { chips } },
} as const satisfies t.Schema;
type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;
type Cards = readonly t.StandardCard[];

const worth = (card: t.StandardCard) =>
  t.rankOf(card) === 'A' ? 1 : Math.min(10, t.heightOf(card));
const isPair = ([first, second]: Cards) => worth(first) === worth(second);
const isBlackjack = (cards: Cards) => cards.length === 2 && totalOf(cards) === 21;
const inPlay = ({ boxes, queue: [{ player, box }] }: State) => boxes[player][box];
const betInPlay = ({ bets, queue: [{ player, box }] }: State) => bets[player][box];
const canRaise = (state: State, player: number) =>
  inPlay(state).length === 2 && state.chips[player] >= betInPlay(state);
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
    queue: [],
  }),
  start: (_, table) => table.shuffle(),
  activePlayers: (state) => (state.phase === 'betting' ? toBet(state) : [state.turn]),
  // Play goes on only if the hole card makes no blackjack.
  mayHold: { house: (view) => (hole) => !isBlackjack([view.house[0] ?? hole, hole]) },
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
        state.queue.shift();
        table.emit({ type: 'stood', player });
        moveOn(state, table);
      },
    },
    hit: {
      phase: 'playing',
      apply(state, _, table) {
        table.move({ top: 1 }, state.stock, inPlay(state));
        moveOn(state, table);
      },
    },
    double: {
      phase: 'playing',
      when: canRaise,
      apply(state, { player }, table) {
        stake(state, player, state.queue[0].box, betInPlay(state), table);
        table.move({ top: 1 }, state.stock, inPlay(state));
        state.queue.shift();
        moveOn(state, table);
      },
    },
    split: {
      phase: 'playing',
      when: (state, player) =>
        canRaise(state, player) && isPair(inPlay(state)) && state.bets[player].length < 4,
      apply(state, { player }, table) {
        const box = state.bets[player].length;
        const [first, second] = [inPlay(state), state.boxes[player][box]];
        state.queue.splice(1, 0, { player, box });
        stake(state, player, box, betInPlay(state), table);
        table.move({ top: 1 }, first, second);
        for (const half of [first, second]) table.move({ top: 1 }, state.stock, half);
        moveOn(state, table);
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
  const seats = [...bets.keys()].filter((seat) => bets[seat].length > 0);
  const firstBoxes = boxes.map(([first]) => first);
  state.phase = 'playing';
  table.deal(2, seats, firstBoxes);
  table.move({ top: 1 }, stock, { pile: house, faceUp: true });
  table.move({ top: 1 }, stock, house);
  if (!isBlackjack(house)) state.queue = seats.map((player) => ({ player, box: 0 }));
  moveOn(state, table);
}

function moveOn(state: State, table: Table): void {
  state.queue = state.queue.filter(({ player, box }) => totalOf(state.boxes[player][box]) < 21);
  if (state.queue.length > 0) state.turn = state.queue[0].player;
  else settle(state, table);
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

function leadOf({ chips, options }: State, player: number): number {
  return chips[player] - Math.max(options.chips, ...chips.filter((_, seat) => seat !== player));
}

// The house has the edge, so the bot bets only what it takes to get into the lead.
const hints: t.Hints<typeof schema> = {
  promising: (state, action) =>
    action.type !== 'bet' || action.amount === Math.max(1, 1 - leadOf(state, action.player)),
  policy: (state, player) =>
    state.phase === 'betting'
      ? { type: 'bet', player, amount: 1 }
      : { type: totalOf(inPlay(state)) < 15 ? 'hit' : 'stand', player },
  horizon: (state, root) => state.round > root.round,
  reward(state, player) {
    const lead = leadOf(state, player);
    return lead > 0 ? state.options.chips / 2 + Math.log(lead) : lead;
  },
};

export const blackjack = t.defineGame({ schema, rules, hints });
