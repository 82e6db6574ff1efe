import { Client, type SeatReservation } from '@colyseus/sdk';
import type { BaseAction, PlainError } from 'tapete';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { expect, onTestFinished, vi } from 'vitest';
import { cheat } from '../../../examples/games/cheat';
import { hearts } from '../../../examples/games/hearts';
import { connect, type Listener, type Status, type Target } from '../../server/client';
import type { Claim, Seats, ServerMessages, TableFeed } from '../../server/protocol';
import { type Settings, startServer } from '../../server/server';
import { memoryStore } from '../../server/store';

export const games = [whist22, knock, trumps, hearts, cheat];
export const NEVER = 600_000;

/** Waits for a condition, however busy the machine. */
export function until<Value>(condition: () => Value) {
  return vi.waitUntil(condition, { timeout: 60_000, interval: 5 });
}

/** A server for the length of one test, with its store open to inspection. */
export async function serve({ keepMs = NEVER, ...settings }: Settings = {}) {
  const store = settings.store ?? memoryStore(keepMs);
  const defaults = { port: 0, games, turnMs: NEVER, awayMs: NEVER, botMs: 0 };
  const server = await startServer({ ...defaults, keepMs, store, ...settings });
  onTestFinished(server.close);
  async function stored(id: string) {
    return (await store.load(id)) ?? expect.unreachable('The table is not in the store.');
  }
  return { url: server.url, store, stored };
}

/** A client that records what it is told. While `playing`, it takes its first legal action. */
export async function join(url: string | string[], target: Target, playing = false) {
  const feeds: TableFeed[] = [];
  const seats: Seats[] = [];
  const refusals: PlainError[] = [];
  const statuses: Status[] = [];
  const sent: BaseAction[] = [];
  const causes: string[] = [];
  const line = new AbortController();
  onTestFinished(() => line.abort());
  const listener: Listener = {
    feed(feed) {
      feeds.push(feed);
      if (playing) move();
    },
    seats: (info) => seats.push(info),
    refused: (error) => refusals.push(error),
    status(status, cause) {
      statuses.push(status);
      if (cause) causes.push(cause.reason);
    },
  };
  const connection = await connect(url, target, listener, line.signal);

  function move(): void {
    const action = feeds.at(-1)?.view.legalActions[0];
    if (!action) return;
    sent.push(action);
    connection.act(action);
  }
  const reach = (revision: number) => until(() => feeds.find((feed) => feed.revision >= revision));
  const finish = () => until(() => feeds.find((feed) => feed.view.result));
  const names = () => seats.at(-1)?.occupants.map((occupant) => occupant?.name ?? null);
  const presenceOf = (player: number) => seats.at(-1)?.occupants[player]?.presence;
  const heard = { feeds, seats, refusals, statuses, causes, names, presenceOf };
  return { ...connection, ...heard, sent, move, reach, finish, drop: () => line.abort() };
}

export const WHIST = { game: 'whist22', options: { players: 2 } };

/** Ana is to bid. */
export async function startWhist(url: string, urlOfFirst = url) {
  const ana = await join(urlOfFirst, { create: WHIST, name: 'Ana' });
  const ben = await join(url, { table: ana.table, name: 'Ben' });
  ana.start();
  await Promise.all([ana.reach(1), ben.reach(1)]);
  return { ana, ben, table: ana.table };
}

/** Keeps the errors that a test provokes out of its output. */
export function catchErrorLog() {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  return logged;
}

export function post(url: string, path: string, body: unknown): Promise<Response> {
  return fetch(url.replace('ws', 'http') + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

export async function createTable(url: string, game: string, options: object): Promise<string> {
  const reply = await (await post(url, '/tables', { game, options })).json();
  expect(reply).toEqual({ table: expect.stringMatching(/^[0-9a-f]{16}$/) });
  return reply.table;
}

/** A bare Colyseus client, which may send anything and records every message of any type. */
export async function joinBare(url: string, table: string, claim: Claim) {
  const reservation: SeatReservation = await (await post(url, '/join', { table, ...claim })).json();
  const room = await new Client(url).consumeSeatReservation(reservation);
  room.reconnection.enabled = false;
  const messages: [string | number, unknown][] = [];
  room.onMessage('*', (type, payload) => messages.push([type, payload]));
  const closed = new Promise<number>((resolve) => room.onLeave(resolve));
  function received<Type extends keyof ServerMessages>(wanted: Type): ServerMessages[Type][] {
    return messages
      .filter(([type]) => type === wanted)
      .map(([, payload]) => payload as ServerMessages[Type]);
  }
  const welcome = await until(() => received('welcome')[0]);
  return { ...welcome, reservation, room, messages, received, closed };
}
