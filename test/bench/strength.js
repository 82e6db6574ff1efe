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

/** The bot, noting the CPU milliseconds of each real choice. */
function timed(bot, times) {
  return {
    ...bot,
    choose(view) {
      const start = process.cpuUsage();
      const action = bot.choose(view);
      const { user, system } = process.cpuUsage(start);
      if (view.legalActions.length > 1) times.push((user + system) / 1000);
      return action;
    },
  };
}

function quantile(times, part) {
  return `${times.toSorted((a, b) => a - b)[Math.floor(times.length * part)].toFixed(1)} ms`;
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

table(
  'Rule-based',
  ['Games', 'Win share', 'Decision: median, 99th percentile'],
  [
    ['Whist 22', whist22, {}, cardCounter(), 60],
    ['Trumps variant 3, one round', trumps, ONE_ROUND, cheapWinner(trumps.deck), 1500],
    ['Knock', knock, {}, shedder(), 500],
    ['Knock, `lastTurns`', knock, { lastTurns: true }, shedder(), 300],
    ['Knock, `knockLimit: 0`', knock, { knockLimit: 0 }, shedder(), 250],
  ],
  (game, options, rival, deals) => {
    const times = [];
    const bot = timed(botAt(game, 'hard'), times);
    const { games, bots } = contest(game, { players: 4, ...options }, [bot, rival], deals);
    return [
      games,
      estimate(bots[0].share, percent),
      `${quantile(times, 0.5)}, ${quantile(times, 0.99)}`,
    ];
  },
);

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

const GALLERY_COLUMNS = [
  'Deals',
  'Win share',
  "The rule-based player's",
  'Lead in score',
  'Median decision',
];
/** A policy that does not search is quick enough for this many times the deals. */
const MORE_DEALS = 5;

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
    quantile(decisions, 0.5),
  ];
}

table(
  'Gallery',
  GALLERY_COLUMNS,
  GALLERY.map((entry) => [entry.name, entry]),
  (entry) => galleryCells(entry, botAt(entry.game, 'hard')),
);

const trained = new Map();

/** The game with `score` and no other hint, and a policy from default training. */
function learnt({ game: { definition }, options }) {
  if (!trained.has(definition)) {
    const game = defineGame({ ...definition, hints: { score: definition.hints.score } });
    trained.set(definition, { game, policy: train(game, options, { seed: 1 }) });
  }
  return trained.get(definition);
}

table(
  'Trained',
  GALLERY_COLUMNS,
  GALLERY.flatMap((entry) =>
    ['best', 'search'].map((play) => [`${entry.name}, ${play}`, entry, play]),
  ),
  (entry, play) => {
    const { game, policy } = learnt(entry);
    const bot = searchBot(game, { seed: 'strength', policy, play });
    return galleryCells(entry, bot, play === 'best' ? MORE_DEALS : 1);
  },
);
