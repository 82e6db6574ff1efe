import { heightOf, rankOf, type StandardCard, sum } from 'tapete';
import { blackjack } from '../../../examples/games/blackjack';
import type { Look } from '../../look';

function total(cards: readonly (StandardCard | null)[]): number {
  const seen = cards.filter((card) => card !== null);
  const low = sum(seen, (card) => (rankOf(card) === 'A' ? 1 : Math.min(10, heightOf(card))));
  return low <= 11 && seen.some((card) => rankOf(card) === 'A') ? low + 10 : low;
}

export const look: Look<typeof blackjack> = {
  game: blackjack,
  tagline: 'Come nearer to 21 than the house.',
  rules: [
    'Bet, get two cards, and hit or stand. Aces count 1 or 11, and pictures 10. Over 21, you lose.',
    'On two cards you may double the bet for one more card, or split equal values.',
    'The house draws to 17. A blackjack pays 3 to 2.',
    'After the last round the richest player wins, if they are in profit.',
  ],
  emblem: ['AS', 'JH'],
  layout: [['stock', 'house']],
  piles: {
    house: { shape: 'fan', caption: (cards) => `House ${total(cards) || ''}` },
    boxes: {
      caption(cards, { player = 0, index = 0 }, { bets, queue: [next], phase }) {
        const isInPlay = phase === 'playing' && next?.player === player && next.box === index;
        const bet = bets[player][index];
        return `${isInPlay ? '▸ ' : ''}${total(cards)}${bet ? ` · bet ${bet}` : ''}`;
      },
    },
    discards: { shape: 'count' },
  },
  fields: { queue: 'hidden', bets: 'hidden', toInsure: 'hidden', insured: 'seat' },
};
