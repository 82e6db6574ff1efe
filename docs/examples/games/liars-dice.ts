// Liar's Dice, for two to six. Everyone rolls their dice under a cup. In turn, bid that there are
// at least so many of a face on the whole table: more dice than the last bid, or as many of a higher
// face. Or call the last bid a lie. The cups are then lifted, and whoever was wrong loses a die and
// opens the next round. The last player with dice wins. With `wildOnes`, ones count as any face.
import * as t from 'tapete';
import * as z from 'zod/mini';

const player = t.seatSchema;
const face = t.integerFrom(1, 6);
const count = t.integerFrom(1, 60);
const schema = {
  id: 'liars-dice',
  version: 1,
  cards: [],
  players: { min: 2, max: 6 },
  options: {
    dice: z._default(t.integerFrom(1, 10), 5),
    wildOnes: z._default(z.boolean(), false),
  },
  phases: ['bidding'],
  endings: ['lastWithDice'],
  fields: { dice: z.array(z.int()), bid: z.nullable(z.object({ player, count, face })) },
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

const roll = (dice: number, random: t.Random) =>
  Array.from({ length: dice }, () => random.roll()).sort();
const stillIn = ({ dice }: State, first: number) =>
  t.seatsFrom(first, dice.length).filter((seat) => dice[seat] > 0);

function countIn({ options }: State, cup: readonly number[] | null, face: number): number {
  return t.sum(cup ?? [], (die) => (die === face || (die === 1 && options.wildOnes) ? 1 : 0));
}

const rules: t.Rules<typeof schema> = {
  initial: ({ players, dice }) => ({ dice: t.bySeat(players, () => dice), bid: null }),
  start: startRound,
  imagine: { cups: (view, player, random) => roll(view.dice[player], random) },
  actions: {
    bid: {
      choices: {
        count: ({ bid, dice }) =>
          t.range(bid ? bid.count + (bid.face === 6 ? 1 : 0) : 1, t.sum(dice)),
        face: ({ bid }, _, { count }) => t.range(count === bid?.count ? bid.face + 1 : 1, 6),
      },
      otherwise: { count: 'bad-count', face: 'face-too-low' },
      apply(state, { player, count, face }, table) {
        state.bid = { player, count, face };
        state.turn = stillIn(state, player)[1];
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
        if (left.length > 1) startRound(state, table);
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
  const odds = state.options.wildOnes && face !== 1 ? 1 / 3 : 1 / 6;
  return countIn(state, state.cups[player], face) + (t.sum(state.dice) - state.dice[player]) * odds;
}

const hints: t.Hints<typeof schema> = {
  promising: (state, action) =>
    action.type === 'call' || action.count <= expected(state, action.player, action.face) + 1,
  // Makes the least raise that is likely to be true, or else calls.
  policy(state, player) {
    const { bid } = state;
    if (!bid) return undefined;
    for (let face = 1; face <= 6; face++) {
      const count = face > bid.face ? bid.count : bid.count + 1;
      if (count <= expected(state, player, face)) return { type: 'bid', player, count, face };
    }
    return { type: 'call', player };
  },
  horizon: (state, root) => t.sum(state.dice) < t.sum(root.dice),
  reward: ({ dice }, player) => dice[player] / t.sum(dice),
};

export const liarsDice = t.defineGame({ schema, rules, hints });
