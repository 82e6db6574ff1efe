// Both tarballs in an empty folder outside the checkout, with the tutorial's game.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import express from 'express';
import type { Page } from 'playwright-core';
import { trumps } from 'tapete/trumps';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { PHONE, serveApp } from './support/browser';
import { ADDRESS, PACKAGE, SHED } from './support/command';
import {
  click,
  logOf,
  movesOf,
  nextTurn,
  OPEN,
  press,
  statusOf,
  WON,
  winnersOf,
} from './support/player';
import { run } from './support/programs';

const ROOT = join(PACKAGE, '../..');
const folder = mkdtempSync(join(tmpdir(), 'tapete-package-'));
const project = join(folder, 'project');
const COMMAND = join(project, 'node_modules/.bin/tapete-table');
const openApp = serveApp();

const readJson = (from: string) => JSON.parse(readFileSync(join(from, 'package.json'), 'utf8'));
const write = (name: string, text: string) => writeFileSync(join(project, name), text);

function exampleIn(page: string): string {
  const manual = readFileSync(join(ROOT, 'docs', page), 'utf8');
  return /^```js\n(.*?)^```$/ms.exec(manual)?.[1] ?? expect.unreachable();
}

async function execute(cwd: string, program: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** Packing the library where it is would build it again, under the feet of the other tests. */
function copyOfLibrary(): string {
  const copy = join(folder, 'library');
  const { scripts, ...manifest } = readJson(ROOT);
  const filter = (path: string) => !path.endsWith('node_modules');
  for (const part of ['dist', 'docs'])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true, filter });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  return copy;
}

beforeAll(async () => {
  const sources = [copyOfLibrary(), PACKAGE];
  for (const source of sources) await execute(source, 'npm', 'pack', '--pack-destination', folder);
  const tarballs = sources.map(readJson).map(({ name, version }) => `../${name}-${version}.tgz`);
  mkdirSync(project);
  write('package.json', '{}');
  await execute(project, 'npm', 'install', '--prefer-offline', '--no-audit', 'zod', ...tarballs);
  for (const [name, code] of Object.entries(SHED)) write(name, code);
}, 600_000);

afterAll(() => rmSync(folder, { recursive: true }));

async function serve(...args: string[]): Promise<string> {
  const env = { BIND_ADDRESS: '127.0.0.1', REDIS_URL: '', BOT_MS: '0' };
  return (await run(COMMAND, [...args, '--port', '0'], ADDRESS, env, project)).said;
}

/** Touches whatever is open until the move is made. */
async function playToTheEnd(page: Page): Promise<void> {
  while (await nextTurn(page)) {
    const before = await movesOf(page);
    const confirm = page.locator(`.actions .primary${OPEN}`);
    await click(page.locator(`.felt .choice${OPEN}`).first());
    if ((await movesOf(page)) === before && (await page.isVisible('.my-turn [aria-pressed=true]')))
      await click(confirm.first());
    await page.waitForSelector(`main:not([data-moves="${before}"])`);
  }
  expect(await statusOf(page)).toMatch(WON);
}

async function playBot(address: string): Promise<Page> {
  const page = await openApp({}, address);
  await page.fill('[name=players]', '2');
  await click(page.locator('.buttons .primary'));
  await playToTheEnd(page);
  return page;
}

test('the two packages have one version, and the library leaves the table out', () => {
  const { version } = readJson(ROOT);
  expect(readJson(PACKAGE)).toMatchObject({ version, peerDependencies: { tapete: `^${version}` } });
  expect(existsSync(join(project, 'node_modules/tapete/docs/table'))).toBe(false);
});

test('the game is played against a bot, and the page follows a change to it', async () => {
  write('package.json', '{ "type": "module" }');
  const page = await playBot(await serve('game.ts'));
  expect((await logOf(page)).join('\n')).toMatch(
    / plays? the \w+ of (clubs|diamonds|hearts|spades)\./,
  );

  onTestFinished(() => write('game.ts', SHED['game.ts']));
  write('game.ts', `${SHED['game.ts']}export const = 1;`);
  await page.waitForSelector('.load-problem:has-text("game.ts:")');
  write('game.ts', `${SHED['game.ts']}export const look = { words: { title: 'Garden Shed' } };`);
  await page.getByText('Garden Shed').first().waitFor({ state: 'attached' });
});

test('it is played between two browsers, by a link, in a CommonJS project', async () => {
  write('package.json', '{}');
  write('game.js', "module.exports = { ...require('./game.ts'), tapete: require('tapete') };");
  const ana = await openApp({}, await serve('game.js', '--host'));
  await ana.fill('[name=players]', '2');
  await ana.click('.online summary');
  await press(ana, 'Open a table');
  const ben = await openApp({ ...PHONE, locale: 'en-US' }, await ana.inputValue('[name=link]'));
  await ben.fill('[name=name]', 'Ben');
  await click(ben.locator('.invitation .primary'));
  await ana.waitForSelector('.waiting li:has-text("Ben")');
  await press(ana, 'Deal');
  await Promise.all([ana, ben].map(playToTheEnd));
  expect(await winnersOf(ben)).toEqual(await winnersOf(ana));
  expect(await movesOf(ben)).toBe(await movesOf(ana));
});

test('its static site is played under any path, and has no online play', async () => {
  await execute(project, COMMAND, 'build', 'game.ts');
  const host = express()
    .use('/my/shed', express.static(join(project, 'site')))
    .listen(0, '127.0.0.1');
  onTestFinished(() => void host.close());
  await once(host, 'listening');
  const address = `http://127.0.0.1:${(host.address() as AddressInfo).port}/my/shed/`;
  await playBot(address);
  expect(await (await openApp({}, address)).locator('.online').count()).toBe(0);
});

test('an error in the rules is told with its place in the file', async () => {
  write('broken.ts', "import './game';\n\nthrow new Error('Oops.');");
  await expect(execute(project, COMMAND, 'broken.ts')).rejects.toThrow(/Oops\.\n.*broken\.ts:3/);
});

test("the manual's own Trumps deck gets the look of ours", async () => {
  write('dragons.json', JSON.stringify({ ...trumps.deck, id: 'dragons' }));
  write('dragons-table.js', exampleIn('table.md'));
  const page = await openApp({}, await serve('dragons-table.js'));
  await page.waitForSelector('.region');
});

test('with no file, the command offers the three games and the gallery', async () => {
  const page = await openApp({}, await serve());
  for (const id of ['whist22', 'knock', 'trumps', 'hearts', 'klondike']) {
    expect(await page.locator(`[name=game][value=${id}]`).count()).toBe(1);
  }
});

test("the manual's own frontend plays, and the imports are typed in both module formats", async () => {
  write('package.json', '{ "type": "module" }');
  write('frontend.ts', exampleIn('server.md'));
  const typed = `
    import type { TypesOf } from 'tapete';
    import { knock } from 'tapete/knock';
    import { type Look, startServer } from 'tapete-table';
    import { connect } from 'tapete-table/client';
    export const look: Look<typeof knock> = { emblem: ['AS'] };
    export async function misuse(url: string) {
      const table = await connect<TypesOf<typeof knock>>(url, { table: '', name: '' }, {});
      // @ts-expect-error Knock has no such action.
      table.act({ type: 'bid', player: 0 });
    }
    void startServer({ games: [knock], port: 0 }).then(({ close }) => close());`;
  write('typed.cts', typed);
  write('typed.mts', `${typed}\nexport type Looks = typeof import('tapete-table/looks');`);
  const tsc = join(PACKAGE, 'node_modules/typescript/bin/tsc');
  const flags = '--strict --module nodenext --target es2022 --skipLibCheck --outDir out'.split(' ');
  await execute(project, process.execPath, tsc, ...flags, 'frontend.ts', 'typed.cts', 'typed.mts');
  for (const file of ['frontend.js', 'typed.cjs'])
    await execute(project, process.execPath, `out/${file}`);
});
