import { beforeAll, expect, inject, test } from 'vitest';
import { runInPage } from './support/browser';
import { PLAYTHROUGHS } from './support/install';
import { currentNode, oldestNode } from './support/nodes';
import { tool } from './support/project';
import { runJson } from './support/run';

const { app } = inject('paths');
const SCRIPT = 'replay-all.js';
let here: unknown;

beforeAll(async () => {
  here = (await runJson(app, process.execPath, SCRIPT)).games;
});

test.each([
  ['Node 20', /Node\.js\/20/, async () => runJson(app, await oldestNode(), SCRIPT)],
  ['a current Node', /Node\.js\/\d+/, async () => runJson(app, await currentNode(), SCRIPT)],
  ['Bun', /Bun\/\S+/, () => runJson(app, tool('bun'), '--no-install', SCRIPT)],
  // With no permissions: the library needs none.
  ['Deno', /Deno\/\S+/, () => runJson(app, tool('deno'), 'run', '--no-prompt', SCRIPT)],
  ['Chromium', /Chrome\/\d+/, () => runInPage(app, SCRIPT)],
])('the stored games, and seeded bots, are the same on %s', async (_, name, replay) => {
  const { runtime, games } = await replay();
  expect(runtime).toMatch(name);
  console.log(runtime.match(name)[0]);
  expect(games.map(({ moves }) => moves)).toEqual(PLAYTHROUGHS.map(({ steps }) => steps.length));
  expect(games).toEqual(here);
});
