import { type Game, readMatch } from 'tapete';
import { Failure, orDamaged } from './failure';
import type { Store } from './store';
import type { Table } from './table';

export interface Pace {
  /** How long a player has for each move. */
  readonly turnMs: number;
  /** How long a bot waits before it moves. */
  readonly botMs: number;
  /** How long bots leave people to take an optional action, such as a challenge. */
  readonly optionalMs: number;
  /** How long the others wait for a player who has lost their connection. */
  readonly awayMs: number;
  /** The longest that a move waits for players' animations. */
  readonly catchUpMs: number;
  /** How long a table lasts after its latest change. */
  readonly keepMs: number;
}

/** What the routes and the rooms of one process share. */
export interface Host extends Pace {
  readonly games: readonly Game[];
  readonly store: Store;
}

export function findGame({ games }: Host, id: unknown): Game {
  const game = games.find((game) => game.id === id);
  if (!game) throw new Failure('no-such-game');
  return game;
}

/** Throws a `Failure` unless the table is there and its match can be read. */
export async function loadTable(host: Host, id: string): Promise<{ table: Table; game: Game }> {
  const stored = await host.store.load(id);
  if (!stored) throw new Failure('no-such-table');
  const game = orDamaged(() => findGame(host, stored.match.game));
  const match = orDamaged(() => readMatch(game, stored.match));
  const table = { ...stored, match };
  // An older match is brought up to date by playing it again, which is worth doing only once.
  if (match.format !== stored.match.format || match.version !== stored.match.version) {
    await host.store.save(table, stored);
  }
  return { table, game };
}
