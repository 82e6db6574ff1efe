// The paths that are timed beside the baseline. Each makes a function to time.
import { searchBot, simulate } from '../../dist/bots.js';
import { defineGame } from '../../dist/index.js';
import { knock } from '../../dist/knock.js';
import { trumps } from '../../dist/trumps.js';
import { whist22 } from '../../dist/whist22.js';
import { GALLERY } from './gallery.js';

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

function simulating(game, options, games = 1000) {
  return () => () => simulate(game, { players, ...options }, { games }).moves;
}

/** Rules that have run on frozen states and drafts are slower afterwards. */
function afterReducing(game, options) {
  return () => {
    const play = reducing(game, options)();
    for (let actions = 0; actions < 50_000; ) actions += play();
    return simulating(game, options)();
  };
}

/** Decisions in new games, once the phase has been reached by taking the first legal actions. */
function searching({ definition }, phase) {
  // Without a trained policy, so that the playouts are the hints' or random.
  const game = defineGame({ ...definition, hints: { ...definition.hints, trained: undefined } });
  return () => {
    const bot = searchBot(game);
    const views = Array.from({ length: 100 }, () => {
      let state = game.setup({ players });
      const view = () => game.view(state, game.activePlayers(state)[0]);
      while (view().phase !== phase || view().legalActions.length === 1) {
        state = game.reduce(state, view().legalActions[0]);
      }
      return view();
    });
    let next = 0;
    return () => bot.analyse(views[next++ % views.length]).reduce((sum, it) => sum + it.visits, 0);
  };
}

const { game: hearts } = GALLERY.find(({ name }) => name === 'hearts');
const { game: goFish } = GALLERY.find(({ name }) => name === 'go-fish');

export const paths = [
  ['`legalActions` + `reduce`: Whist 22', reducing(whist22)],
  ['`legalActions` + `reduce`: Knock, `knockLimit: 0`', reducing(knock, { knockLimit: 0 })],
  ['`legalActions` + `reduce`: Knock, default options', reducing(knock)],
  ['`legalActions` + `reduce`: Trumps variant 3', reducing(trumps, { variant: 3 })],
  ['`legalActions` + `reduce`: Hearts', reducing(hearts)],
  ['`legalActions` + `reduce`: Go Fish', reducing(goFish)],
  ['`simulate`: Whist 22', simulating(whist22)],
  ['`simulate`: Whist 22, after `reduce` in the same process', afterReducing(whist22)],
  ['`simulate`: Knock, `knockLimit: 0`', simulating(knock, { knockLimit: 0 })],
  ['`simulate`: Trumps variant 3', simulating(trumps, { variant: 3 })],
  ['`simulate`: Hearts', simulating(hearts, {}, 100)],
  ["`searchBot` iterations: Whist 22's first bid", searching(whist22, 'bidding')],
  ["`searchBot` iterations: Hearts' first choice of a card", searching(hearts, 'playing')],
];
