// Prints what one call of each function costs at each table, in microseconds of CPU time.
// Usage: node costs.js [part of a table's name]
import { searchBot, simulate } from '../../dist/bots.js';
import { feed, loadMatch, rewind, saveMatch, stateAt, submit } from '../../dist/index.js';
import { checkGame } from '../../dist/testing.js';
import { inOwnProcess, measure } from './measure.js';
import { momentsOf, scenes } from './scenes.js';

const [filter = ''] = process.argv.slice(2);
const { FIGURE } = process.env;

function callsAt(game, options) {
  const bot = searchBot(game);
  return {
    setup: () => game.setup(options),
    legalActions: ({ state, player }) => game.legalActions(state, player),
    reduce: ({ state, action }) => game.reduce(state, action),
    step: ({ state, action }) => game.step(state, action),
    view: ({ state, player }) => game.view(state, player),
    frames: ({ state, action, player }) => game.frames(state, action, player),
    checkAction: ({ view, action }) => game.checkAction(view, action),
    sample: ({ view }) => game.sample(view, 1),
    parseState: ({ stored }) => game.parseState(stored),
    submit: (moment) => submit(game, moment.match, moment),
    feed: ({ match, player, revision }) => feed(game, match, player, { since: revision - 1 }),
    'submit, parsed match': (moment) => submit(game, moment.parsed, moment),
    stateAt: ({ match }) => stateAt(game, match, match.moves >> 1),
    rewind: ({ match }) => rewind(game, match, Math.max(0, match.moves - 1)),
    saveMatch: ({ match }) => saveMatch(match),
    loadMatch: ({ save }) => loadMatch(game, save),
    analyse: ({ view }) => bot.analyse(view),
  };
}

function costsAt([, create, options, from]) {
  const game = create();
  const moments = momentsOf(game, options, from).map((moment) => ({
    ...moment,
    stored: structuredClone(moment.state),
    parsed: structuredClone(moment.match),
    save: saveMatch(moment.match),
  }));
  const calls = callsAt(game, options);
  const rateOf = (call, scale) => measure(() => moments.map(call).length, scale);
  // The first two rows would otherwise pay for compiling the code that all the calls share.
  for (const call of [calls.setup, calls.reduce]) rateOf(call, 0.6);
  const costs = Object.entries(calls).map(([name, call]) => [
    name.replace(/^\w+/, '`$&`'),
    1e6 / rateOf(call, 0.2),
  ]);
  return Object.fromEntries(costs);
}

function cpuMilliseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

function peakMegabytes(games) {
  simulate(scenes[0][1](), { players: 4 }, { games });
  return Math.round(process.resourceUsage().maxRSS / 1024);
}

const figures = {
  costs: (index) => costsAt(scenes[index]),
  check: (index) => cpuMilliseconds(() => checkGame(scenes[index][1](), { seed: 1 })),
  memory: peakMegabytes,
};

if (FIGURE) {
  const [kind, argument] = FIGURE.split(' ');
  console.log(JSON.stringify(figures[kind](Number(argument))));
} else {
  const chosen = [...scenes.entries()].filter(([, [name]]) => name.includes(filter));
  const columns = chosen.map(([index]) => inOwnProcess(`costs ${index}`));
  const row = (cells) => console.log(`| ${cells.join(' | ')} |`);
  row(['µs a call', ...chosen.map(([, [name]]) => name)]);
  row(Array(chosen.length + 1).fill('---'));
  for (const name of Object.keys(columns[0])) {
    row([name, ...columns.map((costs) => Number(costs[name].toPrecision(2)).toLocaleString('en'))]);
  }
  if (!filter) {
    const checked = { 'Whist 22': 0, Knock: 4, Trumps: 6, 'Trumps, 1,000 × 50': 8 };
    for (const [name, index] of Object.entries(checked)) {
      console.log(`checkGame by default, ${name}: ${inOwnProcess(`check ${index}`)} ms`);
    }
    for (const games of [10_000, 100_000, 1_000_000]) {
      console.log(`Peak memory, ${games} games of Whist 22: ${inOwnProcess(`memory ${games}`)} MB`);
    }
  }
}
