import type { Whist22View } from 'tapete/whist22';
import { expect, test } from 'vitest';
import type { Settings } from '../server/server';
import { WORDS } from '../web/words';
import { PHONE, serveApp } from './support/browser';
import { isInSight } from './support/legibility';
import { enterTable, goOnline, hostTable } from './support/online';
import {
  bannerOf,
  click,
  clickMove,
  clickToTheEnd,
  handOf,
  logOf,
  movesOf,
  nextTurn,
  noticeOf,
  press,
} from './support/player';
import { startProcess, startRedis } from './support/programs';
import { join, NEVER, serve } from './support/server';
import { wireTo } from './support/wire';

const openApp = serveApp();

/** Ana is to bid, in a browser on a network of her own. Ben answers every move at once. */
async function seatAna(settings?: Settings, device = {}) {
  const { url, stored } = await serve(settings);
  const wire = await wireTo(url);
  const page = await goOnline(await openApp(device), wire.url, 'Ana');
  const table = await hostTable(page, 'whist22', { players: 2, startingPoints: 1 });
  const ben = await join(url, { table, name: 'Ben' }, true);
  await press(page, 'Deal');
  await nextTurn(page);
  return { page, wire, ben, table, stored };
}

test('a reload while the server is unreachable keeps trying, and keeps the seat', async () => {
  const { page, wire, table } = await seatAna();
  const hand = await handOf(page);
  wire.setDown(true);
  await page.reload();
  await expect.poll(() => page.innerText('.connecting p')).toBe(WORDS.en.stillTrying);
  wire.setDown(false);
  await nextTurn(page);
  expect(await handOf(page)).toBe(hand);

  // Even a player who stops waiting, and watches instead, has the seat to come back to.
  wire.setDown(true);
  await page.reload();
  await press(page, 'Cancel');
  wire.setDown(false);
  await page.click('summary');
  await enterTable(page, table, 'Watch');
  expect(await page.locator('.hand').count()).toBe(0);
  await press(page, 'Leave');
  await press(page, 'Resume');
  await nextTurn(page);
  expect(await handOf(page)).toBe(hand);
});

test('a move made while disconnected is said to be waiting, and is then made', async () => {
  const { page, wire, ben } = await seatAna();
  wire.setDown(true);
  await page.waitForSelector('.banner');
  await click(page.locator('.chip').first());
  expect(await bannerOf(page)).toBe(`${WORDS.en.reconnecting} ${WORDS.en.moveHeld}`);
  wire.setDown(false);
  await ben.reach(3);
});

test('giving up while disconnected reaches the server later, even after a reload', async () => {
  const { page, wire, ben } = await seatAna();
  wire.setDown(true);
  await press(page, 'Leave');
  await press(page, 'Give up');
  await page.reload();
  await expect.poll(() => ben.presenceOf(0)).toBe('away');
  wire.setDown(false);
  await expect.poll(() => ben.presenceOf(0)).toBe('left');
});

test('a hidden tab, whose timers stop, holds nobody up and is up to date on its return', async () => {
  const { page, ben } = await seatAna({ catchUpMs: NEVER });
  // A browser that is driven keeps every tab visible.
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await page.selectOption('[name=speed]', 'slow');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await hide(true);
  await clickMove(page);
  await ben.reach(3);
  // Her clock runs only once her screen has reached her turn.
  await expect.poll(() => ben.seats.at(-1)?.countdown?.msLeft).toBeLessThanOrEqual(NEVER);
  await hide(false);
  await page.clock.resume();
  expect([await nextTurn(page), await movesOf(page)]).toEqual([true, 2]);
});

test('a frozen tab that has lost its connection comes back to the whole game', async () => {
  const { page, wire, ben } = await seatAna({ awayMs: 50 });
  const device = await page.context().newCDPSession(page);
  await device.send('Debugger.enable');
  await device.send('Debugger.pause');
  wire.cut();
  const { view } = await ben.finish();
  await device.send('Debugger.resume');
  await page.waitForSelector('.replay');
  expect(await movesOf(page)).toBe(view.moves);
  expect(await page.isVisible('.banner')).toBe(false);
  const log = await logOf(page);
  const plays = log.filter((line) => line.startsWith('You play'));
  expect(plays).toHaveLength(9 * (view as Whist22View).round);
  expect(log).toContain(WORDS.en.standInForYou.away);
  await expect.poll(() => ben.presenceOf(0)).toBe('here');
});

test('a stalled connection is noticed within 10 s, in sight, and play goes on', async () => {
  const { page, wire, ben } = await seatAna({}, PHONE);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const stalledAt = performance.now();
  wire.lose('replies');
  expect(await bannerOf(page)).toBe(WORDS.en.reconnecting);
  expect(performance.now() - stalledAt).toBeLessThan(10_000);
  expect(await isInSight(page.locator('.banner'))).toBe(true);
  wire.cut();
  await page.waitForSelector('.banner', { state: 'detached' });
  await clickMove(page);
  await ben.reach(3);
});

test('a move made as the network changes is made once, and the game is seen out', async () => {
  const { page, wire, ben, table, stored } = await seatAna();
  await clickMove(page);
  await nextTurn(page);
  wire.changeNetwork();
  await clickMove(page);
  await clickToTheEnd(page);

  const { view } = await ben.finish();
  expect(await movesOf(page)).toBe(view.moves);
  expect((await stored(table)).standIns).toBeUndefined();
  const plays = (await logOf(page)).filter((line) => line.startsWith('You play'));
  expect(plays).toHaveLength(9 * (view as Whist22View).round);
});

test('a player is told that the server is waiting for Redis, and then plays on', async () => {
  const redis = await startRedis();
  const server = await startProcess(redis.url);
  const page = await goOnline(await openApp(), server.url, 'Ana');
  await hostTable(page, 'whist22', { players: 2 });
  await press(page, 'Deal');
  await nextTurn(page);
  await redis.stop();
  expect(await bannerOf(page)).toBe(WORDS.en.waiting);
  const moved = clickMove(page);
  await redis.restart();
  await moved;
  expect(await page.isVisible('.banner')).toBe(false);
});

test('a table that has expired says so, and is then forgotten', async () => {
  const { url } = await serve({ keepMs: 5000 });
  const page = await goOnline(await openApp(), url, 'Ana');
  await hostTable(page, 'whist22', { players: 2 });
  await expect.poll(() => bannerOf(page)).toBe(WORDS.en.failures['no-such-table']);
  await page.reload();
  expect(await noticeOf(page)).toContain(WORDS.en.failures['no-such-table']);
  expect(await page.isVisible('.kept')).toBe(false);
});
