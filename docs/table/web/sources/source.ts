// Where feeds come from. A match in this page and a table on a server look alike through this.
import type { Frame, GameTypes, Viewer } from 'tapete';
import type { Listener, Status } from '../../server/client';
import type { Level } from '../../server/protocol';
import type { Link } from '../link';

export interface Source {
  /** The game's `id`. */
  readonly game: string;
  readonly options: GameTypes['view']['options'];
  readonly level: Level;
  readonly viewer: Viewer;
  act(action: GameTypes['action']): void;
  /** Gives the game up for good, so that it cannot be resumed. */
  giveUp(): void;
  /** For a player, once the game is over. */
  readonly rematch?: () => void;
  /** On a server: how others find the table. */
  readonly link?: Link;
  /** For a player on a server: deals, with bots in the free seats. */
  readonly start?: () => void;
  /** For a player on a server: says how far the animation has got. */
  readonly shown?: (revision: number) => void;
  /** In this page: ends the game as lost, and stays at the table. */
  readonly concede?: () => void;
  /**
   * In this page: goes back to before the viewer's last move. Gives false, and does nothing, if
   * they have been shown hidden cards since and that is not allowed.
   */
  readonly undo?: (settings: { allowSeen: boolean }) => boolean;
}

export interface SourceListener extends Listener {
  /** What happened before the next feed, for the log and the replay. It replaces all told so far. */
  past(frames: readonly Frame[]): void;
  status(status: Status, cause?: Error): void;
  /** Whether the browser has stored the game. */
  kept(kept: boolean): void;
  /** Whether the viewer has a move to take back. */
  undoable(undoable: boolean): void;
}

/** `signal` closes the source, or stops it opening, and keeps the game. */
export type Opener = (listener: SourceListener, signal: AbortSignal) => Promise<Source>;
