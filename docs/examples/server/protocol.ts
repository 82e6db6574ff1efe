// What the client and the server agree on. It is safe to import in a browser.
import type { Feed, GameTypes, PlainError, Viewer } from 'tapete';

export const MAX_NAME_LENGTH = 60;
/** For an HTTP body and for a WebSocket message. */
export const MAX_MESSAGE_BYTES = 4096;
/** A spectator has nothing to protect, so all have this token. */
export const SPECTATOR_TOKEN = 'spectator';
/** The code of a join that is no use trying again. */
export const TURNED_AWAY = 403;
/** The close code of a connection whose seat has moved to a newer one. */
export const REPLACED = 4100;

/** A name asks for a free seat, and a token for the seat that it was given with. */
export type Claim = { readonly name: string } | { readonly token: string };

export interface Welcome {
  readonly table: string;
  readonly game: string;
  readonly viewer: Viewer;
  /** Whoever has it has the seat. */
  readonly token: string;
}

export interface Seats {
  /** By player. `null` is an empty seat, which a bot plays once the game has started. */
  readonly names: (string | null)[];
  readonly started: boolean;
  /** When the server will next move for a slow player, in milliseconds since 1970. */
  readonly deadline: number | null;
}

export interface Move {
  readonly revision: unknown;
  readonly action: unknown;
}

/** Each `act` is answered with one `accepted` or `refused`, in order. */
export interface ServerMessages<T extends GameTypes = GameTypes> {
  welcome: Welcome;
  seats: Seats;
  feed: Feed<T>;
  accepted: undefined;
  refused: PlainError;
}

/** A request that the server understood and will not grant. */
export class Refusal extends Error {
  readonly code = TURNED_AWAY;
}
