import { english, type Say } from '../../../text';
import type { KnockResult } from '../index';
import type { KnockWords } from './words';

const CARDS = { one: 'card', other: 'cards' };
const WIN = { one: 'wins', other: 'share the win' };

function fewestCards({ winners, scores }: KnockResult, say: Say): string {
  const fewest = scores[winners[0]];
  const tied = scores.filter((left) => left === fewest).length > winners.length;
  const win = `${say.players(winners)} ${say.plural(winners.length, WIN)}`;
  return `${win} with ${say.count(fewest, CARDS)}${tied ? ', on the tie-break' : ''}.`;
}

/** Knock in English. */
export const knockEn: KnockWords = {
  game: 'knock',
  language: english,
  title: 'Knock',

  card: (card) => english.standardCard(card),

  phases: { playing: { name: 'Playing', awaited: 'play' } },

  actions: {
    play: { verb: 'play', label: ({ cards }, say) => `Play ${cards.map(say.face).join(' ')}` },
    draw: { verb: 'draw', label: () => 'Draw' },
    pass: { verb: 'pass', label: () => 'Pass' },
    knock: { verb: 'knock', label: () => 'Knock' },
  },

  events: {
    turnedUp: ({ card }, say) => `The discards start with ${say.card(card)}.`,
    played: ({ player, cards }, say) => `${say.player(player)} plays ${say.cards(cards)}.`,
    passed: ({ player }, say) => `${say.player(player)} passes.`,
    knocked: ({ player }, say) => `${say.player(player)} knocks.`,
    revealed: ({ player, cards }, say) => `${say.player(player)} shows ${say.cards(cards)}.`,
  },

  errors: {
    'card-not-in-hand': ({ card }, say) => `You do not hold ${say.card(card)}.`,
    'not-a-set': () => 'Cards that are played together must have the same rank.',
    'no-match'({ cards, top }, say) {
      if (cards.length === 1) {
        return `You cannot play ${say.card(cards[0])} on ${say.card(top)}: match its rank or suit, or play a two.`;
      }
      return cards.length === 2
        ? 'That pair needs a pair on top of the discards, or its own rank among the top two.'
        : `That set needs the top ${say.number(cards.length)} discards to be of one rank.`;
    },
    'must-play': ({ card }, say) => `You cannot draw or pass while you can play ${say.card(card)}.`,
    'stock-empty': () => 'The stock is empty: pass instead of drawing.',
    'must-draw': () => 'You can pass only when the stock is empty: draw a card.',
    'knock-not-allowed'({ reason, limit }, say) {
      switch (reason) {
        case 'already-knocked':
          return 'Someone has already knocked.';
        case 'forbidden':
          return 'There is no knocking in this game.';
        case 'too-many-cards':
          return `To knock, you must hold at most ${say.count(limit as number, CARDS)}.`;
      }
    },
  },

  results: {
    'went-out': ({ winners }, say) => `${say.players(winners)} has no cards left and wins.`,
    knock: (result, say) => `After the knock, ${fewestCards(result, say)}`,
    blocked: (result, say) => `Everyone has passed: ${fewestCards(result, say)}`,
  },

  extras: () => ({
    labels: {
      players: 'Players',
      firstPlayer: 'First to play',
      knockLimit: 'Most cards for a knock',
      noLimit: 'No limit',
      lastTurns: 'One more turn after a knock',
      sets: 'Sets',
      strict: 'Strict',
      open: 'Also when the first card matches',
      tieBreak: 'Ties',
      'high-card': 'Highest card wins',
      shared: 'Shared win',
      hand: 'Hand',
      stock: 'Stock',
      discards: 'Discards',
      knocker: 'Knocked',
      cardsLeft: 'Cards left',
    },
  }),
};
