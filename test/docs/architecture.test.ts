// Imports run one way, as the page for contributors says.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import * as builtIn from '../../src/built-in';
import * as main from '../../src/index';
import { ROOT, read } from './pages';

const CORE = ['base', 'cards', 'definition', 'engine', 'views', 'validation', 'storage', 'game'];
const LAYERS = [...CORE, 'tricks', 'match', 'bots', 'testing'];

const SOURCE = join(ROOT, 'src');
const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'));
const { dependencies } = JSON.parse(read('package.json'));

function resolve(name, file) {
  const options = { moduleResolution: ts.ModuleResolutionKind.Bundler };
  const { resolvedModule } = ts.resolveModuleName(name, join(SOURCE, file), options, ts.sys);
  return relative(SOURCE, resolvedModule.resolvedFileName);
}

/** Imports and re-exports, those of types included. */
const imports = files.flatMap((from) =>
  ts.preProcessFile(read(join('src', from))).importedFiles.map(({ fileName: name }) => {
    const local = name.startsWith('.');
    return { from, to: local ? resolve(name, from) : name, local };
  }),
);
/** The older formats are kept together, but each file belongs to the layer whose data it upgrades. */
function partOf(file) {
  if (file.startsWith('older-formats/')) return file.endsWith('/state.ts') ? 'storage' : 'match';
  return file.match(/^(games\/)?[^/]+/)[0];
}
const across = imports.filter(({ from, to, local }) => local && partOf(from) !== partOf(to));
const show = ({ from, to }) => `${from} imports ${to}`;

/** The imports out of these parts that are not allowed. */
function strays(parts, allowed) {
  const edges = across.filter(({ from }) => parts.includes(partOf(from)));
  expect(edges).not.toEqual([]);
  return edges.filter(({ from, to }) => !allowed(from, to)).map(show);
}

const GAMES = ['games/knock', 'games/trumps', 'games/whist22'];

test('every file is in a known part', () => {
  const parts = [...LAYERS, 'text', 'index.ts', 'built-in.ts', 'entries', ...GAMES];
  expect(new Set(files.map(partOf))).toEqual(new Set(parts));
});

test('each layer imports only those before it', () => {
  const before = (from, to) => LAYERS.slice(0, LAYERS.indexOf(partOf(from))).includes(partOf(to));
  expect(strays(LAYERS, before)).toEqual([]);
});

test('the main entry and the words know no game, no bot and not the kit', () => {
  const isBelow = (_, to) => [...CORE, 'tricks', 'match'].includes(partOf(to));
  expect(strays(['index.ts', 'built-in.ts', 'text'], isBelow)).toEqual([]);
});

test('a built-in game imports only from built-in.ts and the words, and never another game', () => {
  const isPublic = (from, to) =>
    to === 'built-in.ts' || (to === 'text/index.ts' && from.includes('/words/'));
  expect(strays(GAMES, isPublic)).toEqual([]);
});

// `assembleGame` checks nothing and lacks part of the table, so it would be a trap for users.
test('built-in.ts has only what users can import, and assembleGame', () => {
  const privateNames = Object.keys(builtIn).filter((name) => !(name in main));
  expect(privateNames).toEqual(['assembleGame']);
  const sourcesOf = (file) => imports.filter(({ from }) => from === file).map(({ to }) => to);
  expect(sourcesOf('index.ts')).toEqual(expect.arrayContaining(sourcesOf('built-in.ts')));
});

test("the entry of tapete/text joins the words' layer with the games' words", () => {
  const isWords = (_, to) => to === 'text/index.ts' || to.includes('/words/');
  expect(strays(['entries'], isWords)).toEqual([]);
});

test('the only packages are the dependencies, and fast-check in the kit: nothing of Node', () => {
  const packages = imports.filter(({ local }) => !local);
  const nameOf = ({ to }) => to.match(/^(@[^/]+\/)?[^/]+/)[0];
  const others = packages.filter(
    (edge) => !(nameOf(edge) === 'fast-check' && partOf(edge.from) === 'testing'),
  );
  expect(new Set(others.map(nameOf))).toEqual(new Set(Object.keys(dependencies)));
});

test('no files import each other in a cycle, even for types', () => {
  const done = new Set();
  const cycles = [];
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (done.has(file)) return;
    done.add(file);
    for (const { from, to, local } of imports)
      if (local && from === file) visit(to, [...path, file]);
  }

  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});
