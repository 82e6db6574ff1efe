// Drives the web table as a player would.
import type { Locator, Page } from 'playwright-core';
import { createMatch, type Game, type GameTypes, saveMatch, submit } from 'tapete';

export const MARKUP_NAME = '<img src=x onerror=alert(1)>';

export const OPEN = '[aria-disabled="false"]';

export const WON = /\bwins?\b/;

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

/** A deliberate click. A test is quicker than a double tap, so a key comes between its clicks. */
export async function click(target: Locator, options: { force?: boolean } = {}) {
  await target.page().keyboard.press('Shift');
  await target.click(options);
}

export const press = (page: Page, name: string | RegExp) => click(button(page, name));

/** A forced click, because Playwright will not click what is marked as unavailable. */
export const insist = (page: Page, name: string) => click(button(page, name), { force: true });

export const snapshotOf = (page: Page) => page.locator('main').ariaSnapshot();

export const handOf = (page: Page) => page.locator('.hand').ariaSnapshot();

export const namesOf = (page: Page) => page.locator('.sheet th bdi').allTextContents();

export const winnersOf = async (page: Page) =>
  (await page.locator('.plate.won bdi').allTextContents()).sort();

export const bannerOf = (page: Page) => page.innerText('.banner p');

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
  await click(page.locator('.buttons .primary'));
}

/** Puts the page at a known position, by way of a stored match. */
export async function resumeAt<T extends GameTypes>(
  page: Page,
  game: Game<T>,
  options: T['options'],
  until: (view: T['view']) => boolean = () => true,
  name = 'Ana',
) {
  let match = createMatch(game, { seed: 'web', ...options });
  while (!until(game.view(match.state, 0))) {
    const [player] = game.activePlayers(match.state);
    const action = game.defaultAction(game.view(match.state, player));
    const outcome = submit(game, match, { player, revision: match.revision, action });
    if (!outcome.ok) throw new Error(outcome.error.message);
    match = outcome.match;
  }
  await store(page, JSON.stringify({ game: game.id, name, save: saveMatch(match) }));
  await page.waitForSelector('.felt');
}

export async function store(page: Page, entry: string) {
  const lobby = new URL(page.url()).origin;
  // Any document of this origin will do, as long as it is not the app, whose game would store more.
  await page.goto(`${lobby}/storage`);
  await page.evaluate((entry) => {
    const key = `tapete.game.${localStorage.length}`;
    localStorage.setItem(key, entry);
    sessionStorage.setItem('tapete.tab', JSON.stringify({ key }));
  }, entry);
  await page.goto(lobby);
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
  await click(first);
  if (needsConfirming) {
    const confirm = page.locator('.actions .primary').first();
    // A card in Knock may go only as part of a set, whose other cards are the next open ones.
    while ((await confirm.getAttribute('aria-disabled')) === 'true') {
      await click(page.locator(`.felt .choice${OPEN}[aria-pressed="false"]`).first());
    }
    await click(confirm);
  }
  await page.waitForSelector(`main:not([data-moves="${before}"])`);
}

export async function clickToTheEnd(page: Page) {
  while (await nextTurn(page)) await clickMove(page);
}
