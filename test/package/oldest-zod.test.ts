import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { compile } from './support/compile';
import { install } from './support/install';
import { ROOT, readJson } from './support/project';
import { run, runJson } from './support/run';

const { folder, source, tarball } = inject('paths');
const OLDEST = readJson(source, 'package.json').dependencies.zod.slice(1);
let app: string;

beforeAll(async () => {
  app = await install(folder, tarball, `zod@${OLDEST}`);
});

test(`an app with zod ${OLDEST} has that one copy, and plays the stored games`, async () => {
  expect(readJson(app, 'node_modules/zod/package.json').version).toBe(OLDEST);
  expect(existsSync(join(app, 'node_modules/tapete/node_modules'))).toBe(false);
  expect((await runJson(app, process.execPath, 'replay-all.js')).games).toHaveLength(5);
});

test('its own game has no type errors, in either flavour of zod', async () => {
  copyFileSync(join(ROOT, 'docs/examples/games/hearts.ts'), join(app, 'hearts.ts'));
  const files = ['usage.ts', 'usage-classic.ts', 'hearts.ts'];
  const options = { noUncheckedIndexedAccess: false };
  expect(await compile(app, files, options)).toBe('');
});

test("the library's tests of validation pass on it", async () => {
  const zod = join(app, 'node_modules/zod');
  writeFileSync(
    join(source, 'oldest-zod.config.ts'),
    `import config from './vitest.config.ts';
    config.resolve.alias.push({ find: /^zod(\\/mini)?$/, replacement: ${JSON.stringify(join(zod, '$1/index.js'))} });
    // That one is about what authors may write with the newest zod.
    config.test.exclude.push('**/zod-constructs.test.ts');
    export default config;`,
  );
  const tests = ['base/', 'definition/', 'game/', 'validation/', 'games/trumps/', 'match/save'];
  const vitest = [join(ROOT, 'node_modules/.bin/vitest'), 'run', '--config=oldest-zod.config.ts'];
  const { stdout } = await run(source, ...vitest, ...tests.map((path) => `test/${path}`));
  expect(stdout).toMatch(/Tests +\d+ passed/);
});
