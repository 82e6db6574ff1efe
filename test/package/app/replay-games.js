// Runs unchanged on every runtime. It throws if a stored game goes differently.
import { searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import playthroughs from './playthroughs.js';
import { replay } from './replay.js';

export const replayAll = () =>
  playthroughs.map((file) => {
    const game = { knock, trumps, whist22 }[file.game];
    const state = game.setup(file.options);
    const view = game.view(state, game.activePlayers(state)[0]);
    const analysis = searchBot(game, { seed: 1, iterations: 200 }).analyse(view);
    return { moves: replay(game, file), best: analysis.slice(0, 3) };
  });
