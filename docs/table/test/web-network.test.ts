import type { Whist22View } from 'tapete/whist22';
import { expect, test } from 'vitest';
import type { Settings } from '../server/server';
import { WORDS } from '../web/words';
import { PHONE, serveApp } from './support/browser';
import { isInSight } from './support/legibility';
import { enterTable, goOnline, hostTable } from './support/online';
import {
  bannerOf,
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
import { join, serve } from './support/server';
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
  await page.waitForSelector('.connecting');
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
