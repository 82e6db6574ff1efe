// Hosts a match in this page, with a bot in every seat but one. It never runs ahead of the screen:
// a bot thinks during the animation, but moves only once the player has seen the move before.
import {
  bySeat,
  concede,
  createMatch,
  feed,
  type Game,
  type GameTypes,
  loadMatch,
  type Match,
  RuleError,
  rematch,
  rewind,
  saveMatch,
  submit,
} from 'tapete';
import { playBots, searchBot } from 'tapete/bots';
import { Failure } from '../../server/failure';
import { framesSoFar } from '../../server/frames-so-far';
import { hasOptionalAction } from '../../server/optional-actions';
import { CRASHED, type Level, type TableFeed } from '../../server/protocol';
import { nextBotMove } from '../bots/next-move';
import { kitFor } from '../games/kits';
import { type KeptMatch, keep, newKey, watchKept } from '../kept-games';
import { SPEEDS, usePreferences } from '../preferences';
import { Trouble } from '../trouble';
import type { Opener, Source, SourceListener } from './source';

export const HUMAN = 0;

/** How long bots leave the player to take an optional action, at normal speed. */
const OPTIONAL_MS = 3000;
/** These moves hold up the page, and some games need never end. */
const MOST_HASTY_MOVES = 5000;

interface Setting {
  readonly name: string;
  readonly level: Level;
}

export function playLocal(game: Game, options: GameTypes['options'], setting: Setting): Opener {
  return async (listener, signal) => {
    const kept = { ...setting, key: newKey(), shown: 0 };
    return host(game, createMatch(game, options), kept, listener, signal);
  };
}

export function resumeLocal(kept: KeptMatch): Opener {
  return async (listener, signal) => {
    const { game } = kitFor(kept.game);
    return host(game, loadMatch(game, kept.save), kept, listener, signal);
  };
}

/** How many actions came before the person's last, or -1. */
const lastOwnMove = ({ history }: Match): number =>
  history.flat().findLastIndex(({ action }) => action.player === HUMAN);

function feedSince(game: Game, match: Match, since: number | undefined): TableFeed {
  return { ...feed(game, match, HUMAN, { since }), opened: match.opened, standIns: [] };
}

/** The whole game from the deal, with only what came after `since` left to animate. */
function retelling(game: Game, match: Match, since: number | undefined): TableFeed {
  const news = feedSince(game, match, since === match.revision ? undefined : since);
  const all = framesSoFar(game, match, HUMAN);
  return {
    ...news,
    past: { frames: all.slice(0, Math.max(0, all.length - news.frames.length)), standIns: [] },
  };
}

/** The match at its end. A player who is out has nothing to concede, so the bots finish in haste. */
function givenUp(game: Game, match: Match): Match {
  if (game.result(match.state)) return match;
  try {
    return concede(game, match, HUMAN);
  } catch (error) {
    if (!(error instanceof RuleError && error.code === 'invalid-argument')) throw error;
    const bot = searchBot(game, { iterations: 1 });
    return playBots(
      game,
      match,
      bySeat(match.options.players, () => bot),
      { limit: MOST_HASTY_MOVES },
    );
  }
}

async function leaveTimeToReact(game: Game, { state }: Match): Promise<void> {
  if (!hasOptionalAction(game, game.view(state, HUMAN))) return;
  const pace = Math.max(SPEEDS[usePreferences.getState().speed], SPEEDS.fast);
  await new Promise((resolve) => setTimeout(resolve, OPTIONAL_MS * pace));
}

function host(
  game: Game,
  first: Match,
  { key, name, level, shown: firstShown }: Setting & Pick<KeptMatch, 'key' | 'shown'>,
  listener: SourceListener,
  signal: AbortSignal,
): Source {
  const opening = retelling(game, first, firstShown);
  // A game that cannot be played again, as the rules have changed, cannot be rewound either.
  const isRewindable = ({ opened }: Match) =>
    opened !== first.opened || first.moves === 0 || Boolean(opening.past?.frames.length);
  let match = first;
  let save = '';
  let shown = firstShown ?? first.revision;
  let onCaughtUp: (() => void) | undefined;
  let stopped = false;
  const isOpen = () => !stopped && !signal.aborted;

  function stop(cause: Error): void {
    stopped = true;
    listener.status('closed', cause);
  }

  function store(): void {
    const finished = shown === match.revision && game.result(match.state) !== null;
    listener.kept(keep({ key, game: game.id, name, level, save, shown, finished }));
  }

  function become(next: Match, news: TableFeed): void {
    if (!isOpen()) return;
    match = next;
    save = saveMatch(match);
    if (news.reset) shown = match.revision;
    listener.feed(news);
    listener.undoable(match.conceded === null && lastOwnMove(match) >= 0 && isRewindable(match));
    store();
    letBotsMove(match).catch(() => stop(new Trouble('bot-failed')));
  }

  const goOnTo = (next: Match) => become(next, feedSince(game, next, match.revision));
  const jumpTo = (next: Match) => become(next, retelling(game, next, undefined));

  function act(player: number, action: GameTypes['action']): void {
    try {
      const outcome = submit(game, match, { player, revision: match.revision, action });
      if (outcome.ok) goOnTo(outcome.match);
      else listener.refused(outcome.error);
    } catch (error) {
      console.error(error);
      if (player === HUMAN) listener.refused(CRASHED);
      else stop(new Trouble('bot-failed'));
    }
  }

  async function letBotsMove(asked: Match): Promise<void> {
    const caughtUp = new Promise<void>((resolve) => {
      onCaughtUp = resolve;
    });
    const [action] = await Promise.all([
      nextBotMove(game, asked, HUMAN, level),
      caughtUp.then(() => leaveTimeToReact(game, asked)),
    ]);
    // The player may have moved, gone back or given up in the meantime.
    if (action && match === asked) act(action.player, action);
  }

  // As with a seat on a server, the newest tab has the game.
  watchKept(
    key,
    (change) => stop(change === 'kept' ? new Failure('replaced') : new Trouble('discarded')),
    signal,
  );

  const { options } = game.view(match.state, HUMAN);
  const person = { name, presence: 'here' } as const;
  const occupants = bySeat(options.players, (seat) => (seat === HUMAN ? person : null));
  listener.seats({ occupants, started: true, countdown: null, ready: [] });
  become(first, opening);
  return {
    game: game.id,
    options,
    level,
    viewer: HUMAN,
    key,
    act: (action) => act(HUMAN, action),
    shown(revision) {
      if (revision !== match.revision || !isOpen()) return;
      shown = revision;
      store();
      onCaughtUp?.();
    },
    rematch: () => goOnTo(rematch(game, match)),
    concede: () => jumpTo(givenUp(game, match)),
    // The library's `undo` is for play among people: it refuses once anybody else has moved.
    undo({ allowSeen }) {
      const earlier = rewind(game, match, lastOwnMove(match));
      if (earlier.revealedTo.includes(HUMAN) && !allowSeen) return false;
      jumpTo(earlier.match);
      return true;
    },
  };
}
