// Follows the tutorial: writes its files into an empty folder, and runs its commands there.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { blocksOf } from './markdown';
import { ROOT, read } from './pages';

const blocks = blocksOf(read('docs/tutorial.md'));
const written = (...languages) =>
  blocks.filter(({ language }) => languages.includes(language)).map(({ code }) => code);
const files = Object.fromEntries(
  written('ts', 'jsonc').map((code) => [/^\/\/ (\S+)\n/.exec(code)[1], code]),
);
const commands = written('sh')
  .join('')
  .match(/^npx .*/gm);
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tapete-tutorial-')));
const write = (name, text) => writeFileSync(join(folder, name), text);

// The source stands in for the installed package, and needs a bundler's way of finding modules.
const { module, ...strictness } = ts.parseConfigFileTextToJson('', files['tsconfig.json']).config
  .compilerOptions;
const config = {
  extends: join(ROOT, 'tsconfig.json'),
  compilerOptions: strictness,
  include: ['.', join(ROOT, 'src/**/*.d.ts')],
};

function run(command, input = '') {
  expect(commands).toContain(command);
  const args = ['--import', 'tsx', ...command.split(' ').slice(2)];
  return spawnSync(process.execPath, args, { cwd: folder, input, encoding: 'utf8' });
}

beforeAll(() => {
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  for (const [name, code] of Object.entries(files)) write(name, code);
  write('package.json', '{ "type": "module" }');
  write('tsconfig.json', JSON.stringify(config));
});

afterAll(() => rmSync(folder, { recursive: true }));

test('its files type-check', () => {
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const program = ts.createProgram(fileNames, options);
  const own = fileNames.filter((name) => name.startsWith(folder)).map(program.getSourceFile);
  const faults = own
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ])
    .map(
      ({ file, messageText }) =>
        `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    );
  expect(own).toHaveLength(written('ts').length);
  expect(faults).toEqual([]);
});

test('the first move prints what the page shows', () => {
  expect(run('npx tsx try.ts')).toMatchObject({ status: 0, stdout: written('text')[0] });
});

test('its tests pass', () => {
  const { status, stdout } = run('npx tsx --test game.test.ts');
  expect(stdout).toMatch(/pass 2$/m);
  expect(status).toBe(0);
});

test('and they catch the leak that it plants', ({ onTestFinished }) => {
  const [diff] = written('diff');
  const side = (sign) =>
    diff
      .split('\n')
      .flatMap((line) => (line[0] === sign ? line.slice(1) : []))
      .join('\n');
  onTestFinished(() => write('rules.ts', files['rules.ts']));
  write('rules.ts', files['rules.ts'].replace(side('-'), side('+')));
  const { status, stdout } = run('npx tsx --test game.test.ts');
  expect(stdout).toContain('LawError');
  expect(status).toBe(1);
});

test('its bot beats random play', () => {
  const [bot, random] = run('npx tsx measure.ts')
    .stdout.match(/[\d.]+\b/g)
    .map(Number);
  expect(bot).toBeGreaterThan(random);
});

test('its table survives bad answers, and is played to the end', () => {
  const { status, stdout } = run('npx tsx play.ts', `x\n\n99\n${'1\n'.repeat(100)}`);
  expect(stdout).toMatch(/^You (played|drew) \w\w\.$/m);
  expect(stdout).not.toMatch(/The bot drew \w\w\.|undefined|null/);
  expect(stdout).toMatch(/ won\.\n$/);
  expect(status).toBe(0);
});
