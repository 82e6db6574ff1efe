// Where feeds come from. A match in this page and a table on a server look alike through this.
import type { Frame, GameTypes } from 'tapete';
import type { Listener } from '../../server/client';

export interface Source {
  /** The game's `id`. */
  readonly game: string;
  act(action: GameTypes['action']): void;
  /** Gives the table up for good, so that a reload does not return to it. */
  leave(): void;
  /** On a server: the code by which others join. */
  readonly table?: string;
  /** For a player on a server: deals, with bots in the free seats. */
  readonly start?: () => void;
  /** In this page: a new match with the same options. */
  readonly again?: Opener;
}

export interface SourceListener extends Listener {
  /** What happened before the first feed, for the log and the replay. */
  past(frames: readonly Frame[]): void;
}

export type Opener = (listener: SourceListener) => Promise<Source>;
