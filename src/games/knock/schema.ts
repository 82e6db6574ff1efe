import * as z from 'zod/mini';
import { cardsSchema, integerFrom, type Schema, seatSchema, standardDeck } from '../../built-in';
import { englishErrors } from './words/english-errors';

const CARDS = standardDeck();

const card = z.literal(CARDS);
const cards = cardsSchema(card, 1, 4);
const player = seatSchema;
// Annotated, as the type that `z.int` gives has no name in early versions of zod 4.
const integer: z.ZodMiniNumber<number> = z.int();
const turn = z.union([
  z.strictObject({ type: z.literal('play'), player, cards: z.readonly(cards) }),
  z.strictObject({ type: z.literal(['draw', 'pass', 'knock']), player }),
]);

export const schema = {
  id: 'knock',
  version: 2,
  cards: CARDS,
  players: { min: 2, max: 8 },
  options: {
    /** Who has the first turn. Default: 0. */
    firstPlayer: z._default(integer, 0),
    /** The most cards with which to knock, 0 to 52; 0 forbids it. Default: null, any. */
    knockLimit: z._default(z.nullable(integerFrom(0, 52)), null),
    /** After a knock the others have one more turn each. Default: false. */
    lastTurns: z._default(z.boolean(), false),
    /** 'open' also allows a set whose first card matches. Default: 'strict'. */
    sets: z._default(z.literal(['strict', 'open']), 'strict'),
    /** 'shared' lets all with the fewest cards win. Default: 'high-card'. */
    tieBreak: z._default(z.literal(['high-card', 'shared']), 'high-card'),
  },
  phases: ['playing'],
  endings: ['went-out', 'knock', 'blocked'],
  piles: { discards: { seenBy: 'all' } },
  fields: {
    knocker: z.nullable(player),
    log: z.array(turn),
  },
  actions: { play: { cards }, draw: {}, pass: {}, knock: {} },
  events: {
    turnedUp: { card },
    played: { player, cards },
    passed: { player },
    knocked: { player },
  },
  reveals: { revealed: { player, cards: z.array(card) } },
  errors: englishErrors,
} as const satisfies Schema;

export type KnockSchema = typeof schema;
