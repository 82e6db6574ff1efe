import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { linksOf } from '../docs/markdown';
import { PAGES } from '../docs/pages';
import { readJson, tool } from './support/project';
import { run } from './support/run';

const { folder, source, tarball, app } = inject('paths');
const { version } = readJson(source, 'package.json');

test('the tarball holds the build, the manual and what that links to', async () => {
  const files = (await run(folder, 'tar', '-tzf', tarball)).stdout.trim().split('\n');
  const expected = /^package\/(dist\/(browser\/)?[\w-]+\.(c?js|d\.c?ts)$|docs\/|test\/)/;
  expect(files.filter((file) => file.includes('node_modules'))).toEqual([]);
  expect(files.filter((file) => !expected.test(file)).sort()).toEqual([
    'package/CHANGELOG.md',
    'package/LICENSE',
    'package/README.md',
    'package/dist/browser/LICENSES.txt',
    'package/package.json',
  ]);
});

test('every link of the installed manual leads to a file', () => {
  const installed = join(app, 'node_modules/tapete');
  const broken = [...PAGES, 'CHANGELOG.md'].flatMap((page) =>
    linksOf(readFileSync(join(installed, page), 'utf8'))
      .map(({ target }) => join(dirname(page), decodeURI(target).split('#')[0]))
      .filter((path) => !existsSync(join(installed, path)))
      .map((path) => `${page} links to ${path}, which "files" in package.json lacks`),
  );
  expect(broken).toEqual([]);
});

test('publint finds no fault', async () => {
  const { stdout } = await run(folder, tool('publint'), 'run', tarball, '--strict');
  expect(stdout).toContain('All good');
});

test('attw finds no fault, under any resolution', async () => {
  const { stdout } = await run(folder, tool('attw'), tarball, '--no-definitely-typed');
  expect(stdout).toContain('No problems found');
});

test('a dry run of npm publish passes, with nothing to correct', async () => {
  // Packing has built it already.
  const flags = ['--dry-run', '--ignore-scripts', '--loglevel=notice'];
  const { stdout, stderr } = await run(source, 'npm', 'publish', ...flags);
  expect(stdout).toContain(`+ tapete@${version}`);
  expect(stderr).not.toContain('auto-corrected');
});
