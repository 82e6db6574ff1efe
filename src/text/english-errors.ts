// The library's own errors in English.
import { MESSAGES } from '../base/messages';
import { type FaultWords, withFaults } from './faults';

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
    'rules-changed': (subject) =>
      `${subject} no longer replays as it was played: the rules have changed, and need a new version`,
  },
  card: 'card',
  category: 'category',
  move: 'move',
  allowed: 'allowed:',
  min: 'minimum',
  max: 'maximum',
};

export const englishErrors = /* @__PURE__ */ withFaults(FAULTS, MESSAGES);
