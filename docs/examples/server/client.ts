// A connection to one table, for a browser or Node.
import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import type { Feed, GameTypes, PlainError } from 'tapete';
import {
  type Claim,
  type Move,
  REPLACED,
  Refusal,
  type Seats,
  SPECTATOR_TOKEN,
  TURNED_AWAY,
  type Welcome,
} from './protocol';

export const DEFAULT_URL = 'ws://127.0.0.1:2567';

const REQUEST_TIMEOUT_MS = 15_000;
const RECONNECT_ATTEMPTS = 40;
/** A WebSocket close code. Reconnecting would only send the same message again. */
const MESSAGE_TOO_BIG = 1009;

export type Target =
  | { readonly create: { readonly game: string; readonly options: object }; readonly name: string }
  | { readonly table: string; readonly name: string; readonly spectate?: boolean }
  | { readonly table: string; readonly token: string };

export type Status = 'online' | 'reconnecting' | 'closed';

export interface Listener<T extends GameTypes = GameTypes> {
  /** The first comes when the game starts. */
  feed(feed: Feed<T>): void;
  seats(info: Seats): void;
  refused(error: PlainError): void;
  status(status: Status): void;
}

export interface Connection<T extends GameTypes = GameTypes> extends Welcome {
  /** Deals, with bots in the empty seats. Any player may. */
  start(): void;
  act(action: T['action']): void;
  /** Empties the seat. Until somebody else sits there, the token still takes it back. */
  leave(): void;
}

async function post<Reply>(url: string, path: string, body: object): Promise<Reply> {
  const response = await fetch(`${url.replace(/^ws/, 'http').replace(/\/$/, '')}${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  });
  const reply = await response.json();
  if (response.ok) return reply;
  throw response.status === TURNED_AWAY ? new Refusal(reply.message) : new Error(reply.message);
}

async function enter(url: string, table: string, claim: Claim): Promise<[Room, Welcome]> {
  const reservation = await post<SeatReservation>(url, '/join', { table, ...claim });
  const room = await new Client(url).consumeSeatReservation(reservation);
  // Colyseus would go back to the same process, which may be the thing that has failed.
  room.reconnection.enabled = false;
  return new Promise((resolve, reject) => {
    room.onMessage('welcome', (welcome: Welcome) => resolve([room, welcome]));
    room.onLeave(() => reject(new Error('The connection closed.')));
  });
}

function claimOf(target: Target): Claim {
  if ('token' in target) return { token: target.token };
  return 'spectate' in target && target.spectate
    ? { token: SPECTATOR_TOKEN }
    : { name: target.name };
}

/**
 * Joins a table, or rejects with the reason. Given several addresses of one server, it starts with
 * the first and tries each in turn when it reconnects.
 */
export async function connect<T extends GameTypes = GameTypes>(
  url: string | readonly string[],
  target: Target,
  listener: Listener<T>,
): Promise<Connection<T>> {
  const urls = [url].flat();
  const { table } =
    'create' in target ? await post<{ table: string }>(urls[0], '/tables', target.create) : target;
  const [firstRoom, welcome] = await enter(urls[0], table, claimOf(target));

  let room: Room | undefined;
  // Revision 0 asks for the opening deal's frames. After a reload, the view alone will do.
  let revision = 'token' in target ? null : 0;
  let starting = false;
  let closed = false;
  const unanswered: Move[] = [];

  function attach(entered: Room): void {
    room = entered;
    room.onMessage('seats', (seats: Seats) => closed || listener.seats(seats));
    room.onMessage('feed', (feed: Feed<T>) => {
      revision = feed.revision;
      if (!closed) listener.feed(feed);
    });
    room.onMessage('accepted', () => unanswered.shift());
    room.onMessage('refused', (error: PlainError) => {
      unanswered.shift();
      if (!closed) listener.refused(error);
    });
    room.onLeave((code) => {
      room = undefined;
      if (code === REPLACED || code === MESSAGE_TOO_BIG) close();
      else if (!closed) void reconnect();
    });

    // Each goes with its first revision, so the server can tell if it has had it already.
    for (const move of unanswered) room.send('act', move);
    room.send('watch', revision);
    if (starting) room.send('start');
    listener.status('online');
  }

  async function reconnect(): Promise<void> {
    listener.status('reconnecting');
    for (let attempt = 0; attempt < RECONNECT_ATTEMPTS; attempt++) {
      // At random, so that a failed process's clients do not all come back at once.
      const pause = Math.min(100 * 2 ** attempt, 3000) * (0.5 + Math.random());
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (closed) return;
      try {
        const [entered] = await enter(urls[attempt % urls.length], table, { token: welcome.token });
        return closed ? void entered.leave() : attach(entered);
      } catch (error) {
        if ((error as { code?: unknown }).code === TURNED_AWAY) break;
      }
    }
    close();
  }

  function close(): void {
    if (closed) return;
    closed = true;
    void room?.leave();
    room = undefined;
    listener.status('closed');
  }

  attach(firstRoom);
  return {
    ...welcome,
    start() {
      starting = true;
      room?.send('start');
    },
    act(action) {
      const move = { revision, action };
      unanswered.push(move);
      room?.send('act', move);
    },
    leave: close,
  };
}
