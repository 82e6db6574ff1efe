// Rewrites test/fixtures/playthroughs: npx tsx test/support/record-playthroughs.ts
// A released game must play as its file says, so a change there calls for a new `version`.
import { writeFileSync } from 'node:fs';
import { playout } from './play';
import { briefList } from './replay.js';
import { TABLES } from './tables';

const text = JSON.stringify;

for (const { name, game, options } of TABLES) {
  const steps = playout(game, options);
  const states = [steps[0].state, ...steps.map(({ next }) => next)];
  const kept = [0, Math.floor(steps.length / 2), steps.length];
  // One line to a step, so that a diff shows where play parts ways.
  const file = `{
  "name": ${text(name)},
  "game": ${text(game.id)},
  "options": ${text(options)},
  "steps": [
${steps.map(({ action, legal }) => `    ${text([action, briefList(legal)])}`).join(',\n')}
  ],
  "states": {
${kept.map((move) => `    "${move}": ${text(states[move])}`).join(',\n')}
  }
}
`;
  writeFileSync(new URL(`../fixtures/playthroughs/${name}.json`, import.meta.url), file);
}
