import { type Rank, rankOf, type Suit, suitOf } from '../cards/standard-deck';
import { englishErrors } from './english-errors';
import { CARDS, movedSentence, someCards } from './english-moves';
import { capitalised, nounFor, pilePhrase, whose } from './english-names';
import type { Language } from './language';
import { shownCards, shownValue, standardFace } from './phrases';
import type { Say } from './say';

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

const sees = (audience: readonly number[] | 'all', say: Say): string =>
  audience === 'all' ? 'Everyone sees' : say.does(audience, SEE);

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
  pileShuffled(place, say) {
    const pile = pilePhrase(place, say);
    const isNamed = place.player !== undefined && place.player !== say.viewer;
    return `${isNamed ? pile : capitalised(pile)} ${/[^s]s$/.test(pile) ? 'are' : 'is'} shuffled.`;
  },
  dealt: ({ player, cards }, say) =>
    `${say.does(player, { you: 'are', other: 'is' })} dealt ${say.cards(cards)}.`,
  dealtHidden: ({ players, count }, say) =>
    `${say.does(players, { you: 'are', one: 'is', other: 'are' })} dealt ${say.count(count, CARDS)}${players.length > 1 ? ' each' : ''}.`,
  drew: ({ player, card }, say) =>
    `${say.does(player, { you: 'draw', other: 'draws' })} ${card === null ? 'a card' : say.card(card)}.`,

  events: {
    conceded: ({ player }, say) => `${say.does(player, { you: 'concede', other: 'concedes' })}.`,
    moved: movedSentence,
    swapped({ from, to }, say) {
      const [first, second] = [pilePhrase(from, say), pilePhrase(to, say)];
      return first === second
        ? `Two cards change places in ${first}.`
        : `A card in ${first} changes places with one in ${second}.`;
    },
    revealed({ cards, at, audience }, say) {
      const { player } = at;
      // It may be the only card there, so it is not "1 of" them.
      if (player !== undefined && cards.length === 1) {
        return `${sees(audience, say)} ${someCards(cards, say)} in ${pilePhrase(at, say)}.`;
      }
      return player === undefined
        ? `${sees(audience, say)} ${say.count(cards.length, CARDS)}${shownCards(cards, say)}.`
        : `${sees(audience, say)} ${say.number(cards.length)} of ${whose(player, say)} cards${shownCards(cards, say)}.`;
    },
    turnedUp: ({ cards, at }, say) =>
      `${capitalised(someCards(cards, say))} ${cards.length === 1 ? 'is' : 'are'} turned up in ${pilePhrase(at, say)}.`,
    secretSet: ({ name, player, value, audience }, say) =>
      audience?.length === 0
        ? `${say.does(player, { you: 'no longer have', other: 'no longer has' })} a secret “${nounFor(name, say)}”.`
        : `${say.does(player, { you: 'have', other: 'has' })} a new secret, “${nounFor(name, say)}”${shownValue(value, say)}.`,
    secretRevealed: ({ name, player, value, audience }, say) =>
      `${sees(audience, say)} ${whose(player, say)} ${nounFor(name, say)}${shownValue(value, say)}.`,
  },

  results: { conceded: ({ winners }, say) => `The game is conceded: ${say.clause(winners, WIN)}.` },

  errors: englishErrors,
};
