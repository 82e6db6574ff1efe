import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT, read } from './pages';

const FOLDERS = ['', 'games/whist22', 'games/knock', 'games/trumps', 'bots', 'testing', 'text'];
const ENTRIES = [...FOLDERS.map((folder) => join(folder, 'index.ts')), 'entries/text.ts'];

function exportsOf(entry) {
  const file = join('src', entry);
  const { statements } = ts.createSourceFile(join(ROOT, file), read(file), ts.ScriptTarget.Latest);
  return statements.flatMap((statement) => {
    if (ts.isExportDeclaration(statement)) return statement.exportClause?.elements ?? [];
    if (statement.modifiers?.[0].kind !== ts.SyntaxKind.ExportKeyword) return [];
    return statement.declarationList?.declarations ?? [statement];
  });
}

test.each(ENTRIES)('the API reference has every name that src/%s exports', (entry) => {
  const names = exportsOf(entry).map(({ name }) => name.text);
  const page = read('docs/api.md');
  expect(names.length).toBeGreaterThan(5);
  expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
});
