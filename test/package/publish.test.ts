import { expect, inject, test } from 'vitest';
import { readJson, tool } from './support/project';
import { run } from './support/run';

const { folder, source, tarball } = inject('paths');
const { version } = readJson(source, 'package.json');

test('the tarball holds the build and four files besides', async () => {
  const files = (await run(folder, 'tar', '-tzf', tarball)).stdout.trim().split('\n');
  const built = /^package\/dist\/[\w-]+\.(c?js|d\.c?ts)$/;
  expect(files.filter((file) => !built.test(file)).sort()).toEqual([
    'package/CHANGELOG.md',
    'package/LICENSE',
    'package/README.md',
    'package/package.json',
  ]);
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
