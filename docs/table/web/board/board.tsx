import { createContext, type ReactNode, use, useMemo } from 'react';
import type { Scene } from '../../look';
import type { Kit } from '../games/kit';
import { type Field, fieldsOf } from './fields';
import { pilesOf } from './piles';
import type { Table } from './targets';
import { type MoveInMaking, useMove } from './use-move';

interface BoardState extends Table {
  readonly scene: Scene;
  readonly fields: readonly Field[];
  readonly move: MoveInMaking;
}

const BoardContext = createContext<BoardState | null>(null);

/** Gives the seats, the piles and the buttons within it one view, and one move in the making. */
export function Board({ kit, scene, children }: { kit: Kit; scene: Scene; children: ReactNode }) {
  const { view, text } = scene;
  const table = useMemo(() => ({ kit, view, text, piles: pilesOf(kit, view) }), [kit, view, text]);
  const fields = useMemo(() => fieldsOf(kit, view, text), [kit, view, text]);
  const move = useMove(table, scene);
  return <BoardContext value={{ ...table, scene, fields, move }}>{children}</BoardContext>;
}

export function useBoard(): BoardState {
  const board = use(BoardContext);
  if (!board) throw new Error('This part of the table must be inside a Board.');
  return board;
}
