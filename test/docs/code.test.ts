// Type-checks and runs each `ts` block of the manual as a module of its own.
import { Console } from 'node:console';
import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { PassThrough } from 'node:stream';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { blocksOf } from './markdown';
import { ROOT, RUN_PAGES, read } from './pages';

const blocks = RUN_PAGES.flatMap((page) =>
  blocksOf(read(page))
    .filter(({ language }) => language === 'ts')
    .map(({ line, code }) => ({ page, line, code })),
);
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tapete-docs-')));
const fileOf = ({ page, line }) => join(folder, `${basename(page)}.${line}.ts`);
let program: ts.Program;

beforeAll(() => {
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  // Padded, so that a block's lines have the page's numbers.
  for (const block of blocks) writeFileSync(fileOf(block), '\n'.repeat(block.line) + block.code);

  const config = {
    extends: './tsconfig.json',
    compilerOptions: { types: ['node'], noUnusedLocals: false, moduleDetection: 'force' },
    include: ['src/**/*.d.ts', folder],
  };
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  program = ts.createProgram(fileNames, options);
  vi.stubGlobal('console', new Console(new PassThrough().resume()));
}, 120_000);

afterAll(() => {
  vi.unstubAllGlobals();
  rmSync(folder, { recursive: true });
});

describe.each(blocks.map((block) => [`${block.page}:${block.line}`, block]))('%s', (_, block) => {
  test('type-checks', () => {
    const source = program.getSourceFile(fileOf(block));
    const faults = [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ].map(({ start, messageText }) => {
      const line = source.getLineAndCharacterOfPosition(start).line + 1;
      return `${block.page}:${line} ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
    });
    expect(faults).toEqual([]);
  });

  test('runs', async () => {
    expect(await import(fileOf(block))).toBeTypeOf('object');
  });
});
