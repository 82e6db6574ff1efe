import type { ErrorDetails } from './errors';

/** How a message names things: plainly in an error, and in a table's own words in `tapete/text`. */
export interface Names<C = string | number> {
  /** The seat that is addressed as "you", if any. */
  readonly viewer?: number | undefined;
  player(seat: number): string;
  players(seats: readonly number[]): string;
  card(card: C): string;
  /** An action's type. */
  verb(type: string): string;
  number(value: number): string;
  /** `a or b`. */
  or(items: readonly string[]): string;
}

export const PLAIN_NAMES: Names = {
  player: (seat) => `player ${seat}`,
  players: (seats) => seats.map(PLAIN_NAMES.player).join(' and '),
  card: (card) => (typeof card === 'number' ? `card ${card}` : card),
  verb: (type) => `'${type}'`,
  number: String,
  or: (items) => items.join(' or '),
};

/** The codes whose `details` are not a fault. */
export type MessageCode = Exclude<keyof ErrorDetails, `invalid-${string}`> | 'invalid-viewer';

/** The library's errors in English. */
export const MESSAGES: {
  readonly [Code in MessageCode]: (details: ErrorDetails[Code], say: Names) => string;
} = {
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
  'illegal-action': ({ action, min, max, step }, say) => {
    const refusal = `The rules do not let you ${say.verb(action)} like that now`;
    if (min === undefined || max === undefined) return `${refusal}.`;
    const steps = step === undefined ? '' : `, in steps of ${say.number(step)}`;
    return `${refusal}: choose from ${say.number(min)} to ${say.number(max)}${steps}.`;
  },
  'wrong-player': ({ player, malformed }, say) =>
    malformed
      ? 'The player who sends a move must be given as a seat number, not as a string or anything else.'
      : `Only ${player === say.viewer ? 'you' : say.player(player)} can make that move.`,
  stale: ({ malformed }) =>
    malformed
      ? 'The revision must be sent as an integer, not as a string or anything else.'
      : 'The game has changed since that move was chosen. Look again, then play.',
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
      ? `This game was stored in format ${say.number(found)}, and only formats up to ${say.number(supported)} can be opened here.`
      : `This game was stored in version ${say.number(found)} of the rules, and no migration leads from there to version ${say.number(supported)}.`,
  'wrong-game': ({ differs, deck }) =>
    differs === 'deck'
      ? `This was made with a different deck${deck ? `: it needs “${deck}”` : ''}.`
      : 'This belongs to a different game.',
  'missing-polyfill': ({ feature, polyfill }) =>
    `This device lacks ${feature}: the app must load the polyfill ${polyfill}.`,
  'invalid-viewer': () => "Only a seat number at the table, or 'spectator', can see the game.",
};
