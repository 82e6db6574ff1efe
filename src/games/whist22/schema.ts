import * as z from 'zod/mini';
import { integerFrom, type Schema, seatSchema } from '../../built-in';
import { englishErrors } from './words/english-errors';

// biome-ignore format: one line of cards reads best
const CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 'joker'] as const;
export const JOKER_VALUES = [0, 22] as const;

const card = z.literal(CARDS);
const player = seatSchema;
// Annotated, as the type that `z.int` gives has no name in early versions of zod 4.
const integer: z.ZodMiniNumber<number> = z.int();
const count = integerFrom(0, CARDS.length);
const jokerValue = z.literal(JOKER_VALUES);
const play = z.strictObject({ player, card, value: z.nullable(count) });
const bids = z.array(z.nullable(count));
const scoreLine = {
  round: integer,
  handSize: count,
  bids,
  tricksWon: z.array(count),
  lost: z.array(count),
  points: z.array(integer),
};

export const schema = {
  id: 'whist22',
  version: 2,
  cards: CARDS,
  players: { min: 2, max: 7 },
  options: {
    /** Who bids and leads first. Default: 0. */
    firstPlayer: z._default(integer, 0),
    /** 1 to 1,000. Default: 14. */
    startingPoints: z._default(integerFrom(1, 1000), 14),
    /** The dealer may not make the bids add up to the hand size. Default: false. */
    hook: z._default(z.boolean(), false),
    /** After the one-card round, start again from the top or climb back. Default: 'restart'. */
    cycle: z._default(z.literal(['restart', 'bounce']), 'restart'),
    /** Players without points drop out, and the rest play on. Default: false. */
    elimination: z._default(z.boolean(), false),
  },
  phases: ['bidding', 'playing', 'joker'],
  endings: ['out-of-points'],
  piles: { laid: { seenBy: 'all', zone: 'trick' }, won: { per: 'player', seenBy: 'all' } },
  fields: {
    round: integer,
    handSize: count,
    blind: z.boolean(),
    dealer: player,
    points: z.array(integer),
    eliminated: z.array(z.boolean()),
    bids,
    tricksWon: z.array(count),
    trick: z.array(play),
    completedTricks: z.array(z.strictObject({ plays: z.array(play), winner: player })),
    scoreSheet: z.array(z.strictObject(scoreLine)),
  },
  actions: {
    bid: { tricks: integer },
    play: { card },
    playBlind: {},
    declareJoker: { value: jokerValue },
  },
  events: {
    roundStarted: { round: integer, handSize: count, dealer: player, blind: z.boolean() },
    bid: { player, tricks: count },
    played: { player, card },
    jokerDeclared: { player, value: jokerValue },
    trickWon: { player, cards: z.array(card) },
    scored: scoreLine,
    eliminated: { player },
  },
  errors: englishErrors,
} as const satisfies Schema;

export type Whist22Schema = typeof schema;
export type Card = (typeof CARDS)[number];
