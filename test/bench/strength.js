// How well the search bot plays: against rule-based opponents, level against level, and in the
// gallery against random play.
// Usage: node strength.js [part of a table's or contest's name] [times as many deals]
import { searchBot, simulate } from '../../dist/bots.js';
import { knock } from '../../dist/knock.js';
import { trumps } from '../../dist/trumps.js';
import { whist22 } from '../../dist/whist22.js';
import { GALLERY } from './gallery.js';
import { cardCounter, cheapWinner, shedder } from './opponents.js';

const [filter = '', scale = 1] = process.argv.slice(2);
const ONE_ROUND = { variant: 3, rounds: 1 };

const percent = (share) => `${(Math.min(1, Math.max(0, share)) * 100).toFixed(1)}%`;
const meanOf = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const botAt = (game, level, iterations) =>
  level && searchBot(game, { seed: 'strength', level, iterations });

/** `bot` takes each seat of each deal in turn. Gives, by deal, its mean share of the win and score. */
function contest(game, options, bot, rival, deals) {
  const seats = [...Array(options.players).keys()];
  const byDeal = Array.from({ length: Math.ceil(deals * scale) }, (_, deal) =>
    seats.map((seat) => {
      const bots = seats.map((other) => (other === seat ? bot : rival));
      const { wins, scores } = simulate(game, options, { games: 1, seed: `deal ${deal}`, bots });
      return [wins[seat], scores[seat]];
    }),
  );
  const [shares, scores] = [0, 1].map((at) => byDeal.map((it) => meanOf(it.map((x) => x[at]))));
  return { games: byDeal.length * seats.length, shares, scores };
}

/** A mean with its 95% interval. The deal is the unit, as its games are not independent. */
function estimate(numbers, format) {
  const count = numbers.length;
  const mean = meanOf(numbers);
  const variance = (meanOf(numbers.map((number) => (number - mean) ** 2)) * count) / (count - 1);
  // Near enough to Student's t from five deals up.
  const margin = (1.96 + 3 / (count - 1)) * Math.sqrt(variance / count);
  if (variance === 0) return `${format(mean)} in every deal`;
  return `${format(mean)} (${format(mean - margin)} to ${format(mean + margin)})`;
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
    const { games, shares } = contest(game, { players: 4, ...options }, bot, rival, deals);
    return [games, estimate(shares, percent), `${quantile(times, 0.5)}, ${quantile(times, 0.99)}`];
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
      const [bot, rival] = [rung, rung - 1].map((at) => botAt(game, LADDER[at]));
      return contest(game, { players: 2, ...options }, bot, rival, deals);
    });
    return [steps[0].games, ...steps.map(({ shares }) => estimate(shares, percent))];
  },
);

const GALLERY_ITERATIONS = 200;
const RANDOM_DEALS = 500;
const GALLERY_DEALS = { hearts: 10, klondike: 10, cheat: 12, blackjack: 100, euchre: 25 };
table(
  'Gallery',
  ['Games', 'Win share', 'At random', 'Score', 'At random'],
  GALLERY.map(({ name, game, options }) => [name, game, options, GALLERY_DEALS[name] ?? 20]),
  (game, options, deals) => {
    const bot = botAt(game, 'hard', GALLERY_ITERATIONS);
    const { games, shares, scores } = contest(game, options, bot, undefined, deals);
    const chance = contest(game, options, undefined, undefined, RANDOM_DEALS);
    const points = (score) => score.toFixed(1);
    return [
      games,
      estimate(shares, percent),
      percent(meanOf(chance.shares)),
      estimate(scores, points),
      points(meanOf(chance.scores)),
    ];
  },
);
