// The page and the tables on one port, kept up with the file.
import { EventEmitter, on } from 'node:events';
import type { Game } from 'tapete';
import { settingsFromEnvironment, stopOnSignals } from '../server/environment';
import { hostAndPort, networkAddresses } from '../server/hostnames';
import { type RunningServer, type Settings, startServer } from '../server/server';
import { UsageError } from './errors';
import { loadGames } from './load-games';
import { pagesOf, type Showing } from './pages';
import { type Bundle, siteFiles, watchBundle } from './site';

const USUAL_PORTS = Array.from({ length: 10 }, (_, at) => 2567 + at);

interface Request {
  readonly file?: string;
  readonly port?: number;
  readonly host: boolean;
}

async function listen(settings: Settings, ports: readonly number[]): Promise<RunningServer> {
  const [port, ...others] = ports;
  try {
    return await startServer({ ...settings, port });
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall !== 'listen' && syscall !== 'getaddrinfo') throw error;
    if (code !== 'EADDRINUSE') throw new UsageError(`Could not open port ${port}: ${message}`);
    if (others.length > 0) return listen(settings, others);
    throw new UsageError(`Port ${port} is in use. Choose another with --port.`);
  }
}

/** Serves the first version of the file, and gives the way to replace it. */
async function open({ port, host }: Request, first: Bundle, games: readonly Game[]) {
  const environment = settingsFromEnvironment();
  const hostname = host ? (environment.hostname ?? '0.0.0.0') : '127.0.0.1';
  const chosen = port ?? environment.port;
  let showing: Showing = { files: new Map(), version: '' };
  const pages = pagesOf(() => showing, !host);
  const settings = { ...environment, hostname, games, pages };
  const server = await listen(settings, chosen === undefined ? USUAL_PORTS : [chosen]);

  const isEverywhere = hostname === '0.0.0.0' || hostname === '::';
  const local = hostAndPort(isEverywhere ? '127.0.0.1' : hostname, server.port);
  const network = isEverywhere
    ? networkAddresses().map((name) => hostAndPort(name, server.port))
    : [];
  function show(bundle: Bundle): void {
    const files = siteFiles(bundle, { server: '.', network: network[0] });
    showing = { files, version: bundle.version };
  }
  show(first);
  console.log(`The table is at\n\nhttp://${local}/\n`);
  if (network.length > 0) {
    console.log(
      `and, for friends on your network, at\n\n${network.map((one) => `http://${one}/\n`).join('')}`,
    );
  }
  if (!host) console.log('Only this machine can reach it. Add --host to let friends in.');

  return {
    close: server.close,
    async replace(bundle: Bundle, latest: readonly Game[]): Promise<void> {
      await server.replaceGames(latest);
      show(bundle);
      console.log('Reloaded.');
    },
    report(problem: string): void {
      showing = { ...showing, problem };
      console.error(`${problem}\n\nThe table keeps the last version that loaded.`);
    },
  };
}

/** Serves until the process is stopped. Rejects if the file does not load the first time. */
export async function serve(request: Request): Promise<void> {
  const { file, host } = request;
  const builds = new EventEmitter<{ build: [() => Bundle] }>();
  // Builds are taken up one at a time, and in order.
  const queue = on(builds, 'build');
  const stopWatching = await watchBundle({ file, isLive: true, isPrivate: !host }, (read) => {
    builds.emit('build', read);
  });

  async function nextVersion(): Promise<[Bundle, Game[]]> {
    const [read] = (await queue.next()).value;
    const bundle = read();
    return [bundle, (await loadGames(file)).map(({ game }) => game)];
  }

  const table = await nextVersion()
    .then((version) => open(request, ...version))
    .catch(async (error) => {
      await stopWatching();
      throw error;
    });
  stopOnSignals(() => Promise.all([stopWatching(), table.close()]));
  for (;;) {
    await nextVersion()
      .then((version) => table.replace(...version))
      .catch((error) => table.report(error.message));
  }
}
