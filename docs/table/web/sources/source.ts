// Where feeds come from. A match in this page and a table on a server look alike through this.
import type { ComponentType } from 'react';
import type { GameTypes, Viewer } from 'tapete';
import type { Text } from 'tapete/text';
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
  /** For a player: the key under which the game is kept. */
  readonly key?: string;
  /** For a player: says how far the animation has got. Bots wait for it. */
  readonly shown?: (revision: number) => void;
  /** For a player, once the game is over. */
  readonly rematch?: () => void;
  /** On a server: how others find the table. */
  readonly link?: Link;
  /** For a player on a server: deals, with bots in the free seats. */
  readonly start?: () => void;
  /** For a player on a server: frees the seat. A game that is not over is no longer kept. */
  readonly giveUp?: () => void;
  /** In this page: ends the game as lost, unless it is over, and shows the result at once. */
  readonly concede?: () => void;
  /**
   * In this page: goes back to before the viewer's last move. Gives false, and does nothing, if
   * they have been shown hidden cards since and that is not allowed.
   */
  readonly undo?: (settings: { allowSeen: boolean }) => boolean;
  /** Controls of the source's own, beside the table. */
  readonly Panel?: ComponentType<{ text: Text }>;
}

export interface SourceListener extends Listener {
  status(status: Status, cause?: Error): void;
  /** Whether the browser has stored the game. */
  kept(kept: boolean): void;
  /** Whether the viewer has a move to take back. */
  undoable(undoable: boolean): void;
}

/** `signal` closes the source, or stops it opening, and keeps the game. */
export type Opener = (listener: SourceListener, signal: AbortSignal) => Promise<Source>;
