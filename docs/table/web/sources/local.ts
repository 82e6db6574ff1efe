// Hosts a match in this page, with a bot in every seat but one. Only this file touches a state.
import {
  bySeat,
  concede,
  createMatch,
  feed,
  type Game,
  type GameTypes,
  loadMatch,
  type Match,
  rematch,
  replay,
  rewind,
  saveMatch,
  submit,
} from 'tapete';
import { Failure } from '../../server/failure';
import type { Level } from '../../server/protocol';
import { think } from '../bots/think';
import { kitFor } from '../games/kits';
import { discard, type KeptMatch, keep, newKey } from '../kept-games';
import { Trouble } from '../trouble';
import type { Opener, Source, SourceListener } from './source';

export const HUMAN = 0;

interface Setting {
  readonly name: string;
  readonly level: Level;
}

export function playLocal(game: Game, options: GameTypes['options'], setting: Setting): Opener {
  return async (listener, signal) =>
    host(game, createMatch(game, options), 0, { ...setting, key: newKey() }, listener, signal);
}

export function resumeLocal(kept: KeptMatch): Opener {
  return async (listener, signal) => {
    const { game } = kitFor(kept.game);
    return host(game, loadMatch(game, kept.save), undefined, kept, listener, signal);
  };
}

/** How many actions came before the person's last, or -1. */
const lastOwnMove = ({ history }: Match): number =>
  history.flat().findLastIndex(({ action }) => action.player === HUMAN);

/** `seen` is 0 to animate the deal, and otherwise the table opens where the match stands. */
function host(
  game: Game,
  first: Match,
  seen: 0 | undefined,
  { key, name, level }: Setting & { readonly key: string },
  listener: SourceListener,
  signal: AbortSignal,
): Source {
  let match = first;
  let stopped = false;
  const isOpen = () => !stopped && !signal.aborted;

  function stop(cause: Error): void {
    stopped = true;
    listener.status('closed', cause);
  }

  /** Shows and keeps a match. With no revision to go on from, it is told afresh from the deal. */
  function become(next: Match, since: number | undefined): void {
    if (!isOpen()) return;
    match = next;
    if (since === undefined) listener.past([...replay(game, match, HUMAN)]);
    listener.feed({ ...feed(game, match, HUMAN, { since }), opened: match.opened, standIns: [] });
    listener.undoable(match.conceded === null && lastOwnMove(match) >= 0);
    listener.kept(keep({ key, game: game.id, name, level, save: saveMatch(match) }));
    askBot();
  }

  function act(player: number, action: GameTypes['action']): void {
    const { revision } = match;
    const outcome = submit(game, match, { player, revision, action });
    if (outcome.ok) become(outcome.match, revision);
    else listener.refused(outcome.error);
  }

  // Bots do not wait for the animation: their frames queue up at the table.
  function askBot(): void {
    const asked = match;
    const [player = HUMAN] = game.activePlayers(asked.state);
    if (player === HUMAN) return;
    think('choose', game.view(asked.state, player), level).then(
      // An undo or a concession may have come while it thought.
      (action) => match === asked && act(player, action),
      () => stop(new Trouble('bot-failed')),
    );
  }

  // Only other tabs raise this event. As with a seat on a server, the newest has the game.
  addEventListener('storage', (event) => event.key === key && stop(new Failure('replaced')), {
    signal,
  });

  const { options } = game.view(match.state, HUMAN);
  const person = { name, presence: 'here' } as const;
  const occupants = bySeat(options.players, (seat) => (seat === HUMAN ? person : null));
  listener.seats({ occupants, started: true, countdown: null, ready: [] });
  become(first, seen);
  return {
    game: game.id,
    options,
    level,
    viewer: HUMAN,
    act: (action) => act(HUMAN, action),
    giveUp: () => discard(key),
    rematch: () => become(rematch(game, match), match.revision),
    concede: () => become(concede(game, match, HUMAN), match.revision),
    // The library's `undo` is for play among people: it refuses once anybody else has moved.
    undo({ allowSeen }) {
      const earlier = rewind(game, match, lastOwnMove(match));
      if (earlier.revealedTo.includes(HUMAN) && !allowSeen) return false;
      become(earlier.match, undefined);
      return true;
    },
  };
}
