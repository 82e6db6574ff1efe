// A connection to one table, for a browser or Node.
import type { Room } from '@colyseus/sdk';
import type { GameTypes, PlainError } from 'tapete';
import { readAddress } from './address';
import { type Entry, enter, hangUp, leaveSeat, openTable } from './enter';
import { Failure, type Reason } from './failure';
import { type Heartbeat, heartbeat } from './heartbeat';
import {
  type Claim,
  DAMAGED,
  GIVEN_UP,
  type Move,
  type NewTable,
  REPLACED,
  type Seats,
  type ServerMessages,
  SPECTATOR_TOKEN,
  type TableFeed,
  type Welcome,
} from './protocol';

const MESSAGE_TOO_BIG = 1009;
/** The close codes after which reconnecting would only bring the same again. */
const FINAL: Record<number, Reason | undefined> = {
  [REPLACED]: 'replaced',
  [GIVEN_UP]: 'given-up',
  [DAMAGED]: 'damaged',
  [MESSAGE_TOO_BIG]: 'too-large',
};
const LONGEST_PAUSE_MS = 3000;
/** About a minute's worth. A program that has left a table must be able to end. */
const ATTEMPTS_TO_LEAVE = 25;
/** A connection that drops sooner than this counts as a failed attempt. */
const STEADY_MS = 10_000;

export type Target =
  | { readonly create: NewTable; readonly name: string }
  | { readonly table: string; readonly name: string; readonly spectate?: boolean }
  | { readonly table: string; readonly token: string };

/** `waiting` is for the server's store. */
export type Status = 'online' | 'waiting' | 'reconnecting' | 'closed';

export interface Listener<T extends GameTypes = GameTypes> {
  /** The first comes when the game starts. */
  feed(feed: TableFeed<T>): void;
  seats(info: Seats): void;
  refused(error: PlainError): void;
  /** `closed` comes with the cause, unless the caller asked for it. */
  status(status: Status, cause?: Failure): void;
}

export interface Connection<T extends GameTypes = GameTypes> extends Welcome {
  /** Deals, with bots in the empty seats. Any player may. */
  start(): void;
  act(action: T['action']): void;
  /** Once the game is over, asks for another. It is dealt when every player has, or is long away. */
  rematch(): void;
  /** Says how far the animation has got. From the first call on, bots and the clock wait for it. */
  shown(revision: number): void;
  /**
   * Closes the connection and hands the seat to a bot. Once the game has started, the token still
   * takes it back. Gives false if the server could not be told, after a minute or so of trying.
   */
  leave(): Promise<boolean>;
}

/** At random, so that a failed process's clients do not all come back at once. */
function pauseAfter(attempts: number): Promise<void> {
  const ms = Math.min(100 * 2 ** attempts, LONGEST_PAUSE_MS) * (0.5 + Math.random());
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function claimOf(target: Target): Claim {
  if ('token' in target) return { token: target.token };
  return 'spectate' in target && target.spectate
    ? { token: SPECTATOR_TOKEN }
    : { name: target.name };
}

/**
 * Joins a table, or rejects with a `Failure`. With a token it keeps trying until it is let in or
 * turned away. Given several addresses of one server, it tries each in turn. `signal` closes the
 * connection and keeps the seat.
 */
export async function connect<T extends GameTypes = GameTypes>(
  url: string | readonly string[],
  target: Target,
  listener: Partial<Listener<T>>,
  signal?: AbortSignal,
): Promise<Connection<T>> {
  const urls = [url].flat().map(readAddress);
  const table = 'create' in target ? await openTable(urls[0], target.create) : target.table;

  let link: { room: Room; pulse: Heartbeat } | undefined;
  let status: Status | undefined;
  let attempts = 0;
  // Revision 0 asks for the opening deal's frames. After a reload, a reset will do.
  let revision = 'token' in target ? null : 0;
  let shown: number | undefined;
  let starting = false;
  let rematchAfter: number | null = null;
  const unanswered: Move[] = [];

  function become(next: Status, cause?: Failure): void {
    if (status === next || status === 'closed') return;
    status = next;
    listener.status?.(next, cause);
  }

  async function keepTrying(token: string): Promise<Entry> {
    for (;;) {
      if (status) await pauseAfter(attempts);
      if (status === 'closed') throw new Error('The connection has been closed.');
      try {
        return await enter(urls[attempts++ % urls.length], table, { token });
      } catch (error) {
        if (!(error instanceof Failure && error.passing)) throw error;
        become(error.reason === 'waiting' ? 'waiting' : 'reconnecting');
      }
    }
  }

  function attach({ room, welcome }: Entry): void {
    const attached = performance.now();
    function reconnect(): void {
      detach();
      if (performance.now() - attached > STEADY_MS) attempts = 0;
      become('reconnecting');
      keepTrying(welcome.token).then(attach, close);
    }
    const pulse = heartbeat(room, reconnect);
    link = { room, pulse };
    if (status === 'closed') {
      detach();
      return;
    }

    function on<Type extends keyof ServerMessages>(
      type: Type,
      handle: (message: ServerMessages<T>[Type]) => void,
    ): void {
      room.onMessage(type as string, (message) => {
        pulse.heard();
        handle(message);
      });
    }
    on('seats', (seats) => listener.seats?.(seats));
    on('waiting', (waiting) => become(waiting ? 'waiting' : 'online'));
    on('feed', (feed) => {
      revision = feed.revision;
      listener.feed?.(feed);
    });
    on('accepted', () => unanswered.shift());
    on('refused', (error) => {
      unanswered.shift();
      listener.refused?.(error);
    });
    room.onLeave((code) => {
      const reason = FINAL[code];
      if (reason) close(new Failure(reason));
      else reconnect();
    });

    if (shown !== undefined) room.send('shown', shown);
    // Each goes with its first revision, so the server can tell if it has had it already.
    for (const move of unanswered) room.send('act', move);
    room.send('watch', revision);
    if (starting) room.send('start');
    if (rematchAfter !== null) room.send('rematch', rematchAfter);
    become('online');
  }

  function detach(): void {
    link?.pulse.stop();
    if (link) hangUp(link.room);
    link = undefined;
  }

  function close(cause?: Failure): void {
    detach();
    become('closed', cause);
  }

  signal?.throwIfAborted();
  signal?.addEventListener('abort', () => close());
  const first = await ('token' in target
    ? keepTrying(target.token)
    : enter(urls[0], table, claimOf(target)));
  attach(first);

  return {
    ...first.welcome,
    start() {
      starting = true;
      link?.room.send('start');
    },
    act(action) {
      const move = { revision, action };
      unanswered.push(move);
      link?.room.send('act', move);
    },
    rematch() {
      rematchAfter = revision;
      link?.room.send('rematch', revision);
    },
    shown(reached) {
      shown = reached;
      link?.room.send('shown', reached);
    },
    async leave() {
      close();
      const { viewer, token } = first.welcome;
      if (viewer === 'spectator') return true;
      for (let attempt = 0; attempt < ATTEMPTS_TO_LEAVE; attempt++) {
        if (await leaveSeat(urls[attempt % urls.length], table, token)) return true;
        await pauseAfter(attempt);
      }
      return false;
    },
  };
}
