import type { Names } from '../../../built-in';

export const englishErrors = {
  'bid-out-of-range': ({ min, max }: { min: number; max: number }, say: Names<never>): string =>
    `A bid must be from ${say.number(min)} to ${say.number(max)}.`,
  'bid-forbidden': (bid: { tricks: number; handSize: number }, say: Names<never>): string =>
    `The dealer may not bid ${say.number(bid.tricks)}: the bids would add up to exactly ${say.number(bid.handSize)} ${bid.handSize === 1 ? 'trick' : 'tricks'}.`,
};
