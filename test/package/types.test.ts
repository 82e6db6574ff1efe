import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { compile } from './support/compile';

const { app, appWithKit } = inject('paths');

describe.each([
  { module: 'nodenext', moduleResolution: 'nodenext', extensions: ['mts', 'cts'] },
  { module: 'esnext', moduleResolution: 'bundler', extensions: ['mts'] },
])('the types under $moduleResolution', ({ extensions, ...options }) => {
  test.each([
    ['without fast-check', app, 'usage'],
    ['of the games alone', app, 'usage-game'],
    ["of a user's game", app, 'usage-classic'],
    ['of the kit', appWithKit, 'usage-kit'],
  ])('%s', async (_, folder, name) => {
    const files = extensions.map((extension) => `${name}.${extension}`);
    for (const file of files) copyFileSync(join(folder, `${name}.ts`), join(folder, file));
    expect(await compile(folder, files, options)).toBe('');
  });
});
