import type { Game } from 'tapete';
import { Refusal } from './protocol';
import type { Store } from './store';

export interface Pace {
  /** How long a player has for each move. */
  readonly turnMs: number;
  /** How long a bot waits before it moves. */
  readonly botMs: number;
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
  if (!game) throw new Refusal('This server has no such game.');
  return game;
}
