// Searching takes a while, so it has a thread of its own. A bot is sent a view and nothing else.
import type { BaseView, Game } from 'tapete';
import { searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';

export interface Question {
  readonly method: 'choose' | 'analyse';
  readonly view: BaseView;
}

const games: Game[] = [whist22, knock, trumps];
const bots = Object.fromEntries(games.map((game) => [game.id, searchBot(game, { ms: 300 })]));

self.onmessage = ({ data: { method, view }, ports: [reply] }: MessageEvent<Question>) => {
  reply.postMessage(bots[view.game][method](view));
};
