// Hearts: pass three cards, then avoid taking hearts and the queen of spades, or take them all.
import {
  bySeat,
  type StandardCard as Card,
  combinations,
  highestSeats,
  type Invariants,
  nextSeat,
  type Position,
  RANKS,
  type Refusal,
  type Rules,
  rankOf,
  removeCard,
  seatsFrom,
  suitOf,
  type Table,
} from 'tapete';
import type { HeartsSchema } from './schema';

type State = Position<HeartsSchema>;
type Trick = readonly { readonly player: number; readonly card: Card }[];

const SEATS = seatsFrom(0, 4);
const ALL_POINTS = 26;
/** Round by round, how many seats on the cards go: left, right, across, and no pass. */
const PASS_DISTANCES = [1, 3, 2, 0];

const isHeart = (card: Card): boolean => suitOf(card) === 'H';
const pointsOf = (card: Card): number => (card === 'QS' ? 13 : Number(isHeart(card)));
const passDistance = ({ round }: State): number => PASS_DISTANCES[(round - 1) % 4];

export const rules: Rules<HeartsSchema> = {
  initial: () => ({ round: 0, trick: [], tricks: [], taken: [], points: bySeat(4, () => 0) }),

  start: startRound,

  activePlayers: (state) =>
    state.phase === 'passing'
      ? SEATS.filter((player) => state.passing[player].length === 0)
      : [state.turn],

  actions: {
    pass: {
      phase: 'passing',
      choices: { cards: (state, player) => combinations(state.hands[player], 3) },
      unordered: true,
      whyNot(state, { player, cards }) {
        const card = cards.find((chosen) => !state.hands[player].includes(chosen));
        return card && { code: 'card-not-in-hand', card };
      },
      apply(state, { player, cards }, table) {
        for (const card of cards) removeCard(state.hands[player], card);
        state.passing[player] = [...cards];
        const to = { zone: 'passing', player } as const;
        table.emit({ type: 'passed', player, cards, from: { zone: 'hand', player }, to });
        if (state.passing.every(({ length }) => length > 0)) exchange(state, table);
      },
    },

    play: {
      phase: 'playing',
      choices: { card: (state, player) => state.hands[player] },
      whyNot: (_, { card }) => ({ code: 'card-not-in-hand', card }),
      refuse: ({ hands, trick, tricks }, { player, card }) =>
        breach(card, hands[player], trick, tricks),
      apply(state, { player, card }, table) {
        removeCard(state.hands[player], card);
        state.trick.push({ player, card });
        const from = { zone: 'hand', player } as const;
        table.emit({ type: 'played', player, card, from, to: { zone: 'trick' } });
        state.turn = nextSeat(player, 4);
        if (state.trick.length === 4) takeTrick(state, table);
      },
    },
  },

  faceUp: ({ tricks, trick }) => [...tricks.flat(), ...trick].map(({ card }) => card),

  // Whoever is called on to open is known by all to hold the 2 of clubs.
  sees: (state, player, place, card) =>
    place.player === player || (card === '2C' && state.phase === 'playing'),

  // A player cannot hold a card that would have made one of their plays illegal.
  mayHold(view, player) {
    const plays = [...view.tricks, view.trick].flatMap((trick, number) => {
      const index = trick.findIndex((play) => play.player === player);
      const earlier = view.tricks.slice(0, number);
      return index < 0 ? [] : [{ card: trick[index].card, before: trick.slice(0, index), earlier }];
    });
    return (held) => plays.every((it) => !breach(it.card, [held], it.before, it.earlier));
  },
};

export const invariants: Invariants<HeartsSchema> = {
  'the points taken are those in the tricks': ({ taken, tricks }) =>
    taken.reduce((sum, points) => sum + points, 0) === pointsIn(tricks.flat()),
  'each player has 13 cards, held, passing or played': ({ hands, passing, tricks, trick }) =>
    SEATS.every((seat) => {
      const played = tricks.length + trick.filter(({ player }) => player === seat).length;
      return hands[seat].length + passing[seat].length + played === 13;
    }),
};

/** The rule that playing `card` from `hand` would break, if any. */
function breach(
  card: Card,
  hand: readonly Card[],
  trick: Trick,
  earlier: readonly Trick[],
): Refusal<HeartsSchema> | undefined {
  const first = earlier.length === 0;
  if (trick.length === 0) {
    if (first && card !== '2C') return { code: 'must-open' };
    const early = isHeart(card) && !earlier.some((plays) => plays.some((it) => isHeart(it.card)));
    return early && !hand.every(isHeart) ? { code: 'hearts-not-broken' } : undefined;
  }
  const suit = suitOf(trick[0].card);
  if (suitOf(card) === suit) return undefined;
  if (hand.some((held) => suitOf(held) === suit)) return { code: 'must-follow', suit };
  const early = first && pointsOf(card) > 0;
  return early && !hand.every(pointsOf) ? { code: 'no-points-yet' } : undefined;
}

function pointsIn(plays: Trick): number {
  return plays.reduce((sum, { card }) => sum + pointsOf(card), 0);
}

function startRound(state: State, table: Table<HeartsSchema>): void {
  state.round += 1;
  state.phase = 'passing';
  state.tricks = [];
  state.taken = bySeat(4, () => 0);
  table.shuffle();
  table.deal(13, SEATS);
  if (passDistance(state) === 0) startPlay(state);
}

function exchange(state: State, table: Table<HeartsSchema>): void {
  for (const giver of SEATS) {
    const player = (giver + passDistance(state)) % 4;
    const cards = state.passing[giver];
    state.passing[giver] = [];
    state.known[giver] = cards;
    for (const card of cards) table.give(player, card);
    const from = { zone: 'passing', player: giver } as const;
    table.emit({ type: 'received', player, cards, from, to: { zone: 'hand', player } });
  }
  startPlay(state);
}

function startPlay(state: State): void {
  state.phase = 'playing';
  state.turn = state.hands.findIndex((hand) => hand.includes('2C'));
}

function takeTrick(state: State, table: Table<HeartsSchema>): void {
  const plays = state.trick;
  const height = ({ card }: Trick[number]): number =>
    suitOf(card) === suitOf(plays[0].card) ? RANKS.indexOf(rankOf(card)) : -1;
  const { player } = plays.reduce((best, play) => (height(play) > height(best) ? play : best));
  state.taken[player] += pointsIn(plays);
  state.tricks.push(plays);
  state.trick = [];
  state.turn = player;
  const cards = plays.map(({ card }) => card);
  const to = { zone: 'won', player } as const;
  table.emit({ type: 'trickWon', player, cards, from: { zone: 'trick' }, to });
  if (state.tricks.length === 13) scoreRound(state, table);
}

function scoreRound(state: State, table: Table<HeartsSchema>): void {
  const shooter = state.taken.indexOf(ALL_POINTS);
  if (shooter >= 0) table.emit({ type: 'shotTheMoon', player: shooter });
  const added = state.taken.map((taken) => (shooter >= 0 ? ALL_POINTS - taken : taken));
  state.points = state.points.map((points, player) => points + added[player]);
  table.emit({ type: 'scored', points: state.points });

  if (Math.max(...state.points) < state.options.limit) startRound(state, table);
  else {
    const winners = highestSeats(state.points.map((points) => -points));
    table.end({ winners, scores: state.points, reason: 'limit' });
  }
}
