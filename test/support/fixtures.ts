import { readdirSync, readFileSync } from 'node:fs';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { hearts, highCard, recycle } from './ported-games';

const GAMES = [whist22, knock, trumps, highCard, recycle, hearts];

/** Each file of a folder of test/fixtures, parsed, with its `file` name and today's `game`. */
export function fixtures(name) {
  const folder = new URL(`../fixtures/${name}/`, import.meta.url);
  return readdirSync(folder).map((file) => {
    const stored = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
    return { ...stored, file, game: GAMES.find(({ id }) => id === stored.game) };
  });
}
