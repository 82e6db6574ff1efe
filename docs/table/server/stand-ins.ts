// The moves that the server makes, and what it tells people of them.
import { bySeat, feed, type Game, type Viewer } from 'tapete';
import { playBots, searchBot } from 'tapete/bots';
import type { StandIn, TableFeed } from './protocol';
import type { Table } from './table';
import type { DueMove } from './turn-clock';

// Bots think on the thread that serves every table, so they must be quick.
const BOT_EFFORT = { iterations: 200, ms: 10 };

export function makeMove(game: Game, table: Table, { player, cause }: DueMove): Table {
  const { match, level, standIns = [] } = table;
  // Letting the time run out must not be a way to get a bot's advice.
  const bot =
    cause === 'late' ? { choose: game.defaultAction } : searchBot(game, { ...BOT_EFFORT, level });
  const bots = bySeat(match.options.players, (seat) => (seat === player ? bot : undefined));
  const moved = { ...table, match: playBots(game, match, bots, { limit: 1 }) };
  if (cause === 'bot') return moved;
  return { ...moved, standIns: [...standIns, { player, cause, after: match.moves }] };
}

function missedBy(viewer: Viewer, { match, standIns = [] }: Table): StandIn[] {
  const theirs = standIns.filter(({ player }) => player === viewer);
  const notOwn = new Set(theirs.map(({ after }) => after));
  const lastOwn = match.history
    .flat()
    .findLastIndex(({ action }, after) => action.player === viewer && !notOwn.has(after));
  return theirs.filter(({ after }) => after > lastOwn);
}

export function tableFeed(game: Game, table: Table, viewer: Viewer, since: unknown): TableFeed {
  const { match, standIns = [] } = table;
  const news = { ...feed(game, match, viewer, { since }), opened: match.opened };
  if (news.reset) return { ...news, standIns: missedBy(viewer, table) };
  const seenMoves = match.moves - (match.revision - Number(since));
  return { ...news, standIns: standIns.filter(({ after }) => after >= seenMoves) };
}
