import { type Rank, rankOf, type Suit, suitOf } from '../core/standard-deck';
import type { Language } from './language';
import { aside, captioned, type FaultWords, faultSentence, standardFace } from './phrases';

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

const FAULTS: FaultWords = {
  subject: (field) => (field ? `“${field}”` : 'the input'),
  problems: {
    missing: (subject) => `${subject} is missing`,
    unknown: (subject) => `${subject} is not recognised`,
    invalid: (subject) => `${subject} has a value that is not allowed`,
    repeated: (subject) => `${subject} has the same entry twice`,
    'too-large': (subject) => `${subject} is too large`,
    inconsistent: (subject) => `${subject} does not agree with the rest`,
  },
  allowed: 'allowed:',
  min: 'minimum',
  max: 'maximum',
};

/** The words that all games share, in English, with British spelling and lists. */
export const english: Language = {
  locale: 'en-GB',
  player: (number, say) => `Player ${say.number(number)}`,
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
  dealt: ({ player, cards }, say) => `${say.player(player)} is dealt ${say.cards(cards)}.`,
  dealtHidden: ({ players, count }, say) =>
    players.length === 1
      ? `${say.players(players)} is dealt ${say.count(count, CARDS)}.`
      : `${say.players(players)} are dealt ${say.count(count, CARDS)} each.`,
  drew: ({ player, card }, say) =>
    `${say.player(player)} draws ${card === null ? 'a card' : say.card(card)}.`,

  errors: {
    'game-over': () => 'The game is over.',
    'not-your-turn': ({ player, activePlayers }, say) =>
      activePlayers.length === 0
        ? `It is not ${say.player(player)}’s turn.`
        : `It is not ${say.player(player)}’s turn: ${say.players(activePlayers)} must play first.`,
    'wrong-phase': ({ action, allowed }, say) =>
      allowed.length === 0
        ? `This is not the time to ${say.verb(action)}.`
        : `Now is the time to ${say.or(allowed.map(say.verb))}, not to ${say.verb(action)}.`,
    'illegal-action': ({ action }, say) =>
      `The rules do not let you ${say.verb(action)} like that now.`,
    'wrong-player': ({ player }, say) => `Only ${say.player(player)} can make that move.`,
    stale: () => 'The game has changed since that move was chosen. Look again, then play.',
    'no-legal-action': () => 'There is no move to make right now.',
    'unsupported-version': ({ found, supported }, say) =>
      `This game was stored in version ${say.number(found)} of the rules, and only version ${say.number(supported)} can be opened here.`,
    'wrong-game': ({ differs }) =>
      differs === 'deck'
        ? 'This was made with a different deck.'
        : 'This belongs to a different game.',
    'invalid-viewer': () => 'Only a player at the table or a spectator can see the game.',
    'invalid-action': (fault, say) => faultSentence(FAULTS, 'That move is not valid', fault, say),
    'invalid-state': (fault, say) =>
      faultSentence(FAULTS, 'The state of the game is not valid', fault, say),
    'invalid-view': (fault, say) =>
      faultSentence(FAULTS, 'The view of the game is not valid', fault, say),
    'invalid-options': (fault, say) =>
      faultSentence(FAULTS, 'The options are not valid', captioned(fault, say), say),
    'invalid-argument': (fault, say) =>
      faultSentence(FAULTS, 'An argument is not valid', fault, say),
    'invalid-definition': (fault, say) =>
      faultSentence(FAULTS, 'The definition of the game is not valid', fault, say),
    'invalid-deck'({ card, category, ...fault }, say) {
      const where = aside(
        card !== undefined && `card ${say.number(card)}`,
        category !== undefined && `category “${category}”`,
      );
      return faultSentence(FAULTS, `The deck is not valid${where}`, fault, say);
    },
    'invalid-save'({ action, ...fault }, say) {
      const where = aside(action !== undefined && `move ${say.number(action + 1)}`);
      return faultSentence(FAULTS, `The saved game cannot be opened${where}`, fault, say);
    },
  },
};
