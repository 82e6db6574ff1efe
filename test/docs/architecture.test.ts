// Imports run one way, as the page for contributors says.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT, read } from './pages';

const SOURCE = join(ROOT, 'src');
const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'));
const { dependencies } = JSON.parse(read('package.json'));

function importsOf(file) {
  const text = read(join('src', file));
  const { statements } = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  return ts.preProcessFile(text).importedFiles.map(({ fileName: name, pos }) => {
    const statement = statements.find(({ end }) => pos < end);
    const local = name.startsWith('.');
    return {
      from: file,
      to: local ? resolve(name, file) : name,
      local,
      // `import { type A }` still loads its module, under verbatimModuleSyntax.
      typeOnly: (statement.importClause ?? statement).isTypeOnly === true,
    };
  });
}

function resolve(name, file) {
  const options = { moduleResolution: ts.ModuleResolutionKind.Bundler };
  const { resolvedModule } = ts.resolveModuleName(name, join(SOURCE, file), options, ts.sys);
  return relative(SOURCE, resolvedModule.resolvedFileName);
}

const imports = files.flatMap(importsOf);
const partOf = (file) => file.match(/^(games\/)?[^/]+/)[0];
const show = ({ from, to }) => `${from} imports ${to}`;

test('each part imports only itself and the core, and text the types of games', () => {
  const across = imports.filter(({ from, to, local }) => local && partOf(from) !== partOf(to));
  const allowed = ({ from, to, typeOnly }) =>
    partOf(to) === 'core' ||
    (from === 'index.ts' && partOf(to) === 'match') ||
    (partOf(from) === 'text' && to.startsWith('games/') && typeOnly);

  expect(across.map(show)).toContain('games/knock/index.ts imports core/create-game.ts');
  expect(across.filter((edge) => !allowed(edge)).map(show)).toEqual([]);
});

test('the only packages are the dependencies, and fast-check in the kit: nothing of Node', () => {
  const packages = imports.filter(({ local }) => !local);
  const allowed = ({ from, to }) =>
    to.split('/')[0] in dependencies || (to === 'fast-check' && partOf(from) === 'testing');

  expect(packages.map(({ to }) => to)).toContain('immer');
  expect(packages.filter((edge) => !allowed(edge)).map(show)).toEqual([]);
});

test('no modules load each other in a cycle', () => {
  const loads = imports.filter(({ local, typeOnly }) => local && !typeOnly);
  const done = new Set();
  const cycles = [];
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (done.has(file)) return;
    done.add(file);
    for (const { from, to } of loads) if (from === file) visit(to, [...path, file]);
  }

  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});
