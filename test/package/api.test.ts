import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { expect, inject, test } from 'vitest';
import { apiReport } from './support/api-report';
import { descendants, readDeclarations } from './support/declarations';
import { ROOT } from './support/project';
import { runJson } from './support/run';

const { appWithKit } = inject('paths');
const declarations = readDeclarations(appWithKit);
const { checker, files, entries } = declarations;

test('the public API is as reported (to change it, run `npm run api:update`)', async () => {
  await expect(apiReport(declarations)).toMatchFileSnapshot('api-report.md');
});

test('no type of the inner layers is reached', () => {
  const inner =
    /^(engine|views|validation|storage)\/|^definition\/(erased|validators)|^game\/(engine-of|members)/;
  const source = join(ROOT, 'src');
  const innerNames = readdirSync(source, { recursive: true })
    .filter((file) => inner.test(file) && file.endsWith('.ts'))
    .flatMap((file) => [
      ...readFileSync(join(source, file), 'utf8').matchAll(
        /^export (?:class|interface|type) (\w+)/gm,
      ),
    ])
    .map(([, name]) => name);
  expect(innerNames).toContain('Engine');

  const unexported = apiReport(declarations).matchAll(/^(class|interface|type) (\w+)/gm);
  const leaks = [...unexported].filter(
    ([, kind, name]) => kind === 'class' || innerNames.includes(name),
  );
  expect(leaks.map(([declaration]) => declaration)).toEqual([]);
});

test('every exported name has a doc comment', () => {
  const bare = entries.flatMap(({ entry, exports }) =>
    exports
      .filter(({ symbol }) => symbol.getDocumentationComment(checker).length === 0)
      .map(({ name }) => `${name} in ${entry}`),
  );
  expect(bare).toEqual([]);
});

test('no declaration says `any`', () => {
  const found = files
    .flatMap(descendants)
    .filter(({ kind }) => kind === ts.SyntaxKind.AnyKeyword)
    .map((node) => `${basename(node.getSourceFile().fileName)}: ${node.parent.getText()}`);
  expect(found).toEqual([]);
});

test.each(entries)('$entry holds the values that it declares, in both formats', async (given) => {
  const values = given.exports
    .filter(({ symbol }) => symbol.flags & ts.SymbolFlags.Value)
    .map(({ name }) => name)
    .sort();
  expect(values).not.toEqual([]);
  expect(await runJson(appWithKit, process.execPath, 'names.js', given.entry)).toEqual({
    import: values,
    require: values,
  });
});
