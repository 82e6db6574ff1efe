// Recorded loose-saves.json and invalid-saves.json in test/fixtures, with a built checkout of release
// 0.2.0. It never rewrites a file: node test/support/record-loose-saves.js <checkout>
import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { LASTING_SLIPS, looseGame, SLIPS } from './loose-games.js';

const t = await import(resolve(process.argv[2], 'dist/index.js'));

function record(slips, fileName) {
  const file = new URL(`../fixtures/${fileName}`, import.meta.url);
  if (existsSync(file)) return;
  const saves = {};
  for (const [name, slip] of Object.entries(slips)) {
    const game = looseGame(t.defineGame, slip);
    let match = t.createMatch(game, { players: 2, seed: 1 });
    for (const player of [0, 1]) {
      const action = { type: 'bid', player, amount: 1 };
      match = t.submit(game, match, { player, revision: match.revision, action }).match;
    }
    const save = t.saveMatch(match);
    const conceded = t.saveMatch(t.concede(game, match, 0));
    saves[name] = { save, conceded, state: t.loadMatch(game, save).state };
  }
  writeFileSync(file, `${JSON.stringify(saves)}\n`);
}

record(SLIPS, 'loose-saves.json');
record(LASTING_SLIPS, 'invalid-saves.json');
