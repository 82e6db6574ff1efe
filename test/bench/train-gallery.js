// Trains the policies that gallery games ship with, and writes each at the end of its game's file.
// Usage: node train-gallery.js [game]. Run it whenever a game's rules change, or training improves.
import { readFileSync, writeFileSync } from 'node:fs';
import { train } from '../../dist/bots.js';
import { GALLERY } from './gallery.js';

const [only] = process.argv.slice(2);
const DECLARATION = 'const TRAINED = ';

for (const { name, game, options } of GALLERY) {
  if (!game.definition.hints.trained || (only && only !== name)) continue;
  const file = new URL(`../../docs/examples/games/${name}.ts`, import.meta.url);
  const [rules] = readFileSync(file, 'utf8').split(DECLARATION);
  // People play with the default options, and not the short games of the tests.
  const policy = train(game, { players: options.players }, { seed: 1, effort: 2 });
  writeFileSync(file, `${rules}${DECLARATION}${JSON.stringify(policy)};\n`);
  console.log(`Trained ${name}.`);
}
