import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from '@babel/core';
import { beforeAll, expect, inject, test } from 'vitest';
import { runInPage } from './support/browser';
import { bundle } from './support/bundle';
import { PLAYTHROUGHS } from './support/install';
import { currentNode, oldestNode } from './support/nodes';
import { TOOLS, tool } from './support/project';
import { run, runJson } from './support/run';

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
  // With one permission: immer reads NODE_ENV.
  [
    'Deno',
    /Deno\/\S+/,
    () => runJson(app, tool('deno'), 'run', '--no-prompt', '--allow-env=NODE_ENV', SCRIPT),
  ],
  ['Chromium', /Chrome\/\d+/, () => runInPage(app, SCRIPT)],
])('the stored games, and seeded bots, are the same on %s', async (_, name, replay) => {
  const { runtime, games } = await replay();
  expect(runtime).toMatch(name);
  console.log(runtime.match(name)[0]);
  expect(games.map(({ moves }) => moves)).toEqual(PLAYTHROUGHS.map(({ steps }) => steps.length));
  expect(games).toEqual(here);
});

test('Hermes names the polyfills that it needs, and then plays the same games', async () => {
  const { text } = await bundle(app, "import './hermes.js';", {
    format: 'iife',
    minify: false,
    nodePaths: [TOOLS],
  });
  const presets = [['@react-native/babel-preset', { enableBabelRuntime: false }]];
  const { code } = transformSync(text, {
    filename: 'app.js',
    cwd: join(TOOLS, '..'),
    presets,
    compact: true,
  });
  // This Hermes predates one method of ES2022.
  const at =
    "Object.defineProperty(Array.prototype, 'at', { value: function (index) { return this[index < 0 ? index + this.length : index]; } });";
  writeFileSync(join(app, 'hermes.bundle.js'), at + code);

  const system = process.platform === 'darwin' ? 'osx' : 'linux64';
  const hermes = join(TOOLS, `hermes-engine-cli/${system}-bin/hermes`);
  const { lacks, reason, games } = await runJson(app, hermes, '-w', 'hermes.bundle.js');
  expect(lacks).toEqual(
    ['crypto.getRandomValues', 'TextEncoder', 'Intl.PluralRules'].map(
      (feature) => `missing-polyfill ${feature}`,
    ),
  );
  expect(reason).toBe('target');
  expect(games).toEqual(here);
});

test("Cloudflare's runtime lets games, bots and texts be made while a module loads", async () => {
  writeFileSync(
    join(app, 'worker.bundle.js'),
    (await bundle(app, "export { default } from './worker.js';")).text,
  );
  writeFileSync(
    join(app, 'worker.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "app", worker = (
      modules = [(name = "app", esModule = embed "worker.bundle.js")],
      compatibilityDate = "2025-01-01"))]);`,
  );
  const { stdout, stderr } = await run(app, tool('workerd'), 'test', 'worker.capnp');
  expect(JSON.parse((stdout + stderr).match(/\{"forbidden.*\}/)[0])).toEqual({
    forbidden: true,
    others: ['knock', 'whist22'],
    result: expect.stringMatching(/Player \d/),
  });
});
