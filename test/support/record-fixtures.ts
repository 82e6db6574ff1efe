// Records a playthrough and a stored match of each game: npx tsx test/support/record-fixtures.ts
// The files of a release are what users have stored, and are never rewritten. If a released game
// no longer plays as its files say, it needs a new `version`, or the library a new `format`.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { rewind, saveMatch } from 'tapete';
import { played, playOn } from './matches';
import { playout } from './play';
import { briefList } from './replay.js';
import { TABLES } from './tables';

/** Add to this with each release that raises a version or a format. The format is the save's. */
const RELEASED = ['v1.format1', 'v2.format2', 'v2.format3'];

const text = JSON.stringify;

function playthrough({ name, game, options }) {
  const steps = playout(game, options);
  const states = [steps[0].state, ...steps.map(({ next }) => next)];
  const kept = [0, Math.floor(steps.length / 2), steps.length];
  // One line to a step, so that a diff shows where play parts ways.
  return `{
  "name": ${text(name)},
  "game": ${text(game.id)},
  "options": ${text(options)},
  "steps": [
${steps.map(({ action, legal }) => `    ${text([action, briefList(legal)])}`).join(',\n')}
  ],
  "states": {
${kept.map((move) => `    "${move}": ${text(states[move])}`).join(',\n')}
  }
}`;
}

function record(path, contents, isReleased) {
  const file = new URL(`../fixtures/${path}`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  if (!isReleased || !existsSync(file)) writeFileSync(file, `${contents}\n`);
}

for (const table of TABLES) {
  const { name, game, options } = table;
  const match = playOn(game, rewind(game, played(game, options, 3), 2).match, 40, 2);
  const stored = { game: game.id, save: saveMatch(match), match, view: game.view(match.state, 0) };
  const edition = `v${game.version}.format${JSON.parse(stored.save).format}`;
  const isVersionReleased = RELEASED.some((it) => it.startsWith(`v${game.version}.`));
  record(`playthroughs-v${game.version}/${name}.json`, playthrough(table), isVersionReleased);
  record(`saves/${name}.${edition}.json`, text(stored), RELEASED.includes(edition));
}
