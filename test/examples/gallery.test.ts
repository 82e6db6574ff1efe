// What holds for every game of the gallery.
import { readdirSync, readFileSync } from 'node:fs';
import { createMatch, loadMatch, saveMatch } from 'tapete';
import { playBots, randomBot, simulate } from 'tapete/bots';
import { describe, expect, test } from 'vitest';
import { GALLERY } from '../support/gallery';

const FOLDER = new URL('../../docs/examples/games/', import.meta.url);
const botsFor = (game, { players }) => Array(players).fill(randomBot(game, { seed: 1 }));

test('the list of games, the folder and the README agree', () => {
  const files = GALLERY.map(({ name }) => `${name}.ts`).sort();
  expect(readdirSync(FOLDER).sort()).toEqual(files);
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  expect(files.filter((file) => !readme.includes(`(docs/examples/games/${file})`))).toEqual([]);
});

describe.each(GALLERY)('$name', ({ name, game, options }) => {
  const { min, max } = game.definition.schema.players;
  const tableSizes = [...new Set([min, max])];

  test('can be copied: it imports only tapete and zod', () => {
    const source = readFileSync(new URL(`${name}.ts`, FOLDER), 'utf8');
    const packages = [...source.matchAll(/ from '([^/']+)/g)].map(([, from]) => from);
    expect(new Set(packages)).toEqual(new Set(['tapete', 'zod']));
  });

  test.each(tableSizes)('ends under random play, given only that %i play', (players) => {
    expect(simulate(game, { players }, { games: 20, seed: 1 }).lengths.max).toBeLessThan(1500);
  });

  test('is saved and loaded at any point, and then plays on to the same end', () => {
    const bots = botsFor(game, options);
    const start = createMatch(game, { ...options, seed: 1 });
    let match = start;
    while (!game.result(match.state)) {
      const played = playBots(game, match, bots, { limit: 1 + match.moves });
      match = loadMatch(game, saveMatch(played));
      expect(match.state).toEqual(played.state);
    }
    expect(match.state).toEqual(playBots(game, start, bots).state);
  });

  test.each(tableSizes)('has no view over 100 kB when %i play', (players) => {
    const bots = botsFor(game, { players });
    let match = createMatch(game, { ...options, players, seed: 2 });
    let largest = 0;
    while (!game.result(match.state)) {
      for (const seat of bots.keys()) {
        largest = Math.max(largest, JSON.stringify(game.view(match.state, seat)).length);
      }
      match = playBots(game, match, bots, { limit: 1 });
    }
    expect(largest).toBeLessThan(100_000);
  });
});
