// Hosts a match in this page, with a bot in every seat but one. Only this file touches a state.
import {
  bySeat,
  createMatch,
  type Frame,
  feed,
  type Game,
  type GameTypes,
  loadMatch,
  type Match,
  saveMatch,
  submit,
} from 'tapete';
import { Failure } from '../../server/failure';
import type { TableFeed } from '../../server/protocol';
import { think } from '../bots/think';
import { kitFor } from '../games/kits';
import { discard, type KeptMatch, keep, newKey } from '../kept-games';
import { Trouble } from '../trouble';
import type { Opener, Source, SourceListener } from './source';

export const HUMAN = 0;

/** What is kept beside the save. */
interface Setting {
  readonly key: string;
  readonly game: Game;
  readonly name: string;
}

export function playLocal(game: Game, options: GameTypes['options'], name: string): Opener {
  return async (listener, signal) => {
    const match = createMatch(game, options);
    listener.feed(feedOf(game, match, 0));
    return host({ key: newKey(), game, name }, match, listener, signal);
  };
}

export function resumeLocal(kept: KeptMatch): Opener {
  return async (listener, signal) => {
    const { game } = kitFor(kept.game);
    const match = loadMatch(game, kept.save);
    listener.past(framesOf(game, match));
    listener.feed(feedOf(game, match));
    return host({ key: kept.key, game, name: kept.name }, match, listener, signal);
  };
}

function feedOf(game: Game, match: Match, since?: number): TableFeed {
  return { ...feed(game, match, HUMAN, { since }), standIns: [] };
}

/** A feed reaches back only 20 actions, and the log starts at the deal. */
function framesOf(game: Game, { options, history }: Match): Frame[] {
  const frames = game.setupFrames(options, HUMAN);
  let state = game.setup(options);
  for (const { action } of history.flat()) {
    frames.push(...game.frames(state, action, HUMAN));
    state = game.reduce(state, action);
  }
  return frames;
}

function host(
  { key, game, name }: Setting,
  opened: Match,
  listener: SourceListener,
  signal: AbortSignal,
): Source {
  let match = opened;
  let stopped = false;

  function stop(cause: Error): void {
    stopped = true;
    listener.status('closed', cause);
  }

  function act(player: number, action: GameTypes['action']): void {
    if (stopped || signal.aborted) return;
    const { revision } = match;
    const outcome = submit(game, match, { player, revision, action });
    if (outcome.ok) {
      match = outcome.match;
      listener.feed(feedOf(game, match, revision));
      carryOn();
    } else listener.refused(outcome.error);
  }

  // Bots do not wait for the animation: their frames queue up at the table.
  function carryOn(): void {
    listener.kept(keep({ key, game: game.id, name, save: saveMatch(match) }));
    const [player = HUMAN] = game.activePlayers(match.state);
    if (player === HUMAN) return;
    think('choose', game.view(match.state, player)).then(
      (action) => act(player, action),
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
  listener.seats({ occupants, started: true, countdown: null });
  carryOn();
  return {
    game: game.id,
    options,
    viewer: HUMAN,
    act: (action) => act(HUMAN, action),
    giveUp: () => discard(key),
    again: playLocal(game, options, name),
  };
}
