// On one device, at normal speed: the buttons act on the position that is on screen.
import type { Page } from 'playwright-core';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { expect, test } from 'vitest';
import { WORDS } from '../web/words';
import { PHONE, serveApp } from './support/browser';
import { illegibleOn } from './support/legibility';
import {
  button,
  click,
  clickMove,
  logOf,
  movesOf,
  nextTurn,
  OPEN,
  press,
  resumeAt,
  statusOf,
  WON,
} from './support/player';

const openApp = serveApp();

/** The player calls, and the page's timers then stand still, with the trick being shown. */
async function call(options: Parameters<typeof trumps.setup>[0]): Promise<Page> {
  const page = await openApp();
  await page.clock.install();
  await resumeAt(page, trumps, options);
  await page.selectOption('[name=speed]', 'normal');
  await click(page.locator('.figure').first());
  await stopTime(page);
  await click(page.locator('.actions .primary').first());
  await page.waitForSelector('.my-turn', { state: 'detached' });
  return page;
}

async function stopTime(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
}

const SIX = { players: 6, variant: 2, tricksToWin: 5 } as const;

test('Leave asks while the last trick is being shown, and the game is kept as unfinished', async () => {
  const page = await call({ players: 4, tricksToWin: 1 });
  await press(page, 'Leave');
  await press(page, 'Keep for later');
  expect(await page.innerText('.kept li')).not.toContain(WORDS.en.finished);
  await press(page, 'Resume');
  await page.waitForSelector('.felt');
  expect(await page.isVisible('.replay')).toBe(false);
  await press(page, 'Leave');
  await press(page, 'Give up');
  expect(await statusOf(page)).toMatch(WON);
});

test('Give up shows the result at once, with no move of the bots’ that was not on show', async () => {
  const page = await call(SIX);
  await press(page, 'Leave');
  await press(page, 'Give up');
  await page.waitForSelector('.replay');
  expect(await movesOf(page)).toBe(1);
  expect((await logOf(page)).at(-2)).toBe('You concede.');
  await button(page, 'Rematch').and(page.locator(':focus')).waitFor();
});

test('Give up shows the result to a player who is already out', async () => {
  const page = await openApp();
  await page.clock.install();
  await page.selectOption('[name=speed]', 'slow');
  const options = { players: 5, elimination: true, startingPoints: 5 };
  await resumeAt(page, whist22, options, (view) => view.eliminated[0]);
  await stopTime(page);
  await press(page, 'Leave');
  await press(page, 'Give up');
  await page.waitForSelector('.replay');
  expect(await statusOf(page)).toMatch(WON);
});

test('a reload returns to the trick that was being watched', async () => {
  const page = await call(SIX);
  const calls = async () => (await logOf(page)).filter((line) => / calls? /.test(line));
  while ((await calls()).length < 2) await page.clock.runFor(700);
  const watched = await calls();
  await page.reload();
  await page.waitForSelector('.felt');
  expect(await calls()).toEqual(watched.slice(0, 1));
  while ((await calls()).length < 2) await page.clock.runFor(700);
  expect(await calls()).toEqual(watched);
});

test('on a phone, a hint or a refusal covers nothing, and can be dismissed', async () => {
  const page = await openApp(PHONE);
  const options = { players: 4, firstPlayer: 1, hook: true };
  await resumeAt(page, whist22, options, ({ turn }) => turn === 0);
  await click(page.locator(`.chip:not(${OPEN})`), { force: true });
  await expectHarmless();
  await clickMove(page);
  await nextTurn(page);
  await press(page, 'Hint');
  await expectHarmless();

  async function expectHarmless(): Promise<void> {
    const notice = await page.locator('.notice:not(:empty)').boundingBox();
    const centre = (await page.locator('.centre').boundingBox()) ?? expect.unreachable();
    expect(notice?.y).toBeGreaterThanOrEqual(centre.y + centre.height);
    expect(await illegibleOn(page)).toEqual([]);
    await press(page, 'Dismiss');
    expect(await page.locator('.notice:not(:empty), .hinted').count()).toBe(0);
    expect(await statusOf(page)).toMatch(/^Your turn/);
  }
});

test('the score sheet says how to read it', async () => {
  const page = await openApp();
  await resumeAt(page, whist22, { players: 3 }, ({ round, turn }) => round === 2 && turn === 0);
  expect(await page.innerText('.sheet .key')).toBe(WORDS.en.sheetKey);
});
