// Why a table cannot be had. It is safe to import in a browser.
import { MAX_MESSAGE_BYTES, MAX_NAME_LENGTH } from './protocol';

const MESSAGES = {
  'no-such-game': 'This server has no such game.',
  'invalid-options': 'The server does not accept these options.',
  'bad-name': `A name is text of at most ${MAX_NAME_LENGTH} characters.`,
  'no-such-table': 'There is no such table.',
  'table-full': 'This table is full.',
  'game-started': 'This game has started.',
  'game-over': 'This game is over.',
  'unknown-token': 'No seat at this table has that token.',
  'too-many-spectators': 'This table has too many spectators.',
  damaged: 'The game at this table is damaged, and cannot go on.',
  waiting: 'The server is waiting for its store.',
  'server-fault': 'The server cannot do that now.',
  // The client finds these out for itself.
  'no-address': 'The address of the server is missing.',
  'bad-address': 'The address of a server starts with ws:// or wss://.',
  'insecure-address': 'A page on https can reach only a server on wss://.',
  unreachable: 'No server answers at that address.',
  'not-a-server': 'What answers at that address is not a card server.',
  replaced: 'The seat has moved to a newer connection.',
  'given-up': 'The seat has been given up.',
  'too-large': `A message may have ${MAX_MESSAGE_BYTES} bytes.`,
};

export type Reason = keyof typeof MESSAGES;

const PASSING: readonly Reason[] = ['waiting', 'server-fault', 'unreachable', 'not-a-server'];

export const isReason = (value: unknown): value is Reason =>
  typeof value === 'string' && Object.hasOwn(MESSAGES, value);

/** `message` is in English. To word it otherwise, go by `reason`. */
export class Failure extends Error {
  constructor(
    readonly reason: Reason,
    message: string = MESSAGES[reason],
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** Whether it is any use trying again. */
  get passing(): boolean {
    return PASSING.includes(this.reason);
  }
}

/** Runs code on a stored table. What it throws now, it would throw every time. */
export function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof Failure ? cause : new Failure('damaged', undefined, { cause });
  }
}
