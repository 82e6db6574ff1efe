import * as z from 'zod/mini';
import { cardsSchema } from '../../core/cards';
import { integerFrom } from '../../core/ranges';
import type { Schema } from '../../core/schema';
import { type StandardCard, standardDeck } from '../../core/standard-deck';
import { placeSchema, seatSchema } from '../../core/validators';

const CARDS = standardDeck();

const card = z.literal(CARDS);
const cards = cardsSchema(card, 1, 4);
const player = seatSchema;
const place = placeSchema(['discards']);
const turn = z.union([
  z.strictObject({ type: z.literal('play'), player, cards: z.readonly(cards) }),
  z.strictObject({ type: z.literal(['draw', 'pass', 'knock']), player }),
]);

type Cards = readonly StandardCard[];

export const schema = {
  id: 'knock',
  version: 1,
  cards: CARDS,
  players: { min: 2, max: 8 },
  options: {
    /** Who has the first turn. Default: 0. */
    firstPlayer: z._default(z.int(), 0),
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
  fields: {
    discards: z.array(card),
    knocker: z.nullable(player),
    log: z.array(z.readonly(turn)),
  },
  actions: { play: { cards }, draw: {}, pass: {}, knock: {} },
  events: {
    turnedUp: { card, from: place, to: place },
    played: { player, cards, from: place, to: place },
    passed: { player },
    knocked: { player },
    revealed: { player, cards: z.array(card) },
  },
  errors: {
    'card-not-in-hand': (details: { card: StandardCard }) =>
      `Only a card in hand can be played, and ${details.card} is not.`,
    'not-a-set': (_: { cards: Cards }) => 'Cards that are played together must be of one rank.',
    'no-match': (details: { cards: Cards; top: StandardCard; sets?: 'strict' | 'open' }) =>
      details.cards.length === 1
        ? `A card must have the rank or suit of the top discard, ${details.top}, or be a 2.`
        : 'A set needs as many discards of one rank on top, unless it is a set of 2s, or a pair ' +
          "with its rank among the top two discards. With sets: 'open', its first card may match instead.",
    'must-play': (_: { card: StandardCard }) =>
      'A player who holds a playable card may not draw or pass.',
    'stock-empty': () => 'The stock is empty, so pass instead of drawing.',
    'must-draw': () => 'A player may pass only when the stock is empty.',
    'knock-not-allowed': ({ reason, limit }: KnockRefused) =>
      ({
        'already-knocked': 'Nobody may knock after a knock.',
        forbidden: 'Knocking is not allowed in this game.',
        'too-many-cards': `A player may knock only with ${limit} or fewer cards.`,
      })[reason],
  },
} as const satisfies Schema;

type KnockRefused = {
  reason: 'already-knocked' | 'forbidden' | 'too-many-cards';
  limit: number | null;
};

export type KnockSchema = typeof schema;
