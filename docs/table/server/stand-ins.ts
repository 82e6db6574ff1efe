// The moves that the server makes for bots and for people.
import { bySeat, type Game } from 'tapete';
import { playBots, searchBot } from 'tapete/bots';
import type { Table } from './table';
import type { DueMove } from './turn-clock';

// Bots think on the thread that serves every table, so they must be quick.
const BOT_EFFORT = { iterations: 200, ms: 10 };

/** For a player who is not awaited it is an optional action, or else gives the same table. */
export function makeMove(game: Game, table: Table, { player, cause }: DueMove): Table {
  const { match, level, standIns = [] } = table;
  // Letting the time run out must not be a way to get a bot's advice.
  const bot =
    cause === 'late' ? { choose: game.defaultAction } : searchBot(game, { ...BOT_EFFORT, level });
  const bots = bySeat(match.options.players, (seat) => (seat === player ? bot : undefined));
  const moved = { ...table, match: playBots(game, match, bots, { limit: 1 }) };
  if (moved.match.revision === match.revision) return table;
  if (cause === 'bot') return moved;
  return { ...moved, standIns: [...standIns, { player, cause, after: match.moves }] };
}
