// The client's way to a room: one attempt, which ends in good time with the room or a `Failure`.
import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import { isMixedContent } from './address';
import { Failure, isReason } from './failure';
import { type Claim, type NewTable, RESERVATION_MS, type Welcome } from './protocol';

/** Long enough for a proxy to give up on one server and ask another. */
const REQUEST_MS = 15_000;
// Longer than a reservation lasts, or an abandoned attempt could take the seat from a later one.
const HANDSHAKE_MS = RESERVATION_MS + 2000;

export interface Entry {
  readonly room: Room;
  readonly welcome: Welcome;
}

/** Gives the reply, if it has the `expected` field. */
async function post<Reply>(
  url: string,
  path: string,
  body: object,
  expected: keyof Reply,
): Promise<Reply> {
  if (isMixedContent(url)) throw new Failure('insecure-address');
  const response = await fetch(url.replace(/^ws/, 'http') + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(REQUEST_MS),
  }).catch((cause) => {
    throw new Failure('unreachable', undefined, { cause });
  });
  const reply = await response.json().catch(() => undefined);
  if (response.ok && typeof reply?.[expected] === 'string') return reply;
  if (isReason(reply?.reason)) throw new Failure(reply.reason, reply.message);
  if (response.status === 413) throw new Failure('too-large');
  // A proxy answers 502, 503 or 504 for a server that does not.
  throw new Failure(response.status > 501 ? 'unreachable' : 'not-a-server');
}

export async function openTable(url: string, create: NewTable): Promise<string> {
  return (await post<{ table: string }>(url, '/tables', create, 'table')).table;
}

/** Gives up a seat, with or without a connection. Gives false if it is worth asking again. */
export async function leaveSeat(url: string, table: string, token: string): Promise<boolean> {
  try {
    await post<{ table: string }>(url, '/leave', { table, token }, 'table');
    return true;
  } catch (error) {
    return !(error instanceof Failure && error.passing);
  }
}

/** Closes the connection without giving up the seat, and hears no more of it. */
export function hangUp(room: Room): void {
  room.removeAllListeners();
  room.onMessage('*', () => undefined);
  room.connection.close();
}

export async function enter(url: string, table: string, claim: Claim): Promise<Entry> {
  const reservation = await post<SeatReservation>(url, '/join', { table, ...claim }, 'sessionId');
  return new Promise((resolve, reject) => {
    let failed = false;
    function fail(reason?: unknown): void {
      failed = true;
      clearTimeout(timer);
      reject(new Failure(isReason(reason) ? reason : 'unreachable'));
    }
    const timer = setTimeout(fail, HANDSHAKE_MS);

    new Client(url).consumeSeatReservation(reservation).then(
      (room) => {
        // Colyseus would go back to the same process, which may be the thing that has failed.
        room.reconnection.enabled = false;
        if (failed) return hangUp(room);
        room.onLeave(() => fail());
        room.onMessage('welcome', (welcome: Welcome) => {
          clearTimeout(timer);
          if (failed) hangUp(room);
          else resolve({ room, welcome });
        });
      },
      (error) => fail(error.message),
    );
  });
}
