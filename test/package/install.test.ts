import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { install } from './support/install';
import { runJson } from './support/run';

const { folder, repository, app } = inject('paths');
const ENDING = { phase: 'over', status: expect.stringMatching(/Player \d/) };
const play = (where, format) => runJson(where, process.execPath, 'main.js', format, format);

function distOf(where) {
  const dist = join(where, 'node_modules/tapete/dist');
  return readdirSync(dist, { recursive: true })
    .filter((file) => file.includes('.'))
    .map((file) => [file, readFileSync(join(dist, file), 'utf8')]);
}

test.each(['import', 'require'])('from the tarball, it plays a game by %s', async (format) => {
  expect(await play(app, format)).toEqual(ENDING);
});

test('it brings four dependencies and nothing else', () => {
  const installed = readdirSync(join(app, 'node_modules')).filter((name) => name[0] !== '.');
  expect(installed).toEqual(['@noble', 'immer', 'seedrandom', 'tapete', 'zod']);
});

test('from a git URL, it builds the same files and plays a game', async () => {
  const fromGit = await install(folder, `git+${pathToFileURL(repository)}`);
  expect(await play(fromGit, 'import')).toEqual(ENDING);
  expect(await play(fromGit, 'require')).toEqual(ENDING);
  expect(distOf(fromGit)).toEqual(distOf(app));
});
