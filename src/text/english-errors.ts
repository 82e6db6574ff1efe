// The library's own errors in English.
import { type FaultWords, withFaults } from './faults';
import type { ErrorSay } from './say';

const FAULTS: FaultWords = {
  leads: {
    'invalid-action': 'That move is not valid',
    'invalid-state': 'The state of the game is not valid',
    'invalid-view': 'The view of the game is not valid',
    'invalid-options': 'The options are not valid',
    'invalid-argument': 'An argument is not valid',
    'invalid-definition': 'The definition of the game is not valid',
    'invalid-deck': 'The deck is not valid',
    'invalid-save': 'The saved game cannot be opened',
  },
  quote: (name) => `“${name}”`,
  input: 'the input',
  problems: {
    missing: (subject) => `${subject} is missing`,
    unknown: (subject) => `${subject} is not recognised`,
    invalid: (subject) => `${subject} has a value that is not allowed`,
    repeated: (subject) => `${subject} has the same entry twice`,
    'too-large': (subject) => `${subject} is too large`,
    inconsistent: (subject) => `${subject} does not agree with the rest`,
  },
  card: 'card',
  category: 'category',
  move: 'move',
  allowed: 'allowed:',
  min: 'minimum',
  max: 'maximum',
};

export const englishErrors = /* @__PURE__ */ withFaults<ErrorSay>(FAULTS, {
  'game-over': () => 'The game is over.',
  'not-your-turn'({ player, activePlayers }, say) {
    const lead = `It is not ${player === say.viewer ? 'your' : `${say.player(player)}’s`} turn`;
    if (activePlayers.length === 0) return `${lead}.`;
    const yours = activePlayers.some((seat) => seat === say.viewer);
    return `${lead}: ${yours ? 'you' : say.players(activePlayers)} must play first.`;
  },
  'wrong-phase': ({ action, allowed }, say) =>
    allowed.length === 0
      ? `This is not the time to ${say.verb(action)}.`
      : `Now is the time to ${say.or(allowed.map(say.verb))}, not to ${say.verb(action)}.`,
  'illegal-action': ({ action }, say) =>
    `The rules do not let you ${say.verb(action)} like that now.`,
  'wrong-player': ({ player }, say) =>
    `Only ${player === say.viewer ? 'you' : say.player(player)} can make that move.`,
  stale: () => 'The game has changed since that move was chosen. Look again, then play.',
  'no-legal-action': () => 'There is no move to make right now.',
  'card-not-in-hand': ({ card }, say) => `You do not hold ${say.card(card)}.`,
  'cannot-undo': ({ reason }) =>
    ({
      'no-action': 'You have no move to take back.',
      'others-acted': 'You cannot take that move back: someone else has played since.',
      revealed: 'You cannot take that move back: it showed something that was hidden.',
      conceded: 'No move can be taken back once the game is conceded.',
    })[reason],
  'unsupported-version': ({ found, supported, of }, say) =>
    of === 'format'
      ? `This game was stored in format ${say.number(found)}, and only format ${say.number(supported)} can be opened here.`
      : `This game was stored in version ${say.number(found)} of the rules, and only version ${say.number(supported)} can be opened here.`,
  'rules-changed': ({ version, action }, say) =>
    `This game no longer replays as it was played${action === undefined ? '' : ` (move ${say.number(action + 1)})`}: the rules have changed, so their version should be above ${say.number(version)}.`,
  'wrong-game': ({ differs, deck }) =>
    differs === 'deck'
      ? `This was made with a different deck${deck ? `: it needs “${deck}”` : ''}.`
      : 'This belongs to a different game.',
  'missing-polyfill': ({ feature, polyfill }) =>
    `This device lacks ${feature}: the app must load the polyfill ${polyfill}.`,
  'invalid-viewer': () => 'Only a player at the table or a spectator can see the game.',
});
