// Prints each path's rate as a multiple of boardgame.io's, every figure from its own process.
// Usage: node speed.js [part of a path's name]
import { inOwnProcess, measure } from './measure.js';
import { targets } from './targets.js';

const [filter = ''] = process.argv.slice(2);
const { FIGURE } = process.env;

if (FIGURE === 'baseline') {
  console.log(measure((await import('./peer.js')).playPeerGame, 2));
} else if (FIGURE) {
  console.log(measure(targets[FIGURE][2]()));
} else {
  const baseline = inOwnProcess('baseline');
  const whole = (value) => Math.round(value).toLocaleString('en');
  console.log('| Path, four players | A second | Times the baseline | Target |');
  console.log('| --- | --- | --- | --- |');
  console.log(`| boardgame.io 0.50.2: Whist 22 | ${whole(baseline)} | 1 | |`);
  for (const [index, [name, target]] of targets.entries()) {
    if (!name.includes(filter)) continue;
    const rate = inOwnProcess(String(index));
    const ratio = rate / baseline;
    const times = ratio < 100 ? ratio.toFixed(1) : whole(ratio);
    console.log(
      `| ${name} | ${whole(rate)} | ${times} | ${target}${ratio < target ? ', missed' : ''} |`,
    );
  }
}
