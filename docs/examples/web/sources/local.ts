// Hosts a match in this page, with a bot in every seat but one. Only this file touches a state.
import {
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
import { think } from '../bots/think';
import { kitFor } from '../games/kits';
import { stored } from '../storage';
import type { Opener, Source, SourceListener } from './source';

const HUMAN = 0;

const storage = stored('localStorage', 'tapete.match', ['game', 'name', 'save']);

export function playLocal(game: Game, options: GameTypes['options'], name: string): Opener {
  return async (listener) => {
    const match = createMatch(game, options);
    listener.feed(feed(game, match, HUMAN, { since: 0 }));
    return host(game, match, name, listener);
  };
}

export function resumeLocal(): Opener | undefined {
  const saved = storage.read();
  if (!saved) return undefined;
  return async (listener) => {
    // Hosting stores it again, so a save that does not load is tried only once.
    storage.write(undefined);
    const { game } = kitFor(saved.game);
    const match = loadMatch(game, saved.save);
    listener.past(framesOf(game, match));
    listener.feed(feed(game, match, HUMAN));
    return host(game, match, saved.name, listener);
  };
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

function host(game: Game, opened: Match, name: string, listener: SourceListener): Source {
  let match = opened;
  let left = false;

  function act(player: number, action: GameTypes['action']): void {
    if (left) return;
    const { revision } = match;
    const outcome = submit(game, match, { player, revision, action });
    if (outcome.ok) {
      match = outcome.match;
      listener.feed(feed(game, match, HUMAN, { since: revision }));
      carryOn();
    } else listener.refused(outcome.error);
  }

  // Bots do not wait for the animation: their frames queue up at the table.
  function carryOn(): void {
    storage.write({ game: game.id, name, save: saveMatch(match) });
    const [player = HUMAN] = game.activePlayers(match.state);
    if (player === HUMAN) return;
    think('choose', game.view(match.state, player)).then(
      (action) => act(player, action),
      () => left || listener.status('closed'),
    );
  }

  const { options, hands } = game.view(match.state, HUMAN);
  const names = hands.map((_, seat) => (seat === HUMAN ? name : null));
  listener.seats({ names, started: true, deadline: null });
  carryOn();
  return {
    game: game.id,
    act: (action) => act(HUMAN, action),
    leave() {
      left = true;
      storage.write(undefined);
    },
    again: playLocal(game, options, name),
  };
}
