// Runs the default `checkGame` on sound games, where any failure is a false alarm, and times it.
// Usage: node test/bench/false-alarms.js [first seed] [last seed] [game ...]
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { median } from './measure.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const [first = '1', last = '200', ...wanted] = process.argv.slice(2);

/** The kit and the games in one bundle, as a loader of TypeScript would slow them down. */
async function load() {
  const gallery = readdirSync(join(root, 'docs/examples/games')).map(
    (file) => `./docs/examples/games/${file}`,
  );
  const builtIn = ['testing', 'whist22', 'knock', 'trumps'].map((entry) => `tapete/${entry}`);
  const sources = [...builtIn, ...gallery, './test/testing/sound-games.ts'];
  const contents = sources.map((source) => `export * from '${source}';`).join('\n');
  const folder = mkdtempSync(join(tmpdir(), 'tapete-'));
  const outfile = join(folder, 'bundle.mjs');
  try {
    buildSync({
      stdin: { contents, resolveDir: root },
      tsconfig: join(root, 'tsconfig.json'),
      bundle: true,
      format: 'esm',
      outfile,
    });
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { checkGame, ...others } = await load();
const games = Object.values(others).filter(
  (game) => game.definition && (wanted.length === 0 || wanted.includes(game.id)),
);
for (const game of games) {
  const seconds = [];
  let alarms = 0;
  for (let seed = Number(first); seed <= Number(last); seed++) {
    const start = process.cpuUsage();
    try {
      checkGame(game, { seed });
    } catch (error) {
      alarms++;
      process.exitCode = 1;
      console.error(`${game.id}, seed ${seed}:`, error.cause ?? '', error.message);
    }
    const { user, system } = process.cpuUsage(start);
    seconds.push((user + system) / 1e6);
  }
  const times = `median ${median(seconds).toFixed(2)} s, most ${Math.max(...seconds).toFixed(2)} s`;
  console.log(`${game.id.padEnd(15)} ${alarms} alarms in ${seconds.length} seeds; CPU ${times}`);
}
