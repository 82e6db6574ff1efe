import { english, type Say } from '../../../text';
import type { KnockResult } from '../index';
import { englishErrors } from './english-errors';
import type { KnockWords } from './words';

const CARDS = { one: 'card', other: 'cards' };
const WIN = { you: 'win', one: 'wins', other: 'share the win' };

function fewestCards({ winners, scores }: KnockResult, say: Say): string {
  const fewest = scores[winners[0]];
  const tied = scores.filter((left) => left === fewest).length > winners.length;
  return `${say.clause(winners, WIN)} with ${say.count(fewest, CARDS)}${tied ? ', on the tie-break' : ''}.`;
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
    played: ({ player, cards }, say) =>
      `${say.does(player, { you: 'play', other: 'plays' })} ${say.cards(cards)}.`,
    passed: ({ player }, say) => `${say.does(player, { you: 'pass', other: 'passes' })}.`,
    knocked: ({ player }, say) => `${say.does(player, { you: 'knock', other: 'knocks' })}.`,
    revealed: ({ player, cards }, say) =>
      `${say.does(player, { you: 'show', other: 'shows' })} ${say.cards(cards)}.`,
  },

  errors: englishErrors,

  results: {
    'went-out': ({ winners }, say) =>
      `${say.does(winners, { you: 'have no cards left and win', other: 'has no cards left and wins' })}.`,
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
