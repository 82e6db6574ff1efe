// After Love Letter: named cards with copies, and an action whose target and guess may not apply.
import * as t from 'tapete';
import * as z from 'zod/mini';

const KINDS = ['guard', 'priest', 'baron', 'handmaid', 'countess', 'princess'] as const;
const COPIES = [5, 3, 3, 3, 1, 1];
const card = z.literal(KINDS);
const player = t.seatSchema;
const schema = {
  id: 'courtship',
  version: 1,
  cards: KINDS.flatMap((kind, at) => Array<typeof kind>(COPIES[at]).fill(kind)),
  players: { min: 2, max: 4 },
  phases: ['playing'],
  endings: ['highest'],
  piles: { discards: { per: 'player', seenBy: 'all' }, aside: {} },
  fields: { out: z.array(z.boolean()), shielded: z.array(z.boolean()) },
  actions: { play: { card, target: z.nullable(player), guess: z.optional(card) } },
  events: { played: { player, card } },
  errors: { 'keep-princess': () => 'The princess cannot be played.' },
} as const satisfies t.Schema;
type State = t.Position<typeof schema>;

const stillIn = ({ out }: State, first: number) =>
  t.seatsFrom(first, out.length).filter((seat) => !out[seat]);

const rules: t.Rules<typeof schema> = {
  initial: ({ players }) => ({
    out: t.bySeat(players, () => false),
    shielded: t.bySeat(players, () => false),
  }),
  start(state, table) {
    table.shuffle();
    table.move({ top: 1 }, state.stock, state.aside);
    table.deal(1);
    table.draw(0);
  },
  actions: {
    play: {
      choices: {
        card: (state, player) => state.hands[player],
        target(state, player, { card }) {
          const others = stillIn(state, player).filter(
            (seat) => seat !== player && !state.shielded[seat],
          );
          return KINDS.indexOf(card) < 3 && others.length > 0 ? others : [null];
        },
        guess: (_, __, { card, target }) =>
          card === 'guard' && target !== null ? KINDS.slice(1) : [undefined],
      },
      refuse: (_, { card }) => (card === 'princess' ? { code: 'keep-princess' } : undefined),
      apply(state, { player, card, target, guess }, table) {
        const { hands, discards } = state;
        table.move(card, hands[player], discards[player], { type: 'played', player });
        state.shielded[player] = card === 'handmaid';
        if (target !== null && card === 'priest')
          table.reveal(hands[target][0], hands[target], [player]);
        if (target !== null && guess === hands[target][0]) {
          state.out[target] = true;
          table.moveAll(hands[target], discards[target]);
        }
        const left = stillIn(state, player);
        if (left.length > 1 && state.stock.length > 0) {
          state.turn = left[1];
          table.draw(state.turn);
          return;
        }
        const scores = hands.map(([held]) => KINDS.indexOf(held) + 1);
        table.end({ winners: t.highestSeats(scores), scores, reason: 'highest' });
      },
    },
  },
};

export const courtship = t.defineGame({ schema, rules });
