import * as z from 'zod/mini';
import { integerFrom, type Schema, seatSchema } from '../../built-in';
import type { TrumpsDeck } from './deck';
import { englishErrors } from './words/english-errors';

export const DIRECTIONS = ['more', 'less'] as const;

const player = seatSchema;
// Annotated, as the type that `z.int` gives has no name in early versions of zod 4.
const integer: z.ZodMiniNumber<number> = z.int();
const count = integer.check(z.gte(0));
const counts = z.array(count);

// The return type is left to inference, as it is the source of all the game's types.
export function createSchema(deck: TrumpsDeck) {
  // Sorted, so that a state outlives a change in the order of the cards or the categories.
  const cards = [...deck.cards].sort((a, b) => a.number - b.number);
  const numbers = cards.map(({ number }) => number);
  const ids = deck.categories.map(({ id }) => id);
  function figuresOf(id: string): unknown[] {
    const { better } = deck.categories[ids.indexOf(id)];
    return [id, cards.map(({ values }) => values[id]), ...(better ? [better] : [])];
  }

  const card = z.literal(numbers);
  const call = { category: z.literal(ids), direction: z.literal(DIRECTIONS) };
  const play = z.strictObject({ player, card });
  const trick = { call: z.strictObject(call), plays: z.array(play), winner: player };
  const moved = { player, card };

  return {
    id: 'trumps',
    version: 2,
    cards: numbers,
    cardData: [...ids].sort().map(figuresOf) as unknown,
    deckName: deck.id,
    players: { min: 2, max: 10 },
    options: {
      /** Who leads first. Default: 0. */
      firstPlayer: z._default(integer, 0),
      /** 1 (2 to 4 players), 2 (2 to 10) or 3 (2 to 6). Default: 1. */
      variant: z._default(z.literal([1, 2, 3]), 1),
      /** Variants 1 and 2: 1 to 1,000, and in 1 no more than the stock allows. Default: 3, or that. */
      tricksToWin: z.optional(integerFrom(1, 1000)),
      /** Variant 3: 1 to 100. Default: 5. */
      rounds: z.optional(integerFrom(1, 100)),
      /** Who leads the next trick. Default: 'clockwise'. */
      nextLeader: z._default(z.literal(['clockwise', 'winner']), 'clockwise'),
    },
    phases: ['leading', 'following'],
    endings: ['target', 'most-tricks', 'tie-break'],
    piles: {
      laid: { seenBy: 'all', zone: 'trick' },
      won: { per: 'player', seenBy: 'all' },
      tieBreak: { per: 'player', seenBy: 'all' },
      /** Tricks of a state stored under version 1, which did not record who took which. */
      earlier: { seenBy: 'all' },
    },
    fields: {
      round: count,
      leader: player,
      call: z.nullable(z.strictObject(call)),
      trick: z.array(play),
      lastTrick: z.nullable(z.strictObject(trick)),
      tricksWon: counts,
      roundTricks: counts,
      shown: z.array(card),
      scoreSheet: z.array(counts),
      tieBreakCards: z.array(play),
    },
    actions: { lead: { card, ...call }, play: { card } },
    events: {
      roundStarted: { round: count },
      called: { player, ...call },
      played: moved,
      revealed: moved,
      /** `tied` and `direction` are there when equal values left it to the cards' numbers. */
      trickWon: {
        player,
        cards: z.array(card),
        tied: z.optional(counts),
        direction: z.optional(call.direction),
      },
      scored: { round: count, tricks: counts },
      tieBreakDrawn: moved,
    },
    errors: englishErrors,
  } as const satisfies Schema;
}

export type TrumpsSchema = ReturnType<typeof createSchema>;
