// The web table's online lobby, as a player goes through it.
import type { Page } from 'playwright-core';
import { choose, press } from './player';

export async function goOnline(page: Page, server: string, name = ''): Promise<Page> {
  await page.fill('[name=name]', name);
  await page.click('.online summary');
  await page.fill('[name=server]', server);
  return page;
}

/** Gives the table's code. */
export async function hostTable(...[page, ...choices]: Parameters<typeof choose>): Promise<string> {
  await choose(page, ...choices);
  await press(page, 'Open a table');
  return page.innerText('.waiting code');
}

export async function enterTable(page: Page, code: string, how: 'Join' | 'Watch' = 'Join') {
  await page.fill('[name=table]', code);
  await press(page, how);
  await page.waitForSelector('.waiting li, .felt');
  return page;
}
