// Hermes, in runtimes.test.ts, shows that the dependencies need nothing newer either.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { expect, inject, test } from 'vitest';

const { app, source } = inject('paths');

test('the built files have no syntax newer than ES2022', () => {
  const dist = join(app, 'node_modules/tapete/dist');
  const files = readdirSync(dist, { recursive: true }).filter((file) => /\.c?js$/.test(file));
  const newer = files.filter((file) => {
    const text = readFileSync(join(dist, file), 'utf8');
    const [lowered, kept] = ['es2022', 'esnext'].map((target) => transformSync(text, { target }));
    return lowered.code !== kept.code;
  });
  expect(files).toContain('browser/index.js');
  expect(newer).toEqual([]);
});

// With the tests beside it, their packages can bring newer declarations into the compiler's sight.
test('src on its own compiles with no built-in newer than ES2022', () => {
  const config = { extends: './tsconfig.json', include: ['src'] };
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, source);
  const program = ts.createProgram(fileNames, options);
  const editions = program
    .getSourceFiles()
    .flatMap(({ fileName }) => basename(fileName).match(/^lib\.es(\d{4}|next)/)?.[1] ?? []);
  expect(editions.sort().at(-1)).toBe('2022');
  const faults = ts.getPreEmitDiagnostics(program);
  expect(faults.map(({ messageText }) => messageText)).toEqual([]);
});
