// Searching takes a while, so it has a thread of its own. A bot is sent a view and nothing else.
import type { BaseView, Game } from 'tapete';
import { searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import type { Level } from '../../server/protocol';
import { trumps } from '../games/trumps-deck';

export interface Question {
  readonly method: 'choose' | 'consider' | 'analyse';
  readonly view: BaseView;
  readonly level?: Level;
}

const THINKING_MS = 300;
const GAMES: Record<string, Game> = { whist22, knock, trumps };

self.onmessage = ({ data: { method, view, level }, ports: [reply] }: MessageEvent<Question>) => {
  reply.postMessage(searchBot(GAMES[view.game], { level, ms: THINKING_MS })[method](view));
};
