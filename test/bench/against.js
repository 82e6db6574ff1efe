// The speed of playouts, as ratios to another build of the library, such as the last release.
//
//   node test/bench/against.js <a built checkout> [a word of the rows to run]
//
// Each build plays its own gallery, in a process of its own. The two take turns at short runs, so
// that they meet the same load, and a row's ratio is the median over those pairs of runs.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { median, rateOver } from './measure.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const WARM_UP_SECONDS = 1;
const RUN_SECONDS = 0.1;
const PAIRS = 11;
const players = 4;

const EXPORTS = `
  export { defineGame } from './dist/index.js';
  export { searchBot, simulate } from './dist/bots.js';
  export { knock } from './dist/knock.js';
  export { trumps } from './dist/trumps.js';
  export { whist22 } from './dist/whist22.js';
  export { euchre } from './docs/examples/games/euchre.ts';
  export { goFish } from './docs/examples/games/go-fish.ts';
  export { hearts } from './docs/examples/games/hearts.ts';`;

/** Counts whole games of random play. */
function simulating(name, options, games = 200) {
  return (build) => () => build.simulate(build[name], { players, ...options }, { games }).games;
}

/** Counts playouts, from the first choice that a new game offers in this phase. */
function searching(name, phase) {
  return (build) => {
    // Without its trained policy, so that the playouts are random.
    const { definition } = build[name];
    const { trained, ...hints } = definition.hints;
    const game = trained ? build.defineGame({ ...definition, hints }) : build[name];
    const bot = build.searchBot(game, { iterations: 1000, seed: 1 });
    const views = Array.from({ length: 20 }, (_, seed) => {
      let state = game.setup({ players, seed });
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

const ROWS = {
  'simulate: Hearts': simulating('hearts', {}, 50),
  'simulate: Euchre': simulating('euchre'),
  'simulate: Go Fish': simulating('goFish'),
  "search: Hearts' first choice of a card": searching('hearts', 'playing'),
  "search: Euchre's first bid": searching('euchre', 'ordering'),
  "search: Euchre's first lead": searching('euchre', 'playing'),
  'simulate: Whist 22': simulating('whist22'),
  'simulate: Knock, knockLimit 0': simulating('knock', { knockLimit: 0 }),
  'simulate: Trumps variant 3': simulating('trumps', { variant: 3 }),
  "search: Whist 22's first bid": searching('whist22', 'bidding'),
};

/** Only the types are stripped. A loader that keeps functions' names, as tsx does, slows the rules. */
function bundle(checkout, outfile) {
  const library = join(checkout, 'dist/index.js');
  if (!existsSync(library)) throw new Error(`${checkout} has not been built.`);
  buildSync({
    stdin: { contents: EXPORTS, resolveDir: checkout },
    alias: { tapete: library },
    tsconfigRaw: {},
    logLevel: 'error',
    bundle: true,
    format: 'esm',
    outfile,
  });
  return outfile;
}

async function rateOf(child, seconds) {
  child.send(seconds);
  const [rate] = await once(child, 'message');
  return rate;
}

async function compare(row, bundles) {
  const env = { ...process.env, NODE_ENV: 'production', ROW: row };
  const children = bundles.map((file) => fork(process.argv[1], [file], { env }));
  const [ours, theirs] = children;
  for (const child of children) await rateOf(child, WARM_UP_SECONDS);
  const pairs = [];
  while (pairs.length < PAIRS) {
    pairs.push([await rateOf(ours, RUN_SECONDS), await rateOf(theirs, RUN_SECONDS)]);
  }
  for (const child of children) child.disconnect();
  const rates = [0, 1].map((side) => Math.round(median(pairs.map((pair) => pair[side]))));
  const ratio = median(pairs.map(([our, their]) => our / their));
  console.log(`| ${row} | ${rates.join(' | ')} | ${ratio.toFixed(2)} |`);
}

async function serve(row, file) {
  const work = import(pathToFileURL(file)).then(ROWS[row]);
  process.on('message', async (seconds) => process.send(rateOver(seconds, await work)));
}

async function main(other, word = '') {
  if (!other) throw new Error('Give the path of another checkout, which has been built.');
  const folder = mkdtempSync(join(tmpdir(), 'tapete-bench-'));
  try {
    const bundles = [ROOT, resolve(other)].map((checkout, side) =>
      bundle(checkout, join(folder, `${side}.mjs`)),
    );
    console.log('| Games or playouts a second | This build | The other | Ratio |');
    console.log('| --- | --- | --- | --- |');
    for (const row of Object.keys(ROWS)) if (row.includes(word)) await compare(row, bundles);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const given = process.argv.slice(2);
await (process.env.ROW ? serve(process.env.ROW, ...given) : main(...given));
