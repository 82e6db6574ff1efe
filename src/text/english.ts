import { type Rank, rankOf, type Suit, suitOf } from '../cards/standard-deck';
import { englishErrors } from './english-errors';
import type { Language } from './language';
import { caption, shownCards, shownValue, standardFace } from './phrases';
import type { Say } from './say';

const CARDS = { one: 'card', other: 'cards' };

const RANKS: Readonly<Record<Rank, string>> = {
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
  T: 'ten',
  J: 'jack',
  Q: 'queen',
  K: 'king',
  A: 'ace',
};
const SUITS: Readonly<Record<Suit, string>> = {
  C: 'clubs',
  D: 'diamonds',
  H: 'hearts',
  S: 'spades',
};

const SEE = { you: 'see', one: 'sees', other: 'see' };
const WIN = { you: 'win', one: 'wins', other: 'win' };

const whose = (seat: number, say: Say): string =>
  seat === say.viewer ? 'your' : `${say.player(seat)}’s`;
const sees = (audience: readonly number[] | 'all', say: Say): string =>
  audience === 'all' ? 'Everyone sees' : say.does(audience, SEE);
const cardsAre = (count: number, say: Say): string =>
  say.count(count, { one: 'card is', other: 'cards are' });

/** The words that all games share, in English, with British spelling and lists. */
export const english: Language = {
  locale: 'en-GB',
  player: (number, say) => `Player ${say.number(number)}`,
  you: { subject: 'you', object: 'you' },
  nobody: 'nobody',
  hiddenCard: { face: '?', name: 'hidden card', phrase: 'a hidden card' },
  hiddenCards: (count, say) => say.count(count, { one: 'hidden card', other: 'hidden cards' }),
  suits: SUITS,
  standardCard(card) {
    const name = `${RANKS[rankOf(card)]} of ${SUITS[suitOf(card)]}`;
    return { face: standardFace(card), name, phrase: `the ${name}` };
  },

  over: 'Game over',
  yourTurn: (awaited) => `Your turn to ${awaited}.`,
  waiting: ({ players, awaited }, say) => `Waiting for ${say.players(players)} to ${awaited}.`,

  shuffled: 'The cards are shuffled.',
  pileShuffled: ({ zone }, say) => `The “${caption(zone, say)}” pile is shuffled.`,
  dealt: ({ player, cards }, say) =>
    `${say.does(player, { you: 'are', other: 'is' })} dealt ${say.cards(cards)}.`,
  dealtHidden: ({ players, count }, say) =>
    `${say.does(players, { you: 'are', one: 'is', other: 'are' })} dealt ${say.count(count, CARDS)}${players.length > 1 ? ' each' : ''}.`,
  drew: ({ player, card }, say) =>
    `${say.does(player, { you: 'draw', other: 'draws' })} ${card === null ? 'a card' : say.card(card)}.`,

  events: {
    conceded: ({ player }, say) => `${say.does(player, { you: 'concede', other: 'concedes' })}.`,
    moved: ({ cards }, say) => `${cardsAre(cards.length, say)} moved${shownCards(cards, say)}.`,
    swapped: () => 'Two cards change places.',
    revealed: ({ cards, at: { player }, audience }, say) =>
      player === undefined
        ? `${sees(audience, say)} ${say.count(cards.length, CARDS)}${shownCards(cards, say)}.`
        : `${sees(audience, say)} ${say.number(cards.length)} of ${whose(player, say)} cards${shownCards(cards, say)}.`,
    turnedUp: ({ cards }, say) => `A card is turned up${shownCards(cards, say)}.`,
    secretSet: ({ name, player, value }, say) =>
      `${say.does(player, { you: 'have', other: 'has' })} a new secret, “${caption(name, say)}”${shownValue(value, say)}.`,
    secretRevealed: ({ name, player, value, audience }, say) =>
      `${sees(audience, say)} ${whose(player, say)} secret, “${caption(name, say)}”${shownValue(value, say)}.`,
  },

  results: { conceded: ({ winners }, say) => `The game is conceded: ${say.clause(winners, WIN)}.` },

  errors: englishErrors,
};
