import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join as joinPath } from 'node:path';
import { text } from 'node:stream/consumers';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readCommand } from '../command/arguments';
import { projectWith, SHED } from './support/command';
import { startRedis } from './support/programs';
import { join, until } from './support/server';

const CREATE = { game: 'shed', options: { players: 2 } };
const NOTE = 'A note for the author alone';
const PROJECT = {
  ...SHED,
  'game.ts': `${SHED['game.ts']}// ${NOTE}\n`,
  'package.json': `{ "description": "${NOTE}" }`,
  '.env': NOTE,
  'notes.txt': NOTE,
};

/** Sends the path and the headers just as they are, which `fetch` would tidy. */
async function ask(address: string, path: string, headers = {}) {
  const { hostname, port } = new URL(address);
  const [response] = await once(get({ hostname, port, path, headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const statusOf = async (address: string) => JSON.parse((await ask(address, '/status.json')).body);

test.each([
  ['a.ts --port x', /^--port takes a number/],
  ['a.ts --port 70000', /^--port takes a number/],
  ['a.ts --prot 1', /^Unknown option '--prot'/],
  ['a.ts b.ts', /^Give one file/],
  ['a.ts --terminal --host', /^--host does not go/],
  ['build a.ts --server cards', /starts with ws:/],
])('`%s` is refused', (args, message) => {
  expect(() => readCommand(args.split(' '))).toThrow(message);
});

describe('a file that does not load', () => {
  test.each([
    ['is missing', {}, /^There is no file .*game\.ts\.\n$/],
    ['has a slip', { 'game.ts': '\nexport const = 1;' }, /game\.ts:2:13/],
    ['imports what is not there', { 'game.ts': "export * from './gone';" }, /resolve "\.\/gone"/],
    ['needs Node', { 'game.ts': "export * from 'node:fs';" }, /also run in the browser/],
    ['exports no game', { 'game.ts': 'export const a = 1;' }, /^game\.ts exports no game/],
    [
      'has a bad definition',
      { ...SHED, 'schema.ts': SHED['schema.ts'].replace('max: 4', 'max: 1') },
      /schema\.players.*min above max/,
    ],
  ])('%s', (_, files, message) => {
    const { status, stdout, stderr } = projectWith(files).finish(['game.ts', '--port', '0']);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/node:internal|node_modules/);
    expect([status, stdout]).toEqual([1, '']);
  });
});

test('a change to the rules reaches an open table, and a broken one is only reported', async () => {
  const project = projectWith(PROJECT);
  const { address, url, output } = await project.serve(['game.ts']);
  const ana = await join(url, { create: CREATE, name: 'Ana' });
  ana.start();
  await ana.reach(1);
  const { version } = await statusOf(address);

  project.write('rules.ts', `${SHED['rules.ts']}\nexport const = 1;`);
  await until(() => output().includes('keeps the last version'));
  expect(await statusOf(address)).toEqual({
    version,
    problem: expect.stringContaining('rules.ts:'),
  });

  project.write('rules.ts', SHED['rules.ts'].replace('table.deal(5)', 'table.deal(3)'));
  await until(() => output().includes('Reloaded.'));
  expect(await statusOf(address)).toEqual({ version: expect.not.stringContaining(version) });
  const ben = await join(url, { create: CREATE, name: 'Ben' });
  ben.start();
  expect((await ben.reach(1)).view.hands[0]).toHaveLength(3);
  await until(() => ana.statuses.length === 3);
  expect(ana.statuses).toEqual(['online', 'reconnecting', 'online']);
  ana.move();
  await ana.reach(2);

  const second = project.finish(['game.ts', '--port', new URL(address).port]);
  expect(second.stderr).toMatch(/^Port \d+ is in use/);
});

test('without --host, the page is not given to another name or another origin', async () => {
  const { address } = await projectWith(PROJECT).serve(['game.ts']);
  const own = await ask(address, '/app.js.map');
  expect(own.body).toContain(NOTE);
  expect((await ask(address, '/app.js')).body).toContain('inspector');
  expect(own.headers).not.toHaveProperty('access-control-allow-origin');
  expect((await ask(address, '/app.js.map', { host: 'cards.invalid' })).status).toBe(403);
});

test('with --host, a visitor reaches the table and nothing else', async () => {
  const project = projectWith(PROJECT);
  const { address, output } = await project.serve(['game.ts', '--host']);
  const visit = (path: string) => ask(address, path, { host: 'cards.invalid' });

  for (const path of ['/', '/app.js', '/app.css', '/worker.js']) {
    const { status, body } = await visit(path);
    expect(status).toBe(200);
    for (const secret of [NOTE, project.folder, 'sourceMappingURL', 'inspector']) {
      expect(body.includes(secret), `${path} has ${secret}`).toBe(false);
    }
  }
  const names = [...Object.keys(PROJECT), 'app.js.map', 'node_modules/tapete/package.json'];
  for (const prefix of ['/', '/../', '/%2e%2e%2f', `${project.folder}/`]) {
    for (const name of names) expect((await visit(prefix + name)).status).toBe(404);
  }
  expect((await visit('/%')).body).not.toContain('node_modules');

  project.write('rules.ts', `export const = 1; // ${NOTE}`);
  await until(() => output().includes(NOTE));
  expect(await statusOf(address)).toEqual({ version: expect.any(String) });
});

test('REDIS_URL keeps the tables in Redis', async () => {
  const redis = await startRedis();
  const { url } = await projectWith(SHED).serve(['game.ts'], { REDIS_URL: redis.url });
  const { table } = await join(url, { create: CREATE, name: 'Ana' });
  const admin = new Redis(redis.url);
  onTestFinished(() => admin.disconnect());
  expect(await admin.exists(`table:${table}`)).toBe(1);
});

test('build writes a site with nothing private in it, and over nothing but a site', () => {
  const project = projectWith({ ...PROJECT, 'index.html': NOTE });
  for (const _ of ['first', 'again']) expect(project.finish(['build', 'game.ts']).status).toBe(0);
  const site = joinPath(project.folder, 'site');
  const names = readdirSync(site);
  expect(names.sort()).toEqual(['app.css', 'app.js', 'icon.svg', 'index.html', 'worker.js']);
  const all = names.map((name) => readFileSync(joinPath(site, name), 'utf8')).join();
  expect([NOTE, 'inspector', 'status.json'].filter((word) => all.includes(word))).toEqual([]);

  expect(project.finish(['build', 'game.ts', '--out', '.']).stderr).toMatch(
    /^index\.html would be/,
  );
  expect(readFileSync(joinPath(project.folder, 'index.html'), 'utf8')).toBe(NOTE);
});
