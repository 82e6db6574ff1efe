// Liar's Dice, for two to six players.
//
// Everyone rolls their dice under a cup. In turn, bid that there are at least so many of a face on the
// whole table: more dice than the last bid, or as many of a higher face. Or call the last bid a lie.
// The cups are then lifted, and whoever was wrong loses a die and opens the next round. The last
// player with dice wins.
import * as t from 'tapete';
import * as z from 'zod/mini';

const FACES = 6;
const MAX_PLAYERS = 6;
const MAX_DICE = 10;

const player = t.seatSchema;
const face = t.integerFrom(1, FACES);
const count = t.integerFrom(1, MAX_PLAYERS * MAX_DICE);

const schema = {
  id: 'liars-dice',
  version: 1,
  cards: [],
  players: { min: 2, max: MAX_PLAYERS },
  options: {
    /** How many dice each player starts with. */
    dice: z._default(t.integerFrom(1, MAX_DICE), 5),
    /** Whether ones count as any face. */
    wildOnes: z._default(z.boolean(), false),
  },
  phases: ['bidding'],
  endings: ['lastWithDice'],
  fields: {
    /** By player, how many dice they have left. */
    dice: z.array(z.int()),
    /** The last bid of this round. */
    bid: z.nullable(z.object({ player, count, face })),
  },
  secrets: { cups: z.array(face) },
  actions: { bid: { count, face }, call: {} },
  events: {
    bid: { player, count, face },
    called: { player },
    lostDie: { player, found: z.int() },
  },
  errors: {
    'bad-count': ({ min, max }: t.Range) =>
      min > max ? 'No bid is higher: you must call.' : `Bid from ${min} to ${max} dice.`,
    'face-too-low': ({ min }: t.Range) => `With that many dice, the face must be ${min} or more.`,
  },
} as const satisfies t.Schema;

type State = t.Position<typeof schema>;
type Table = t.Table<typeof schema>;

function roll(dice: number, random: t.Random): number[] {
  return Array.from({ length: dice }, () => random.roll(FACES)).sort((a, b) => a - b);
}

/** The players who have dice, clockwise from `first`. */
function stillIn({ dice }: State, first: number): number[] {
  return t.seatsFrom(first, dice.length).filter((seat) => dice[seat] > 0);
}

/** How many dice in a cup count as this face. A player who is out has no cup. */
function countIn({ options }: State, cup: readonly number[] | null, face: number): number {
  const counts = (die: number) => die === face || (die === 1 && options.wildOnes);
  return cup?.filter(counts).length ?? 0;
}

function lowestCount({ bid }: State): number {
  if (!bid) return 1;
  return bid.face < FACES ? bid.count : bid.count + 1;
}

function lowestFace({ bid }: State, count: number): number {
  return bid?.count === count ? bid.face + 1 : 1;
}

const rules: t.Rules<typeof schema> = {
  initial: ({ players, dice }) => ({ dice: t.bySeat(players, () => dice), bid: null }),
  start: startRound,
  isOut: ({ dice }, player) => dice[player] === 0,
  imagine: { cups: (view, player, random) => roll(view.dice[player], random) },
  actions: {
    bid: {
      choices: {
        count: (state) => t.range(lowestCount(state), t.sum(state.dice)),
        face: (state, _, { count }) => t.range(lowestFace(state, count), FACES),
      },
      otherwise: { count: 'bad-count', face: 'face-too-low' },
      apply(state, { player, count, face }, table) {
        const [, nextPlayer] = stillIn(state, player);
        state.bid = { player, count, face };
        state.turn = nextPlayer;
        table.emit({ type: 'bid', player, count, face });
      },
    },
    call: {
      when: ({ bid }) => bid !== null,
      apply(state, { player }, table) {
        const { bid, cups, dice } = state;
        if (!bid) return;
        table.emit({ type: 'called', player });
        for (const seat of stillIn(state, player)) table.revealSecret('cups', seat);

        const found = t.sum(cups, (cup) => countIn(state, cup, bid.face));
        const loser = found >= bid.count ? player : bid.player;
        dice[loser]--;
        table.emit({ type: 'lostDie', player: loser, found });

        const left = stillIn(state, loser);
        state.turn = left[0];
        if (left.length > 1) table.nextRound();
        else table.end({ winners: left, scores: dice, reason: 'lastWithDice' });
      },
    },
  },
};

function startRound(state: State, table: Table): void {
  state.bid = null;
  for (const [seat, dice] of state.dice.entries()) {
    if (dice > 0) table.setSecret('cups', seat, roll(dice, table.random));
    else if (state.cups[seat]) table.setSecret('cups', seat, null);
  }
}

/** How many of a face a player should expect, knowing only their own cup. */
function expected(state: State, player: number, face: number): number {
  const facesThatCount = state.options.wildOnes && face !== 1 ? 2 : 1;
  const odds = facesThatCount / FACES;
  const unseenDice = t.sum(state.dice) - state.dice[player];
  return countIn(state, state.cups[player], face) + unseenDice * odds;
}

/** How many dice a bid claims beyond what a player should expect. */
function excess(state: State, player: number, bid: { count: number; face: number }): number {
  return bid.count - expected(state, player, bid.face);
}

/** By the dice of a face in a player's cup: how likely they are to bid that face. */
const ODDS_OF_BIDDING = [0.1, 0.4, 1];

const hints: t.Hints<typeof schema> = {
  score: ({ dice }, player) => dice[player],
  promising: (state, action) => action.type === 'call' || excess(state, action.player, action) <= 1,
  // Makes its safest raise, unless a call is likelier to be right.
  policy(state, player) {
    const { bid, dice } = state;
    if (!bid) return undefined;
    const raises = [1, 2, 3, 4, 5, 6].map((face) => ({
      count: face > bid.face ? bid.count : bid.count + 1,
      face,
    }));
    const risks = raises.map((raise) => excess(state, player, raise));
    const risk = Math.min(...risks);
    const raise = raises[risks.indexOf(risk)];
    const calls = raise.count > t.sum(dice) || excess(state, player, bid) + risk > 1.5;
    return calls ? { type: 'call', player } : { type: 'bid', player, ...raise };
  },
  likelihood(state) {
    const { bid, cups } = state;
    if (!bid) return 1;
    return ODDS_OF_BIDDING[countIn(state, cups[bid.player], bid.face)] ?? 1;
  },
};

export const liarsDice = t.defineGame({ schema, rules, hints });
