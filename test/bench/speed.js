// Prints each path's rate as a multiple of boardgame.io's, every figure from its own process.
// Usage: node speed.js [part of a path's name]
import { inOwnProcess, measure, median } from './measure.js';
import { paths } from './paths.js';

const ROUNDS = 5;
const [filter = ''] = process.argv.slice(2);
const { FIGURE } = process.env;

if (FIGURE === 'baseline') {
  console.log(measure((await import('./peer.js')).playPeerGame, 2));
} else if (FIGURE) {
  console.log(measure(paths[FIGURE][1]()));
} else {
  const chosen = [...paths.entries()].filter(([, [name]]) => name.includes(filter));
  const figures = ['baseline', ...chosen.map(([index]) => String(index))];
  // Interleaved, so that a slow spell of the machine does not fall on one figure alone.
  const rounds = Array.from({ length: ROUNDS }, () => figures.map(inOwnProcess));
  const [baseline, ...rates] = figures.map((_, at) => median(rounds.map((round) => round[at])));
  const whole = (value) => Math.round(value).toLocaleString('en');
  console.log('| Path, four players | A second | Times the baseline |');
  console.log('| --- | --- | --- |');
  console.log(`| boardgame.io 0.50.2: Whist 22 | ${whole(baseline)} | 1 |`);
  for (const [at, [, [name]]] of chosen.entries()) {
    const rate = rates[at];
    const ratio = rate / baseline;
    const times = ratio < 100 ? ratio.toFixed(1) : whole(ratio);
    console.log(`| ${name} | ${whole(rate)} | ${times} |`);
  }
}
