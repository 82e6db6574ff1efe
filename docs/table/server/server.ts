import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Game } from 'tapete';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import type { Host, Pace } from './host';
import { hostAndPort, reachableName } from './hostnames';
import { MAX_MESSAGE_BYTES } from './protocol';
import { redisStore } from './redis';
import { redisMatchmaking } from './redis-matchmaking';
import { TableRoom } from './room';
import { routes } from './routes';
import { memoryStore, type Store } from './store';

export interface Settings extends Partial<Pace> {
  /** 0 picks a free one. */
  readonly port?: number;
  readonly hostname?: string;
  readonly games?: readonly Game[];
  /** Shares the tables with every other process that is given it. */
  readonly redisUrl?: string;
  /** With Redis: where clients reach this very process. Default: its hostname and port. */
  readonly publicAddress?: string;
  /** Default: Redis if there is one, and otherwise memory. */
  readonly store?: Store;
}

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Colyseus's matchmaker is global, so a process runs one server at a time. */
export async function startServer({
  port = 2567,
  hostname = '127.0.0.1',
  games = [whist22, knock, trumps],
  turnMs = 60_000,
  botMs = 800,
  optionalMs = 3000,
  awayMs = 15_000,
  catchUpMs = 30_000,
  keepMs = 3_600_000,
  redisUrl,
  publicAddress,
  store = redisUrl ? redisStore(redisUrl, keepMs) : memoryStore(keepMs),
}: Settings = {}): Promise<RunningServer> {
  const http = createServer().listen(port, hostname);
  await once(http, 'listening');
  const address = hostAndPort(reachableName(hostname), (http.address() as AddressInfo).port);

  const host: Host = { games, store, turnMs, botMs, optionalMs, awayMs, catchUpMs, keepMs };
  await (redisUrl
    ? matchMaker.setup(...redisMatchmaking(redisUrl), publicAddress ?? address)
    : matchMaker.setup());
  matchMaker.defineRoomType('table', TableRoom, { host }).filterBy(['table']);
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  transport.attachToServer(http.on('request', routes(host)));
  await matchMaker.accept();

  return {
    url: `ws://${address}`,
    async close() {
      http.close();
      http.closeAllConnections();
      await matchMaker.gracefullyShutdown();
      transport.shutdown();
      matchMaker.presence.shutdown();
      await matchMaker.driver.shutdown();
      store.close();
    },
  };
}
