// Blackjack, for one to five players against the house, from a shoe of six decks.
//
// Bet, get two cards, and hit or stand to come nearer to 21 than the house without passing it. Aces
// count 1 or 11, and pictures 10. On two cards you may double the bet for one more card, or split
// equal values, up to four hands. Split aces get one card each, and no more.
//
// The house hides one card. If it shows an ace, you may stake half your bet on insurance, which pays
// 2 to 1 if the house has a blackjack. The house shows a blackjack before anyone plays. Otherwise it
// plays last, and draws to 17 if any hand is left to beat. A blackjack pays 3 to 2, rounded down.
// After the last round the richest player wins, if they are in profit.
import * as t from 'tapete';
import * as z from 'zod/mini';

const DECKS = 6;
const SHOE = t.standardDeck().flatMap((card) => Array<t.StandardCard>(DECKS).fill(card));
const MAX_BET = 10_000;
/** A box is the place for one hand. A player starts with one, and each split opens another. */
const MAX_BOXES = 4;
const BEST_TOTAL = 21;
const HOUSE_STANDS_ON = 17;
/** The position of the house's hidden card. */
const HOLE = 1;

const player = t.seatSchema;
const amount = t.integerFrom(1, MAX_BET);
const chips = z.array(z.int());
const box = t.integerFrom(0, MAX_BOXES - 1);

const schema = {
  id: 'blackjack',
  version: 2,
  cards: SHOE,
  players: { min: 1, max: 5 },
  options: {
    rounds: z._default(t.integerFrom(1, 100), 10),
    chips: z._default(t.integerFrom(1, 10_000), 100),
    insurance: z._default(z.boolean(), true),
    /** Whether split aces are played on like any other hands. */
    playSplitAces: z._default(z.boolean(), false),
    /** Whether the house draws even when no hand is left to beat. */
    houseAlwaysDraws: z._default(z.boolean(), false),
  },
  phases: ['betting', 'insuring', 'playing'],
  endings: ['rounds', 'broke'],
  piles: {
    boxes: { per: 'player', row: MAX_BOXES, seenBy: 'all' },
    house: { turnable: true },
    discards: { seenBy: 'all' },
  },
  fields: {
    round: z.int(),
    chips,
    /** By player, a bet for each box in use. */
    bets: z.array(chips),
    /** The boxes that are yet to be played, starting with the one in play. */
    queue: z.array(z.object({ player, box })),
    /** The players who are yet to answer the offer of insurance. */
    toInsure: z._default(z.array(player), []),
    insured: z._default(z.array(player), []),
  },
  actions: {
    bet: { amount },
    decline: {},
    insure: {},
    stand: {},
    hit: {},
    double: {},
    split: {},
  },
  events: {
    bet: { player, amount },
    declined: { player },
    insured: { player, amount },
    stood: { player },
    paid: { chips },
  },
} as const satisfies t.Schema;

type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;
type Card = t.StandardCard;
type Cards = readonly Card[];

const isAce = (card: Card) => t.rankOf(card) === 'A';
const worth = (card: Card) => (isAce(card) ? 1 : Math.min(10, t.heightOf(card)));
const isPair = ([first, second]: Cards) => worth(first) === worth(second);
const isBust = (cards: Cards) => totalOf(cards) > BEST_TOTAL;
const isBlackjack = (cards: Cards) => cards.length === 2 && totalOf(cards) === BEST_TOTAL;

/** One ace counts 11 where that does not bust the hand. */
function totalOf(cards: Cards): number {
  const low = t.sum(cards, worth);
  const high = low + 10;
  return high <= BEST_TOTAL && cards.some(isAce) ? high : low;
}

/** A blackjack as it was dealt. 21 after a split does not count. */
function hasNatural({ boxes, bets }: State, player: number): boolean {
  return bets[player].length === 1 && isBlackjack(boxes[player][0]);
}

function handInPlay({ boxes, queue }: State): Cards {
  const { player, box } = queue[0];
  return boxes[player][box];
}

function betInPlay({ bets, queue }: State): number {
  const { player, box } = queue[0];
  return bets[player][box];
}

function yetToBet({ chips, bets }: State): number[] {
  return [...chips.keys()].filter((seat) => chips[seat] > 0 && bets[seat].length === 0);
}

function playersInRound({ bets }: State): number[] {
  return [...bets.keys()].filter((seat) => bets[seat].length > 0);
}

function insurancePrice({ bets }: State, player: number): number {
  return Math.floor(bets[player][0] / 2);
}

function canInsure(state: State, player: number): boolean {
  const price = insurancePrice(state, player);
  return price > 0 && price <= state.chips[player];
}

function canDouble(state: State, player: number): boolean {
  return handInPlay(state).length === 2 && state.chips[player] >= betInPlay(state);
}

function canSplit(state: State, player: number): boolean {
  const hasFreeBox = state.bets[player].length < MAX_BOXES;
  return hasFreeBox && canDouble(state, player) && isPair(handInPlay(state));
}

const rules: t.Rules<typeof schema> = {
  initial: ({ players, chips }) => ({
    round: 1,
    chips: t.bySeat(players, () => chips),
    bets: t.bySeat(players, () => []),
    queue: [],
    toInsure: [],
    insured: [],
  }),
  start: (_, table) => table.shuffle(),
  activePlayers(state) {
    if (state.phase === 'betting') return yetToBet(state);
    return state.phase === 'insuring' ? state.toInsure : [state.turn];
  },
  actions: {
    bet: {
      phase: 'betting',
      simultaneous: true,
      choices: { amount: (state, player) => t.range(1, Math.min(state.chips[player], MAX_BET)) },
      apply(state, { player, amount }, table) {
        stake(state, player, 0, amount, table);
        if (yetToBet(state).length === 0) deal(state, table);
      },
    },
    decline: {
      phase: 'insuring',
      simultaneous: true,
      apply(state, { player }, table) {
        table.emit({ type: 'declined', player });
        closeOffer(state, player, table);
      },
    },
    insure: {
      phase: 'insuring',
      simultaneous: true,
      apply(state, { player }, table) {
        const amount = insurancePrice(state, player);
        state.chips[player] -= amount;
        state.insured.push(player);
        table.emit({ type: 'insured', player, amount });
        closeOffer(state, player, table);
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
        table.move({ top: 1 }, state.stock, handInPlay(state));
        moveOn(state, table);
      },
    },
    double: {
      phase: 'playing',
      when: canDouble,
      apply(state, { player }, table) {
        stake(state, player, state.queue[0].box, betInPlay(state), table);
        table.move({ top: 1 }, state.stock, handInPlay(state));
        state.queue.shift();
        moveOn(state, table);
      },
    },
    split: {
      phase: 'playing',
      when: canSplit,
      apply(state, { player }, table) {
        const box = state.bets[player].length;
        const first = handInPlay(state);
        const second = state.boxes[player][box];
        const oneCardOnly = isAce(first[0]) && !state.options.playSplitAces;
        stake(state, player, box, betInPlay(state), table);
        if (oneCardOnly) state.queue.shift();
        else state.queue.splice(1, 0, { player, box });

        table.move({ top: 1 }, first, second);
        table.move({ top: 1 }, state.stock, first);
        table.move({ top: 1 }, state.stock, second);
        moveOn(state, table);
      },
    },
  },
};

function stake(state: State, player: number, box: number, amount: number, table: Table): void {
  const bets = state.bets[player];
  bets[box] = (bets[box] ?? 0) + amount;
  state.chips[player] -= amount;
  table.emit({ type: 'bet', player, amount });
}

function deal(state: State, table: Table): void {
  const { boxes, house, stock } = state;
  const seats = playersInRound(state);
  const firstBoxes = boxes.map(([first]) => first);
  state.phase = 'playing';
  table.deal(2, seats, firstBoxes);
  table.move({ top: 1 }, stock, { pile: house, faceUp: true });
  table.move({ top: 1 }, stock, house);

  if (state.options.insurance && isAce(house[0])) {
    state.toInsure = seats.filter((seat) => canInsure(state, seat));
  }
  if (state.toInsure.length > 0) state.phase = 'insuring';
  else checkHoleCard(state, table);
}

function closeOffer(state: State, player: number, table: Table): void {
  state.toInsure = state.toInsure.filter((seat) => seat !== player);
  if (state.toInsure.length === 0) checkHoleCard(state, table);
}

/** The house looks at its hidden card, and a blackjack ends the round at once. */
function checkHoleCard(state: State, table: Table): void {
  const { house } = state;
  state.phase = 'playing';
  if (isBlackjack(house)) {
    // The stake comes back, with twice as much again.
    for (const seat of state.insured) state.chips[seat] += 3 * insurancePrice(state, seat);
  } else {
    // Since play goes on, everyone can tell what the hidden card is not.
    const [upCard] = house;
    table.tell(house, { none: (card) => isBlackjack([upCard, card]), at: HOLE });
    state.queue = playersInRound(state).map((player) => ({ player, box: 0 }));
  }
  state.insured = [];
  moveOn(state, table);
}

/** Goes to the next hand that has a choice to make: one of 21 or more has none. */
function moveOn(state: State, table: Table): void {
  const { boxes, queue } = state;
  state.queue = queue.filter(({ player, box }) => totalOf(boxes[player][box]) < BEST_TOTAL);
  if (state.queue.length > 0) {
    state.turn = state.queue[0].player;
    return;
  }
  playHouse(state, table);
  pay(state, table);
  endRound(state, table);
}

function hasHandToBeat(state: State, player: number): boolean {
  const hands = state.boxes[player].slice(0, state.bets[player].length);
  return !hasNatural(state, player) && !hands.every(isBust);
}

function playHouse(state: State, table: Table): void {
  const { house, stock } = state;
  table.turnUp({ at: HOLE }, house);
  const isContested = playersInRound(state).some((seat) => hasHandToBeat(state, seat));
  if (!isContested && !state.options.houseAlwaysDraws) return;
  while (totalOf(house) < HOUSE_STANDS_ON) {
    table.move({ top: 1 }, stock, { pile: house, faceUp: true });
  }
}

/** What a box gets back for each chip that was bet on it. */
const RETURNS = { loss: 0, push: 1, win: 2, blackjack: 2.5 };

function outcomeOf(state: State, player: number, box: number): keyof typeof RETURNS {
  const { house } = state;
  const hand = state.boxes[player][box];
  if (hasNatural(state, player)) return isBlackjack(house) ? 'push' : 'blackjack';
  if (isBlackjack(house) || isBust(hand)) return 'loss';
  if (isBust(house) || totalOf(hand) > totalOf(house)) return 'win';
  return totalOf(hand) === totalOf(house) ? 'push' : 'loss';
}

function pay(state: State, table: Table): void {
  for (const [seat, bets] of state.bets.entries()) {
    for (const [box, bet] of bets.entries()) {
      state.chips[seat] += Math.floor(bet * RETURNS[outcomeOf(state, seat, box)]);
    }
  }
  state.bets = t.bySeat(state.options.players, () => []);
  table.emit({ type: 'paid', chips: state.chips });
}

function endRound(state: State, table: Table): void {
  const { chips, options } = state;
  const allBroke = t.sum(chips) === 0;
  if (allBroke || state.round === options.rounds) {
    const winners = t.highestSeats(chips).filter((seat) => chips[seat] > options.chips);
    table.end({ winners, scores: chips, reason: allBroke ? 'broke' : 'rounds' });
  } else table.nextRound(startRound);
}

function startRound(state: State, table: Table): void {
  const { boxes, house, stock } = state;
  state.phase = 'betting';
  state.round++;
  // Half the shoe is enough for the longest round.
  if (stock.length < SHOE.length / 2) table.shuffle();
  else for (const pile of [...boxes.flat(), house]) table.moveAll(pile, state.discards);
}

/** How far a player is ahead of both the best rival and the chips that they started with. */
function leadOf({ chips, options }: State, player: number): number {
  const rivals = chips.filter((_, seat) => seat !== player);
  return chips[player] - Math.max(options.chips, ...rivals);
}

const hints: t.Hints<typeof schema> = {
  score: ({ chips, bets }, player) => chips[player] + t.sum(bets[player]),
  // The house has the edge, so the bot bets only what it takes to get into the lead.
  promising(state, action) {
    if (action.type !== 'bet') return action.type !== 'insure';
    return action.amount === Math.max(1, 1 - leadOf(state, action.player));
  },
  policy(state, player) {
    if (state.phase === 'betting') return { type: 'bet', player, amount: 1 };
    if (state.phase === 'insuring') return { type: 'decline', player };
    return { type: totalOf(handInPlay(state)) < 15 ? 'hit' : 'stand', player };
  },
  // To be ahead at all is worth a lot, and to be further ahead only a little.
  reward(state, player) {
    const lead = leadOf(state, player);
    return lead > 0 ? state.options.chips / 2 + Math.log(lead) : lead;
  },
};

const migrations: t.Migrations = {
  // A game that was begun under version 1 keeps its rules.
  2: {
    options: (options) => ({
      ...options,
      insurance: false,
      playSplitAces: true,
      houseAlwaysDraws: true,
    }),
  },
};

export const blackjack = t.defineGame({ schema, rules, hints, migrations });
