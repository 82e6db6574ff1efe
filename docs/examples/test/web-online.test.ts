import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type RunningServer, startServer } from '../server/server';
import {
  button,
  choose,
  clickMove,
  clickToTheEnd,
  logOf,
  MARKUP_NAME,
  nextTurn,
  serveApp,
  statusOf,
} from './web-support';

const openApp = serveApp();
let server: RunningServer;

beforeAll(async () => {
  server = await startServer({ port: 0, botMs: 0, turnMs: 600_000 });
});
afterAll(() => server.close());

async function arrive(name: string): Promise<Page> {
  const page = await openApp();
  await page.fill('[name=name]', name);
  await page.getByText('Play online').click();
  await page.fill('[name=server]', server.url);
  return page;
}

async function enter(name: string, code: string, how: 'Join' | 'Watch'): Promise<Page> {
  const page = await arrive(name);
  await page.fill('[name=table]', code);
  await button(page, how).click();
  await page.waitForSelector('.waiting li');
  return page;
}

const handOf = (page: Page) => page.locator('.hand').ariaSnapshot();

test('two players, a bot and a spectator see a game through on the server', async () => {
  const host = await arrive(MARKUP_NAME);
  await choose(host, 'whist22', { players: 3, startingPoints: 1 });
  await button(host, 'Open a table').click();
  const code = await host.innerText('.waiting code');
  const guest = await enter('Bea', code, 'Join');
  const spectator = await enter('Sam', code, 'Watch');
  expect(await guest.locator('.waiting li').first().textContent()).toBe(MARKUP_NAME);
  expect(await guest.locator('img').count()).toBe(0);
  expect(await button(spectator, 'Deal').count()).toBe(0);

  await button(host, 'Deal').click();
  await nextTurn(host);
  await clickMove(host);
  await nextTurn(guest);
  await spectator.waitForSelector('.fan');
  expect(await spectator.locator('.card:not(.back)').count()).toBe(0);
  expect(await guest.isVisible('[role=timer]')).toBe(true);

  const hand = await handOf(guest);
  await guest.reload();
  await nextTurn(guest);
  expect(await handOf(guest)).toBe(hand);

  await Promise.all([host, guest, spectator].map(clickToTheEnd));
  const result = await statusOf(host);
  expect(result).toMatch(/wins|share the win/);
  for (const page of [guest, spectator]) {
    expect(await statusOf(page)).toBe(result);
    expect(await page.locator('.plate bdi').allTextContents()).toContain(MARKUP_NAME);
    expect((await logOf(page)).join()).toContain(`${MARKUP_NAME} plays`);
    expect(await page.locator('img').count()).toBe(0);
  }
});
