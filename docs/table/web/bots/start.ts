// Searching takes a while, so it has a thread of its own. A bot is sent a view and nothing else.
import type { BaseView } from 'tapete';
import { searchBot } from 'tapete/bots';
import { gamesIn } from '../../games-in';
import type { Level } from '../../server/protocol';

export interface Question {
  readonly method: 'choose' | 'consider' | 'analyse';
  readonly view: BaseView;
  readonly level?: Level;
}

const THINKING_MS = 300;

/** In a worker: answers the page's questions about the games that these modules export. */
export function startWorker(modules: readonly object[]): void {
  const games = Object.fromEntries(modules.flatMap(gamesIn).map(({ game }) => [game.id, game]));
  self.onmessage = ({ data: { method, view, level }, ports: [reply] }: MessageEvent<Question>) => {
    reply.postMessage(searchBot(games[view.game], { level, ms: THINKING_MS })[method](view));
  };
}
