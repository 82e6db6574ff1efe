// Recorded test/fixtures/loose-saves.json, with a built checkout of release 0.2.0. It never
// rewrites the file: node test/support/record-loose-saves.js <checkout>
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { looseGame, SLIPS } from './loose-games.js';

const t = await import(resolve(process.argv[2], 'dist/index.js'));

const saves = {};
for (const [name, slip] of Object.entries(SLIPS)) {
  const game = looseGame(t.defineGame, slip);
  let match = t.createMatch(game, { players: 2, seed: 1 });
  for (const player of [0, 1]) {
    const action = { type: 'bid', player, amount: 1 };
    match = t.submit(game, match, { player, revision: match.revision, action }).match;
  }
  const conceded = t.saveMatch(t.concede(game, match, 0));
  saves[name] = { save: t.saveMatch(match), conceded, state: match.state };
}
const file = new URL('../fixtures/loose-saves.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(saves)}\n`, { flag: 'wx' });
