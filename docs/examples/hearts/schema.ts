import {
  cardsSchema,
  placeSchema,
  type Schema,
  type StandardCard,
  type Suit,
  seatSchema,
  standardDeck,
} from 'tapete';
import * as z from 'zod/mini';

const cards = standardDeck();
const card = z.literal(cards);
const player = seatSchema;
const place = placeSchema(['passing', 'trick', 'won']);
const play = z.readonly(z.strictObject({ player, card }));
const counts = z.array(z.int());
const moved = { player, cards: z.array(card), from: place, to: place };

export const schema = {
  id: 'hearts',
  version: 1,
  cards,
  players: { min: 4, max: 4 },
  options: { limit: z._default(z.int().check(z.gte(1), z.lte(1000)), 100) },
  phases: ['passing', 'playing'],
  endings: ['limit'],
  // The three cards that each player has put down to pass.
  piles: { passing: 'per-player' },
  fields: {
    round: z.int(),
    trick: z.array(play),
    tricks: z.array(z.readonly(z.array(play))),
    taken: counts,
    points: counts,
  },
  actions: { pass: { cards: cardsSchema(card, 3) }, play: { card } },
  events: {
    passed: moved,
    received: moved,
    played: { player, card, from: place, to: place },
    trickWon: moved,
    shotTheMoon: { player },
    scored: { points: counts },
  },
  errors: {
    'card-not-in-hand': (details: { card: StandardCard }) => `${details.card} is not in your hand.`,
    'must-open': () => 'The 2 of clubs opens the round.',
    'must-follow': ({ suit }: { suit: Suit }) => `You must follow suit (${suit}).`,
    'hearts-not-broken': () => 'Hearts cannot be led until one has been played.',
    'no-points-yet': () => 'No points may be thrown on the first trick.',
  },
} as const satisfies Schema;

export type HeartsSchema = typeof schema;
