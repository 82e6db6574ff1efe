import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CloseCode, matchMaker } from '@colyseus/core';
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

/** Answers a request, or calls `next` to leave it to the server. Express middleware is one. */
export type Pages = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

export interface Settings extends Partial<Pace> {
  /** 0 picks a free one. Default: 2567. */
  readonly port?: number;
  /** Where to listen. Default: 127.0.0.1, which only this machine reaches. */
  readonly hostname?: string;
  /** Default: Whist 22, Knock and Trumps. */
  readonly games?: readonly Game[];
  /** Shares the tables with every other process that is given it. */
  readonly redisUrl?: string;
  /** With Redis: where clients reach this very process. Default: its hostname and port. */
  readonly publicAddress?: string;
  /** Default: Redis if there is one, and otherwise memory. */
  readonly store?: Store;
  /** Serves your own frontend from the same port. */
  readonly pages?: Pages;
}

export interface RunningServer {
  /** What to give `connect`. */
  readonly url: string;
  readonly port: number;
  /** Offers these games from now on. Each open table is read again under the new rules. */
  replaceGames(games: readonly Game[]): Promise<void>;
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
  store: ownStore,
  pages = (_request, _response, next) => next(),
}: Settings = {}): Promise<RunningServer> {
  const http = createServer().listen(port, hostname);
  await once(http, 'listening');
  const listening = (http.address() as AddressInfo).port;
  const address = hostAndPort(reachableName(hostname), listening);
  const store = ownStore ?? (redisUrl ? redisStore(redisUrl, keepMs) : memoryStore(keepMs));

  const host = {
    games,
    store,
    turnMs,
    botMs,
    optionalMs,
    awayMs,
    catchUpMs,
    keepMs,
  } satisfies Host;
  await (redisUrl
    ? matchMaker.setup(...redisMatchmaking(redisUrl), publicAddress ?? address)
    : matchMaker.setup());
  matchMaker.defineRoomType('table', TableRoom, { host }).filterBy(['table']);
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const api = routes(host);
  // Pages come first, so that they are not opened to every origin as the tables are.
  http.on('request', (request, response) => pages(request, response, () => api(request, response)));
  transport.attachToServer(http);
  await matchMaker.accept();

  return {
    url: `ws://${address}`,
    port: listening,
    async replaceGames(latest) {
      host.games = latest;
      await Promise.all(matchMaker.disconnectAll(CloseCode.MAY_TRY_RECONNECT));
    },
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
