// The search bot's share of the wins against three rule-based opponents.
// Usage: node strength.js [part of a contest's name]
import { searchBot, simulate } from '../../dist/bots.js';
import { knock } from '../../dist/knock.js';
import { trumps } from '../../dist/trumps.js';
import { whist22 } from '../../dist/whist22.js';
import { cardCounter, cheapWinner, shedder } from './opponents.js';

const PLAYERS = 4;
const [filter = ''] = process.argv.slice(2);

// The last column is the number of deals, where long games call for fewer than 1,000.
const contests = [
  ['Whist 22', whist22, {}, cardCounter(), 250],
  ['Trumps variant 3, one round', trumps, { variant: 3, rounds: 1 }, cheapWinner(trumps.deck)],
  ['Knock', knock, {}, shedder()],
  ['Knock, lastTurns', knock, { lastTurns: true }, shedder()],
  ['Knock, knockLimit 0', knock, { knockLimit: 0 }, shedder()],
];

function timed(bot, times) {
  return {
    choose(view) {
      const start = performance.now();
      const action = bot.choose(view);
      if (view.legalActions.length > 1) times.push(performance.now() - start);
      return action;
    },
  };
}

console.log('| Contest | Games | Win share | 95% interval | Decision: median, 99th percentile |');
console.log('| --- | --- | --- | --- | --- |');
for (const [name, game, options, opponent, deals = 1000] of contests.filter(([title]) =>
  title.includes(filter),
)) {
  const times = [];
  const bot = timed(searchBot(game, { seed: 'strength' }), times);
  // The bot takes each seat of a deal in turn, so the deal is the unit of the interval.
  const shares = Array.from({ length: deals }, (_, deal) => {
    let wins = 0;
    for (let seat = 0; seat < PLAYERS; seat++) {
      const bots = Array(PLAYERS).fill(opponent).with(seat, bot);
      const settings = { games: 1, seed: `deal ${deal}`, bots };
      wins += simulate(game, { players: PLAYERS, ...options }, settings).wins[seat];
    }
    return wins / PLAYERS;
  });
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  const variance =
    shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (shares.length - 1);
  const margin = 1.96 * Math.sqrt(variance / shares.length);
  const percent = (share) => `${(share * 100).toFixed(1)}%`;
  times.sort((a, b) => a - b);
  const at = (part) => `${times[Math.floor(times.length * part)].toFixed(1)} ms`;
  console.log(
    `| ${name} | ${shares.length * PLAYERS} | ${percent(mean)} | ${percent(mean - margin)} to ${percent(mean + margin)} | ${at(0.5)}, ${at(0.99)} |`,
  );
}
