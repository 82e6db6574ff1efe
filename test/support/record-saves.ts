// Adds a stored match of each game for the current formats. Existing files are never rewritten:
// they are what users have stored, and must open for ever.
import { existsSync, writeFileSync } from 'node:fs';
import { rewind, saveMatch } from 'tapete';
import { played, playOn } from './matches';
import { TABLES } from './tables';

for (const { name, game, options } of TABLES) {
  const match = playOn(game, rewind(game, played(game, options, 3), 2).match, 40, 2);
  const file = `test/fixtures/saves/${name}.v${game.version}.format${match.format}.json`;
  const view = game.view(match.state, 0);
  const stored = { game: game.id, save: saveMatch(match), match, view };
  if (!existsSync(file)) writeFileSync(file, `${JSON.stringify(stored)}\n`);
}
