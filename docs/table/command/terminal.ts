import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { GameWithLook } from '../games-in';
import type { Terminal } from '../terminal/prompt';
import { UsageError } from './errors';
import { isFile, loadGames } from './load-games';

/** The games of a file, or one of ours by its id, or all of ours. */
export async function findGames(name: string | undefined): Promise<GameWithLook[]> {
  if (name !== undefined && isFile(name)) return loadGames(resolve(name));
  const ours = await loadGames(undefined);
  const found = ours.filter(({ game }) => name === undefined || game.id === name);
  if (found.length > 0) return found;
  const ids = ours.map(({ game }) => game.id).join(', ');
  throw new UsageError(`'${name}' is neither a file nor a game.\nThe games are ${ids}.`);
}

export function standardTerminal(): Terminal {
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  // Nobody is reading any more, as after `| head`.
  process.stdout.on('error', () => process.exit());
  return {
    print: console.log,
    async read() {
      process.stdout.write('> ');
      return (await lines.next()).value;
    },
  };
}
