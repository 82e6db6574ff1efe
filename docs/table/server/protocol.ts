// What the client and the server agree on. It is safe to import in a browser.
import type { Feed, Frame, GameTypes, PlainError, Viewer } from 'tapete';

export const MAX_NAME_LENGTH = 60;
/** For an HTTP body and for a WebSocket message. */
export const MAX_MESSAGE_BYTES = 4096;
/** A spectator has nothing to protect, so all have this token. */
export const SPECTATOR_TOKEN = 'spectator';
/** How long the reply to `/join` may be used to open a WebSocket. */
export const RESERVATION_MS = 8000;
/** The close code of a connection whose seat has moved to a newer one. */
export const REPLACED = 4100;
/** The close code of a table whose game cannot go on. */
export const DAMAGED = 4101;
/** The close code of a connection whose seat has been given up from elsewhere. */
export const GIVEN_UP = 4102;

/** The refusal of an action that has crashed the game's rules. */
export const CRASHED = { code: 'crashed', message: 'The rules failed on that move.', details: {} };

/** How well the bots play, as `searchBot` takes it. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Anything but a level counts as none, which as in `searchBot` is the hardest. */
export const levelOf = (value: unknown): Level => LEVELS.find((level) => level === value) ?? 'hard';

export interface NewTable {
  readonly game: string;
  readonly options: object;
  readonly level?: Level;
}

/** A name asks for a free seat, and a token for the seat that it was given with. */
export type Claim = { readonly name: string } | { readonly token: string };

export interface Welcome {
  readonly table: string;
  readonly game: string;
  /** As in a view. */
  readonly options: GameTypes['view']['options'];
  readonly level: Level;
  readonly viewer: Viewer;
  /** Whoever has it has the seat. */
  readonly token: string;
}

export interface Occupant {
  readonly name: string;
  /** A player who is `away` has no connection, and one who has `left` has given the seat up. */
  readonly presence: 'here' | 'away' | 'left';
}

/** Lengths of time, because a client's clock may be wrong. */
export interface Countdown {
  readonly player: number;
  /** Until the server goes on without them. It exceeds `msAllowed` before their turn is on show. */
  readonly msLeft: number;
  readonly msAllowed: number;
}

export interface Seats {
  /** By player. `null` is an empty seat, which a bot plays once the game has started. */
  readonly occupants: readonly (Occupant | null)[];
  readonly started: boolean;
  readonly countdown: Countdown | null;
  /** The players who have asked for a rematch. */
  readonly ready: readonly number[];
}

/** A move that the server made in a person's name. */
export interface StandIn {
  readonly player: number;
  readonly cause: 'late' | 'away' | 'left';
  /** How many actions came before it. */
  readonly after: number;
}

/** What a viewer has missed. Its views list no legal actions. */
export interface Past<T extends GameTypes = GameTypes> {
  /** From the deal, or in a very long game the latest. */
  readonly frames: readonly Frame<T>[];
  /** Those among the frames. */
  readonly standIns: readonly StandIn[];
}

export interface TableFeed<T extends GameTypes = GameTypes> extends Feed<T> {
  /** The revision of the opening deal. It changes with a rematch. */
  readonly opened: number;
  /** Those among the frames. In a reset, those made for the viewer since their own last move. */
  readonly standIns: readonly StandIn[];
  /** What came before this feed, in place of all that has been told so far. A reset has it. */
  readonly past?: Past<T>;
  /** The last view of the game before, for a player who was away when this one was dealt. */
  readonly missedEnd?: T['view'];
}

export interface Move {
  readonly revision: unknown;
  readonly action: unknown;
}

/** Each `act` is answered with one `accepted` or `refused`, in order. */
export interface ServerMessages<T extends GameTypes = GameTypes> {
  welcome: Welcome;
  seats: Seats;
  feed: TableFeed<T>;
  accepted: undefined;
  refused: PlainError;
  /** Whether play is held up until the store is back. */
  waiting: boolean;
}

/** A table's code as the server knows it, however a person has typed it. */
export const tableCode = (typed: string): string => typed.replace(/\s/g, '').toLowerCase();
