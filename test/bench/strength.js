// How well the bots play: against rule-based players, level against level, and after training.
// Usage: node strength.js [part of a table's or contest's name] [times as many deals]
import { compare, randomBot, searchBot, train } from '../../dist/bots.js';
import { defineGame } from '../../dist/index.js';
import { knock } from '../../dist/knock.js';
import { trumps } from '../../dist/trumps.js';
import { whist22 } from '../../dist/whist22.js';
import { GALLERY } from './gallery.js';
import { cardCounter, cheapWinner, shedder } from './opponents.js';
import { rivalIn } from './players/index.js';

const [filter = '', scale = 1] = process.argv.slice(2);
const TIMES = 'Decision: median, 99th percentile';
const ONE_ROUND = { variant: 3, rounds: 1 };

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const points = (score) => score.toFixed(1);
const estimate = ({ mean, low, high }, format) =>
  `${format(mean)} (${format(low)} to ${format(high)})`;
const botAt = (game, level) =>
  level ? searchBot(game, { seed: 'strength', level }) : randomBot(game, { seed: 'strength' });

function contest(game, options, bots, deals) {
  const count = Math.max(2, Math.ceil(deals * scale));
  return compare(game, options, { bots, deals: count, seed: 'strength' });
}

function cpuMs(work) {
  const start = process.cpuUsage();
  const answer = work();
  const { user, system } = process.cpuUsage(start);
  return { answer, ms: (user + system) / 1000 };
}

/** The bot, noting the CPU milliseconds of each real choice. */
function timed(bot, times) {
  const noting = (method, leastActions) => (view) => {
    const { answer, ms } = cpuMs(() => bot[method](view));
    if (view.legalActions.length >= leastActions) times.push(ms);
    return answer;
  };
  return { choose: noting('choose', 2), consider: noting('consider', 1) };
}

function medianAndTail(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.99]
    .map((part) => `${sorted[Math.floor(times.length * part)].toFixed(1)} ms`)
    .join(', ');
}

function table(title, columns, contests, cellsOf) {
  const chosen = contests.filter(([name]) => `${title} ${name}`.includes(filter));
  if (chosen.length === 0) return;
  const print = (cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  print([title, ...columns]);
  print(Array(columns.length + 1).fill('---'));
  for (const [name, ...rest] of chosen) print([name, ...cellsOf(...rest)]);
}

const BUILT_IN = [
  ['Whist 22', whist22, {}, cardCounter(), 60],
  ['Trumps variant 3, one round', trumps, ONE_ROUND, cheapWinner(trumps.deck), 1500],
  ['Knock', knock, {}, shedder(), 500],
  ['Knock, `lastTurns`', knock, { lastTurns: true }, shedder(), 300],
  ['Knock, `knockLimit: 0`', knock, { knockLimit: 0 }, shedder(), 250],
];

function builtInTable(title, settingsFor) {
  table(title, ['Games', 'Win share', TIMES], BUILT_IN, (game, given, rival, deals) => {
    const options = { players: 4, ...given };
    const times = [];
    const bot = searchBot(game, { seed: 'strength', ...settingsFor(game, options) });
    const { games, bots } = contest(game, options, [timed(bot, times), rival], deals);
    return [games, estimate(bots[0].share, percent), medianAndTail(times)];
  });
}

builtInTable('Rule-based', () => ({}));
builtInTable('Retrained', (game, options) => ({ policy: train(game, options, { seed: 1 }) }));

const LADDER = [undefined, 'easy', 'medium', 'hard'];
table(
  'Levels',
  ['Games each', 'Easy against random', 'Medium against easy', 'Hard against medium'],
  [
    ['Whist 22, 5 points', whist22, { startingPoints: 5 }, 30],
    ['Trumps variant 1', trumps, {}, 200],
    ['Trumps variant 2', trumps, { variant: 2 }, 200],
    ['Trumps variant 3, one round', trumps, ONE_ROUND, 72],
    ['Knock', knock, {}, 1000],
    ['Knock, `lastTurns`', knock, { lastTurns: true }, 150],
    ['Knock, `knockLimit: 0`', knock, { knockLimit: 0 }, 1200],
  ],
  (game, options, deals) => {
    const steps = [1, 2, 3].map((rung) => {
      const bots = [rung, rung - 1].map((at) => botAt(game, LADDER[at]));
      return contest(game, { players: 2, ...options }, bots, deals);
    });
    return [steps[0].games, ...steps.map(({ bots }) => estimate(bots[0].share, percent))];
  },
);

const GALLERY_COLUMNS = ['Deals', 'Win share', "The rule-based player's", 'Lead in score', TIMES];

function galleryCells({ game, options }, bot, times = 1) {
  const { player, deals } = rivalIn(game);
  const decisions = [];
  const report = contest(game, options, [timed(bot, decisions), player], deals * times);
  const [own, rival] = report.bots.map(({ share }) => share);
  return [
    report.deals,
    estimate(own, percent),
    percent(rival.mean),
    estimate(report.lead.score, points),
    medianAndTail(decisions),
  ];
}

const scoreOnly = ({ definition }) =>
  defineGame({ ...definition, hints: { score: definition.hints.score } });
const EACH_GAME = GALLERY.map((entry) => [entry.name, entry]);
/** Of the usual number of deals. A bot that does not search is quick, and an untrained one slow. */
const DEALS = { search: 1, best: 3, untrained: 0.25 };

table('Gallery', GALLERY_COLUMNS, EACH_GAME, (entry) =>
  galleryCells(entry, botAt(entry.game, 'hard')),
);

table('Untrained', GALLERY_COLUMNS, EACH_GAME, (entry) =>
  galleryCells(entry, botAt(scoreOnly(entry.game), 'hard'), DEALS.untrained),
);

const trainings = new Map();

table(
  'Trained',
  [...GALLERY_COLUMNS, 'Training'],
  GALLERY.flatMap((entry) =>
    ['best', 'search'].map((play) => [`${entry.name}, ${play}`, entry, play]),
  ),
  (entry, play) => {
    const game = scoreOnly(entry.game);
    const training = trainings.get(entry) ?? cpuMs(() => train(game, entry.options, { seed: 1 }));
    trainings.set(entry, training);
    const { answer: policy, ms } = training;
    const bot = searchBot(game, { seed: 'strength', policy, play });
    const size = Math.round(JSON.stringify(policy).length / 1000);
    return [...galleryCells(entry, bot, DEALS[play]), `${Math.round(ms / 1000)} s, ${size} kB`];
  },
);
