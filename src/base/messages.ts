import type { ErrorDetails } from './errors';

/** How a message names things: plainly in an error, and in a table's own words in `tapete/text`. */
export interface Names<C = string | number> {
  player(seat: number): string;
  card(card: C): string;
  /** An action's type. */
  verb(type: string): string;
  number(value: number): string;
}

export const PLAIN_NAMES: Names = {
  player: (seat) => `player ${seat}`,
  card: (card) => (typeof card === 'number' ? `card ${card}` : card),
  verb: (type) => `'${type}'`,
  number: String,
};

/** The codes whose `details` are not a fault. */
export type MessageCode =
  Exclude<keyof ErrorDetails, `invalid-${string}`> | Extract<keyof ErrorDetails, 'invalid-viewer'>;

/** The library's errors in English. */
export const MESSAGES: {
  readonly [Code in MessageCode]: (details: ErrorDetails[Code], say: Names) => string;
} = {
  'game-over': () => 'The game is over.',
  'not-your-turn': ({ player }, say) => `It is not ${say.player(player)}'s turn.`,
  'wrong-phase': ({ action, allowed }, say) =>
    allowed.length === 0
      ? `This is not the time to ${say.verb(action)}.`
      : `Now is the time to ${allowed.map(say.verb).join(' or ')}, not to ${say.verb(action)}.`,
  'card-not-in-hand': ({ card }, say) => `You do not hold ${say.card(card)}.`,
  'illegal-action': ({ field, min, max }, say) =>
    min === undefined || max === undefined
      ? `That choice of ${field} is not allowed now.`
      : `The choice of ${field} must be from ${say.number(min)} to ${say.number(max)}.`,
  'wrong-player': ({ player, malformed }, say) =>
    malformed
      ? "The sender must be given as a seat's number, not as a string or anything else."
      : `Only ${say.player(player)} can make that move.`,
  stale: ({ malformed }) =>
    malformed
      ? 'The revision must be sent as an integer, not as a string or anything else.'
      : 'The game has changed since that move was chosen. Look again, then play.',
  'no-legal-action': () => 'There is no move to make right now.',
  'invalid-viewer': () => "A viewer is the number of a seat at the table, or 'spectator'.",
  'unsupported-version': ({ found, supported, of }) =>
    of === 'format'
      ? `This was stored in format ${found}, and formats up to ${supported} can be read here.`
      : `This was stored under version ${found} of the rules, and no migration leads from there to version ${supported}.`,
  'wrong-game': ({ expected, differs, deck }) =>
    differs === 'game'
      ? `This belongs to another game than '${expected}'.`
      : `This was made with another deck${deck === undefined ? '' : `, '${deck}'`}.`,
  'cannot-undo': ({ reason }) =>
    ({
      'no-action': 'There is no move of yours to take back.',
      'others-acted': 'Another player has moved since, so that move stands.',
      revealed: 'That move showed something that was hidden, so it stands.',
      conceded: 'The game has been conceded, so the moves stand.',
    })[reason],
  'missing-polyfill': ({ feature, polyfill }) =>
    `This platform has no ${feature}. Load a polyfill first, such as ${polyfill}.`,
};
