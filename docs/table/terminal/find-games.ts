// The games that a name or a path stands for.
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type AnyGame, presentPlainly } from './plain';
import type { Presentation } from './play';
import { BUILT_IN } from './worded';

const GALLERY = fileURLToPath(new URL('../../examples/games', import.meta.url));

/** A mistake in the command, told without a stack trace. */
export class UsageError extends Error {}

export function gameNames(): string[] {
  const gallery = readdirSync(GALLERY).map((file) => file.replace(/\.ts$/, ''));
  return [...BUILT_IN.map(({ game }) => game.id), ...gallery.sort()];
}

function isGame(value: unknown): value is AnyGame {
  const game = value as Partial<AnyGame> | null | undefined;
  return typeof game?.nextChoices === 'function' && game.definition?.schema !== undefined;
}

async function gamesIn(path: string): Promise<Presentation[]> {
  const exported = await import(pathToFileURL(path).href).catch((error) => {
    throw new UsageError(`Could not load ${path}: ${error?.message ?? error}`);
  });
  // The exports of a CommonJS file arrive under `default`.
  const games = [...Object.values(exported), ...Object.values(exported.default ?? {})].filter(
    isGame,
  );
  if (games.length > 0) return [...new Set(games)].map(presentPlainly);
  throw new UsageError(`${path} exports no game. Export what defineGame returns.`);
}

/** A built-in game, one of the gallery's, or all those that a file exports. */
export async function findGames(name: string, folder: string): Promise<Presentation[]> {
  const builtIn = BUILT_IN.filter(({ game }) => game.id === name);
  if (builtIn.length > 0) return builtIn;
  if (gameNames().includes(name)) return gamesIn(join(GALLERY, `${name}.ts`));
  const path = resolve(folder, name);
  if (isFile(path)) return gamesIn(path);
  throw new UsageError(
    `'${name}' is not a game, and there is no file ${path}.\nThe games are ${gameNames().join(', ')}.`,
  );
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
