// Builds and serves the web table, and drives it in Chromium as a player would.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { createMatch, type Game, type GameTypes, saveMatch, submit } from 'tapete';
import { build, type PreviewServer, preview } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

export const MARKUP_NAME = '<img src=x onerror=alert(1)>';

export const OPEN = '[aria-disabled="false"]';

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => ['chromium', 'chromium-browser'].map((name) => join(directory, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Put chromium on PATH, or set CHROMIUM to its path.');
  return found;
}

/** Gives a way to open the app. A test fails if a page of its own has reported any trouble. */
export function serveApp(): () => Promise<Page> {
  const root = fileURLToPath(new URL('../web', import.meta.url));
  const outDir = mkdtempSync(join(tmpdir(), 'tapete-web-'));
  const troubles: string[] = [];
  // A new page costs more than most tests do, so they are cleared and used again.
  const spare: Page[] = [];
  const inUse: Page[] = [];
  let origin: string;
  let server: PreviewServer;
  let browser: Browser;

  beforeAll(async () => {
    // Vitest's NODE_ENV keeps React's development checks in, so its warnings count as trouble too.
    const config = { root, logLevel: 'error', build: { outDir, emptyOutDir: true } } as const;
    await build(config);
    writeFileSync(join(outDir, 'blank.html'), '<link rel="icon" href="data:,">');
    server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    origin = `http://127.0.0.1:${(server.httpServer.address() as AddressInfo).port}`;
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });

  afterEach(async () => {
    for (const page of inUse.splice(0)) {
      // Any document of this origin will do, as long as it is not the app, which would store more.
      await page.goto(`${origin}/blank.html`);
      await page.evaluate(() => {
        localStorage.clear();
        sessionStorage.clear();
      });
      spare.push(page);
    }
    expect(troubles.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(outDir, { recursive: true, force: true });
  });

  async function newPage(): Promise<Page> {
    const page = await (await browser.newContext({ locale: 'en-GB' })).newPage();
    page.setDefaultTimeout(60_000);
    page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
    page.on('pageerror', (error) => troubles.push(String(error.stack)));
    page.on('dialog', (dialog) => {
      troubles.push(`A dialog opened: ${dialog.message()}`);
      void dialog.dismiss();
    });
    page.on('request', (request) => {
      if (new URL(request.url()).hostname !== '127.0.0.1') troubles.push(request.url());
    });
    return page;
  }

  return async () => {
    const page = spare.pop() ?? (await newPage());
    inUse.push(page);
    await page.setViewportSize({ width: 1100, height: 720 });
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.goto(origin);
    await page.selectOption('[name=speed]', 'instant');
    return page;
  };
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const logOf = (page: Page) => page.locator('[role=log] p').allTextContents();

export const statusOf = (page: Page) => page.getByRole('status').innerText();

export const noticeOf = (page: Page) => page.locator('.notice:not(:empty)').innerText();

export const movesOf = async (page: Page) => Number(await page.getAttribute('main', 'data-moves'));

/** Fills in the lobby. A string is picked from a list, and a number is typed. */
export async function choose(page: Page, game: string, fields: Record<string, string | number>) {
  await page.check(`[name=game][value=${game}]`);
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === 'string') await page.selectOption(`[name=${name}]`, value);
    else await page.fill(`[name=${name}]`, String(value));
  }
}

export async function start(...[page, ...choices]: Parameters<typeof choose>) {
  await choose(page, ...choices);
  await button(page, 'Play against bots').click();
}

/** Puts the page at a known position, by way of a stored match. */
export async function resumeAt<T extends GameTypes>(
  page: Page,
  game: Game<T>,
  options: T['options'],
  until: (view: T['view']) => boolean = () => true,
) {
  let match = createMatch(game, { seed: 'web', ...options });
  while (!until(game.view(match.state, 0))) {
    const [player] = game.activePlayers(match.state);
    const action = game.defaultAction(game.view(match.state, player));
    const outcome = submit(game, match, { player, revision: match.revision, action });
    if (!outcome.ok) throw new Error(outcome.error.message);
    match = outcome.match;
  }
  await store(page, JSON.stringify({ game: game.id, name: 'Ana', save: saveMatch(match) }));
  await page.waitForSelector('.felt');
}

export async function store(page: Page, entry: string) {
  await page.evaluate((entry) => localStorage.setItem('tapete.match', entry), entry);
  await page.reload();
}

/** Waits for the player's turn, which gives true, or for the end of the game. */
export async function nextTurn(page: Page): Promise<boolean> {
  await page.waitForSelector('.my-turn, .replay');
  return page.isVisible('.my-turn');
}

/** Clicks the first open card, figure or bid, and then whatever confirms it. */
export async function clickMove(page: Page) {
  const before = await movesOf(page);
  const first = page.locator(`.felt .choice${OPEN}`).first();
  const needsConfirming = (await first.getAttribute('aria-pressed')) !== null;
  await first.click();
  if (needsConfirming) {
    const confirm = page.locator('.actions .primary').first();
    // A card in Knock may go only as part of a set, whose other cards are the next open ones.
    while ((await confirm.getAttribute('aria-disabled')) === 'true') {
      await page.locator(`.felt .choice${OPEN}[aria-pressed="false"]`).first().click();
    }
    await confirm.click();
  }
  await page.waitForSelector(`main:not([data-moves="${before}"])`);
}

export async function clickToTheEnd(page: Page) {
  while (await nextTurn(page)) await clickMove(page);
}

/** What sticks out at the sides. The table clips cards in flight, so scroll width is not enough. */
export function overflowOf(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const outside = [...document.querySelectorAll('header *, .card, .plate, button, aside > *')]
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < 0 || right > clientWidth;
      })
      .map((element) => element.outerHTML.slice(0, 80));
    return scrollWidth > clientWidth ? ['the page', ...outside] : outside;
  });
}
