// What one viewer is told of a table's game.
import { feed, type Game, type Viewer } from 'tapete';
import { framesSoFar } from './frames-so-far';
import type { Past, StandIn, TableFeed } from './protocol';
import type { Table } from './table';

// A past is made on the thread that serves every table, and sent as one message.
const MOST_PAST_MOVES = 1000;
const MOST_PAST_CHARACTERS = 4_000_000;

/** How many actions came before the last that the viewer chose for themselves, or -1. */
function lastOwnMove(viewer: Viewer, { match, standIns = [] }: Table): number {
  const notOwn = new Set(standIns.map(({ after }) => after));
  return match.history
    .flat()
    .findLastIndex(({ action }, after) => action.player === viewer && !notOwn.has(after));
}

function pastOf(game: Game, { match, standIns = [] }: Table, viewer: Viewer): Past {
  const from = Math.max(0, match.moves - MOST_PAST_MOVES);
  const frames = framesSoFar(game, match, viewer, from).map(({ event, view }) => ({
    event,
    view: { ...view, legalActions: [] },
  }));
  let length = 0;
  const tooOld = frames.findLastIndex((frame) => {
    length += JSON.stringify(frame).length;
    return length > MOST_PAST_CHARACTERS;
  });
  return { frames: frames.slice(tooOld + 1), standIns };
}

export function tableFeed(game: Game, table: Table, viewer: Viewer, since: unknown): TableFeed {
  const { match, standIns = [], missedEnds } = table;
  const news = { ...feed(game, match, viewer, { since }), opened: match.opened };
  if (!news.reset) {
    const seenMoves = match.moves - (match.revision - Number(since));
    return { ...news, standIns: standIns.filter(({ after }) => after >= seenMoves) };
  }
  const lastOwn = lastOwnMove(viewer, table);
  const isMissed = ({ player, after }: StandIn) => player === viewer && after > lastOwn;
  const missedEnd = lastOwn < 0 && missedEnds?.find((view) => view.viewer === viewer);
  return {
    ...news,
    standIns: standIns.filter(isMissed),
    past: pastOf(game, table, viewer),
    ...(missedEnd && { missedEnd }),
  };
}
