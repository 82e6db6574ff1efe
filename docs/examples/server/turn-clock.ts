import type { Pace } from './host';
import { namesAt, type Table } from './table';

/** A move that the server will make at a given time, unless the player gets there first. */
export interface DueMove {
  readonly player: number;
  readonly bot: boolean;
  readonly at: number;
}

/** Times each player's turn on its own, so that one simultaneous move gives the others no longer. */
export function turnClock({ turnMs, botMs }: Pace): (table: Table) => DueMove[] {
  const turns = new Map<number, { since: number; began: number }>();
  return (table) => {
    if (!table.started) return [];
    const names = namesAt(table);
    const due = table.match.waitingSince.flatMap((since, player) => {
      if (since === null) return [];
      const known = turns.get(player);
      const turn = known?.since === since ? known : { since, began: Date.now() };
      turns.set(player, turn);
      const bot = names[player] === null;
      return { player, bot, at: turn.began + (bot ? botMs : turnMs) };
    });
    return due.sort((first, second) => first.at - second.at);
  };
}
