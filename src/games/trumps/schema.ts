import * as z from 'zod/mini';
import { countSchema, integerFrom } from '../../core/ranges';
import type { Schema } from '../../core/schema';
import { placeSchema, seatSchema } from '../../core/validators';
import type { TrumpsDeck } from './deck';

export const DIRECTIONS = ['more', 'less'] as const;

const player = seatSchema;
const count = countSchema;
const counts = z.array(count);
const place = placeSchema(['trick', 'won', 'tieBreak']);

// The return type is left to inference, as it is the source of all the game's types.
export function createSchema(deck: TrumpsDeck) {
  // Sorted, so that a state outlives a change in the order of the cards or the categories.
  const cards = deck.cards.toSorted((a, b) => a.number - b.number);
  const numbers = cards.map(({ number }) => number);
  const ids = deck.categories.map(({ id }) => id);

  const card = z.literal(numbers);
  const call = { category: z.literal(ids), direction: z.literal(DIRECTIONS) };
  const play = z.readonly(z.strictObject({ player, card }));
  const trick = { call: z.strictObject(call), plays: z.array(play), winner: player };
  const moved = { player, card, from: place, to: place };

  return {
    id: 'trumps',
    version: 1,
    cards: numbers,
    cardData: ids.toSorted().map((id) => [id, cards.map(({ values }) => values[id])]) as unknown,
    players: { min: 2, max: 10 },
    options: {
      /** Who leads first. Default: 0. */
      firstPlayer: z._default(z.int(), 0),
      /** 1 (2 to 4 players), 2 (2 to 10) or 3 (2 to 6). Default: 1. */
      variant: z._default(z.literal([1, 2, 3]), 1),
      /** Variants 1 and 2: 1 to 1,000, and in 1 no more than the stock allows. Default: 3. */
      tricksToWin: z.optional(integerFrom(1, 1000)),
      /** Variant 3: 1 to 100. Default: 5. */
      rounds: z.optional(integerFrom(1, 100)),
      /** Who leads the next trick. Default: 'clockwise'. */
      nextLeader: z._default(z.literal(['clockwise', 'winner']), 'clockwise'),
    },
    phases: ['leading', 'following'],
    endings: ['target', 'most-tricks', 'tie-break'],
    fields: {
      round: count,
      leader: player,
      call: z.nullable(z.readonly(z.strictObject(call))),
      trick: z.array(play),
      lastTrick: z.nullable(z.readonly(z.strictObject(trick))),
      tricksWon: counts,
      roundTricks: counts,
      shown: z.array(card),
      scoreSheet: z.readonly(z.array(counts)),
      tieBreakCards: z.readonly(z.array(play)),
    },
    actions: { lead: { card, ...call }, play: { card } },
    events: {
      roundStarted: { round: count },
      called: { player, ...call },
      played: moved,
      revealed: moved,
      trickWon: {
        player,
        cards: z.array(card),
        from: place,
        to: place,
        tied: z.optional(z.array(player)),
        direction: z.optional(call.direction),
      },
      scored: { round: count, tricks: counts },
      tieBreakDrawn: moved,
    },
    errors: {
      'card-not-in-hand': (details: { card: number }) =>
        `Only a card in hand can be played, and card ${details.card} is not.`,
      'direction-not-allowed': (details: { category: string; direction: 'more' | 'less' }) =>
        `'${details.direction}' may not be called in '${details.category}'.`,
    },
  } as const satisfies Schema;
}

export type TrumpsSchema = ReturnType<typeof createSchema>;
