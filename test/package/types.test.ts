import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { ROOT } from './support/project';
import { run } from './support/run';

const { app, appWithKit } = inject('paths');
const TSC = join(ROOT, 'node_modules/.bin/tsc');
const STRICT = {
  strict: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: false,
  target: 'es2022',
  lib: ['es2022'],
  types: [],
  declaration: true,
  noEmit: true,
};

describe.each([
  { module: 'nodenext', moduleResolution: 'nodenext', extensions: ['mts', 'cts'] },
  { module: 'esnext', moduleResolution: 'bundler', extensions: ['mts'] },
])('the types under $moduleResolution', ({ extensions, ...options }) => {
  test.each([
    ['without fast-check', app, 'usage'],
    ['of the games alone', app, 'usage-game'],
    ['of the kit', appWithKit, 'usage-kit'],
  ])('%s', async (_, folder, name) => {
    const files = extensions.map((extension) => `${name}.${extension}`);
    for (const file of files) copyFileSync(join(folder, `${name}.ts`), join(folder, file));
    const config = { compilerOptions: { ...STRICT, ...options }, files: [...files, 'url.d.ts'] };
    writeFileSync(join(folder, 'tsconfig.types.json'), JSON.stringify(config));
    expect((await run(folder, TSC, '--project', 'tsconfig.types.json')).stdout).toBe('');
  });
});
