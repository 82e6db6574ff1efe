// The paths that have a target, as a multiple of the baseline. Each makes a function to time.
import { searchBot, simulate } from '../../dist/bots.js';
import { knock } from '../../dist/knock.js';
import { trumps } from '../../dist/trumps.js';
import { whist22 } from '../../dist/whist22.js';

const players = 4;

function reducing(game, options) {
  return () => () => {
    let state = game.setup({ players, ...options });
    let actions = 0;
    for (; !game.result(state); actions++) {
      const legal = game.legalActions(state, game.activePlayers(state)[0]);
      state = game.reduce(state, legal[Math.floor(Math.random() * legal.length)]);
    }
    return actions;
  };
}

function simulating(game, options) {
  return () => () => simulate(game, { players, ...options }, { games: 1000 }).moves;
}

function searching() {
  const bot = searchBot(whist22);
  const views = Array.from({ length: 100 }, () => whist22.view(whist22.setup({ players }), 0));
  let next = 0;
  return () => bot.analyse(views[next++ % views.length]).reduce((sum, it) => sum + it.visits, 0);
}

export const targets = [
  ['`legalActions` + `reduce`: Whist 22', 20, reducing(whist22)],
  ['`legalActions` + `reduce`: Knock, `knockLimit: 0`', 20, reducing(knock, { knockLimit: 0 })],
  ['`legalActions` + `reduce`: Knock, default options', 20, reducing(knock)],
  ['`legalActions` + `reduce`: Trumps variant 3', 20, reducing(trumps, { variant: 3 })],
  ['`simulate`: Whist 22', 970, simulating(whist22)],
  ['`simulate`: Knock, `knockLimit: 0`', 830, simulating(knock, { knockLimit: 0 })],
  ['`simulate`: Trumps variant 3', 830, simulating(trumps, { variant: 3 })],
  ["`searchBot` iterations: Whist 22's first bid", 19, searching],
];
