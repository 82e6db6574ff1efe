import * as t from 'tapete';
import { expectTypeOf } from 'vitest';
import * as z from 'zod/mini';

const card = z.literal(['low', 'high', 'fool']);
const player = t.seatSchema;
const schema = {
  id: 'typed',
  version: 1,
  cards: ['low', 'high', 'fool'],
  players: { min: 2, max: 2 },
  phases: ['playing'],
  endings: ['played'],
  piles: { trick: { seenBy: 'all' }, gone: { seenBy: 'all' } },
  fields: { contract: z.enum(['up', 'down']) },
  actions: { lay: { card } },
  events: { played: { player, card }, trickWon: { player, cards: z.array(card) } },
  errors: { bare: () => '', detailed: ({ led }: { led: string }) => led },
} as const satisfies t.Schema;
type Card = 'low' | 'high' | 'fool';

const lay = t.trickPlay(schema, {
  phase: 'playing',
  exempt: ['fool'],
  trump: (state) => state.contract,
  order(contract) {
    expectTypeOf(contract).toEqualTypeOf<'up' | 'down'>();
    return { suits: [contract === 'up' ? ['low', 'high'] : ['high', 'low']], suitless: ['fool'] };
  },
  duties: [
    { play: 'suit-led', otherwise: 'bare' },
    {
      lead: (card, trick) => trick.wouldWin(card),
      otherwise: () => ({ code: 'detailed', led: '' }),
    },
  ],
  takenTo: (state) => state.gone,
  won(state, trick) {
    expectTypeOf(state.contract).toEqualTypeOf<'up' | 'down'>();
    expectTypeOf(trick.plays[0].card).toEqualTypeOf<Card>();
  },
});

const game = t.defineGame({
  schema,
  rules: { initial: () => ({ contract: 'up' as const }), start() {}, actions: { lay } },
});
const view = game.view(game.setup({ players: 2 }), 0);
expectTypeOf(t.currentTrick(game, view)?.winning?.card).toEqualTypeOf<Card | undefined>();

// @ts-expect-error These are not standard cards, so they need an order.
t.trickPlay(schema, { phase: 'playing', duties: [], takenTo: (state) => state.gone, won() {} });

// @ts-expect-error There is no pile for the trick.
t.trickPlay({ ...schema, piles: {} }, {} as never);

export const faulty: t.Duty<typeof schema>[] = [
  // @ts-expect-error There is no such error.
  { play: 'trump', otherwise: 'unknown' },
  // @ts-expect-error This error needs its details.
  { play: 'trump', otherwise: 'detailed' },
  // @ts-expect-error There is no such card.
  { play: ['middle'], otherwise: 'bare' },
  // @ts-expect-error A leader has no suit to follow.
  { lead: 'suit-led', otherwise: 'bare' },
];
