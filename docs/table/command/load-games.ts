// Runs a file of games in this process, for the server and the terminal.
import { statSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, build } from 'esbuild';
import { type GameWithLook, gamesIn } from '../games-in';
import { bundleOptions, explainErrors, modulesCode } from './bundler';
import { UsageError } from './errors';

export const isFile = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

const nameOf = (file?: string): string => (file ? relative('', file) : 'the gallery');

export const notLoaded = (file: string | undefined, why: string): UsageError =>
  new UsageError(`Could not load ${nameOf(file)}.\n\n${why}`);

/** The message, and the lines of the stack that are in the user's own files. */
function explainThrown(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isOwn = (line: string): boolean =>
    /^\s+at .*:\d+/.test(line) &&
    !/node_modules|node:|[\\/]dist[\\/]|load-games|generated:/.test(line);
  return [String(error), ...(error.stack ?? '').split('\n').filter(isOwn)].join('\n');
}

async function importModules(file: string | undefined): Promise<readonly object[]> {
  const folder = await mkdtemp(join(tmpdir(), 'tapete-table-'));
  const path = join(folder, 'games.mjs');
  const url = JSON.stringify(pathToFileURL(file ?? path));
  try {
    const { outputFiles } = await build({
      ...bundleOptions({ games: `${modulesCode(file)}\nexport { MODULES };` }, 'node'),
      outdir: folder,
      outExtension: { '.js': '.mjs' },
      sourcemap: 'inline',
      // The bundle runs from another folder, and as a module, whatever the file was written as.
      define: {
        'import.meta.url': url,
        'import.meta.dirname': JSON.stringify(dirname(file ?? path)),
      },
      banner: { js: `const require = (await import('node:module')).createRequire(${url});` },
    }).catch(({ errors }: BuildFailure) => {
      throw notLoaded(file, explainErrors(errors));
    });
    await writeFile(path, outputFiles.find((output) => output.path === path)?.contents ?? '');
    const bundle = await import(pathToFileURL(path).href).catch((error) => {
      throw notLoaded(file, explainThrown(error));
    });
    return bundle.MODULES;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The games that the file exports now, or with no file, ours. Throws a `UsageError` if there are none. */
export async function loadGames(file: string | undefined): Promise<GameWithLook[]> {
  const games = (await importModules(file)).flatMap(gamesIn);
  if (games.length === 0) {
    throw new UsageError(
      `${nameOf(file)} exports no game. Export what defineGame returns, as in:\n\n  export const game = defineGame({ schema, rules });`,
    );
  }
  const ids = games.map(({ game }) => game.id);
  const repeated = ids.find((id, at) => ids.indexOf(id) < at);
  if (repeated)
    throw notLoaded(file, `Two of its games have the id '${repeated}'. Give each its own.`);
  return games;
}
