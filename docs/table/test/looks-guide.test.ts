// Type-checks and loads the very blocks of looks.md.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { gamesIn } from '../games-in';

const folder = join(import.meta.dirname, '..');
const page = readFileSync(join(folder, '../looks.md'), 'utf8');
const blocks = [...page.matchAll(/^```tsx?\n(.*?)^```$/gms)].map(([, code]) => code);
const files = blocks.map((_, index) => `block-${index}.tsx`);
const directory = mkdtempSync(join(tmpdir(), 'tapete-looks-'));

/** A block's game is beside it, and here that is one of the gallery's or of the tests'. */
function pathOf(game: string): string {
  const inGallery = join(folder, '../examples/games', game);
  return existsSync(`${inGallery}.ts`) ? inGallery : join(folder, 'test/games', game);
}

beforeAll(() => {
  const compilerOptions = {
    ...{ target: 'ES2022', module: 'ESNext', moduleResolution: 'bundler', jsx: 'react-jsx' },
    ...{ strict: true, skipLibCheck: true, noEmit: true, types: [] },
    paths: { 'tapete-table': [join(folder, 'look.ts')] },
  };
  writeFileSync(join(directory, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  symlinkSync(join(folder, 'node_modules'), join(directory, 'node_modules'));
  for (const [index, file] of files.entries()) {
    const code = blocks[index].replace(/\.\/([\w-]+)\.js/, (_, game) => pathOf(game));
    writeFileSync(join(directory, file), code);
  }
});
afterAll(() => rmSync(directory, { recursive: true }));

test('every block type-checks', () => {
  expect(blocks.length).toBeGreaterThan(0);
  const tsc = join(folder, 'node_modules/typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [tsc, '-p', directory]);
  expect([String(stdout), status]).toEqual(['', 0]);
});

test.each(files)('%s exports one game with its look', async (file) => {
  const module = await import(join(directory, file));
  expect(gamesIn(module).map(({ look }) => look)).toEqual([module.look]);
});
