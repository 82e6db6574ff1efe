import type { Names, StandardCard } from '../../../built-in';

type Say = Names<StandardCard>;

type Play = { cards: readonly StandardCard[] };
type Mismatch = Play & { top: StandardCard; sets: 'strict' | 'open' };
type Knock = { reason: 'already-knocked' | 'forbidden' | 'too-many-cards'; limit: number | null };

export const englishErrors = {
  'not-a-set': (_: Play): string => 'Cards that are played together must have the same rank.',
  'no-match'({ cards, top, sets }: Mismatch, say: Say): string {
    if (cards.length === 1) {
      return `You cannot play ${say.card(cards[0])} on ${say.card(top)}: match its rank or suit, or play a two.`;
    }
    const unless =
      sets === 'open' ? `, unless its first card can be played on ${say.card(top)}` : '';
    return cards.length === 2
      ? `That pair needs a pair on top of the discards, or its own rank among the top two${unless}.`
      : `That set needs the top ${say.number(cards.length)} discards to be of one rank${unless}.`;
  },
  'must-play': ({ card }: { card: StandardCard }, say: Say): string =>
    `You cannot draw or pass while you can play ${say.card(card)}.`,
  'stock-empty': (): string => 'The stock is empty: pass instead of drawing.',
  'must-draw': (): string => 'You can pass only when the stock is empty: draw a card.',
  'knock-not-allowed': ({ reason, limit }: Knock, say: Say): string =>
    ({
      'already-knocked': 'Someone has already knocked.',
      forbidden: 'There is no knocking in this game.',
      'too-many-cards': `To knock, you must hold at most ${say.number(limit ?? 0)} ${limit === 1 ? 'card' : 'cards'}.`,
    })[reason],
};
