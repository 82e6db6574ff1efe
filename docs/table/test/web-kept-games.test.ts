import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { WORDS } from '../web/words';
import { newTab, serveApp } from './support/browser';
import {
  bannerOf,
  button,
  click,
  clickMove,
  logOf,
  movesOf,
  nextTurn,
  noticeOf,
  press,
  snapshotOf,
  start,
  store,
} from './support/player';
import { join, serve, WHIST } from './support/server';

const openApp = serveApp();

async function playSome(page: Page) {
  await start(page, 'whist22', { players: 3 });
  for (let move = 0; move < 2 && (await nextTurn(page)); move++) await clickMove(page);
  await nextTurn(page);
  return snapshotOf(page);
}

test('a reload resumes with the same table and log', async () => {
  const page = await openApp();
  const before = await playSome(page);
  await page.reload();
  await nextTurn(page);
  expect(await snapshotOf(page)).toBe(before);
  await clickMove(page);
});

test('Leave asks first, and the player may stay, keep the game or give it up', async () => {
  const page = await openApp();
  const before = await playSome(page);
  await press(page, 'Leave');
  await page.keyboard.press('Escape');
  await press(page, 'Leave');
  await press(page, 'Stay');
  await press(page, 'Leave');
  await press(page, 'Keep for later');
  await page.reload();
  await press(page, 'Resume');
  await nextTurn(page);
  expect(await snapshotOf(page)).toBe(before);

  await press(page, 'Leave');
  await press(page, 'Give up');
  await page.waitForSelector('.replay');
  const ending = (await logOf(page)).slice(-2);
  expect(ending).toEqual(['You concede.', 'The game is conceded: Bruno and Clara win.']);
  expect(await button(page, 'Undo').count()).toBe(0);
  await page.reload();
  await expect.poll(async () => (await logOf(page)).slice(-2)).toEqual(ending);
  await press(page, 'Leave');
  await page.reload();
  expect(await page.innerText('.kept li')).toContain('Finished');
  await press(page, 'Look back');
  await page.waitForSelector('.replay');
  expect((await logOf(page)).slice(-2)).toEqual(ending);
});

test('a game in a second tab leaves the first as it was', async () => {
  const first = await openApp();
  const before = await playSome(first);
  const second = await newTab(first);
  await start(second, 'trumps', {});
  await nextTurn(second);
  await Promise.all([first.reload(), second.reload()]);
  await nextTurn(first);
  expect(await snapshotOf(first)).toBe(before);
  await second.waitForSelector('[data-game=trumps]');

  const third = await newTab(first);
  await Promise.all([first.close(), second.close()]);
  await expect.poll(() => third.locator('.kept strong').allTextContents()).toHaveLength(2);
});

test('one game in two tabs goes on in the newer, and no move is lost', async () => {
  const first = await openApp();
  await playSome(first);
  const second = await newTab(first);
  await press(second, 'Resume');
  expect(await bannerOf(first)).toBe(WORDS.en.failures.replaced);
  expect(await first.isVisible('.my-turn')).toBe(false);
  await nextTurn(second);
  await clickMove(second);
  await nextTurn(second);
  const latest = await snapshotOf(second);
  await press(first, 'Play here');
  await expect.poll(() => snapshotOf(first)).toBe(latest);
});

test('a game that is discarded in another tab says so, and is not kept again', async () => {
  const first = await openApp();
  await playSome(first);
  const second = await newTab(first);
  await press(second, 'Discard');
  await click(second.locator('dialog .danger'));
  expect(await bannerOf(first)).toBe(WORDS.en.failures.discarded);
  await press(first, 'Back to the lobby');
  await first.waitForSelector('.lobby');
  expect(await first.isVisible('.kept')).toBe(false);
});

test('Back goes to the lobby, and Forward to the game again', async () => {
  const page = await openApp();
  const before = await playSome(page);
  await page.goBack();
  await page.waitForSelector('.kept');
  await page.goForward();
  await nextTurn(page);
  expect(await snapshotOf(page)).toBe(before);
});

test('a save with a damaged move is explained without naming its fields', async () => {
  const page = await openApp();
  await playSome(page);
  const entry = await page.evaluate(
    () => localStorage[JSON.parse(sessionStorage['tapete.tab']).key] as string,
  );
  const kept = JSON.parse(entry);
  const save = JSON.parse(kept.save);
  save.actions[1] = save.actions[0];
  await store(page, JSON.stringify({ ...kept, save: JSON.stringify(save) }));
  expect(await noticeOf(page)).toBe(`${WORDS.en.notOpened} ${WORDS.en.badSave}`);
});

test('a broken save is explained, and kept until it is discarded', async () => {
  const page = await openApp();
  for (const entry of ['{', 'null']) {
    await store(page, entry);
    await page.waitForSelector('.lobby[aria-busy=false]');
  }
  await store(page, '{"game":"chess","name":"","save":""}');
  expect(await noticeOf(page)).toContain(WORDS.en.failures['unknown-game']);
  await press(page, 'Discard');
  await click(page.locator('dialog .danger'));
  await page.waitForSelector('.kept', { state: 'detached' });

  await store(page, JSON.stringify({ game: 'knock', name: 'Ana', save: '{"format":1' }));
  expect(await noticeOf(page)).toContain(WORDS.en.badSave);
  expect(await page.innerText('.kept strong')).toBe('Knock');
  await start(page, 'whist22', {});
  expect(await nextTurn(page)).toBe(true);
});

test('with storage full, the game is played, with a warning', async () => {
  const page = await openApp();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await playSome(page);
  expect(await bannerOf(page)).toBe(WORDS.en.notSaved);
  await page.goBack();
  expect(await page.innerText('dialog h2')).toBe(WORDS.en.leaveQuestion);
});

test('the game and the settings that version 0.1.0 stored still open', async () => {
  const page = await openApp();
  const old = readFileSync(new URL('fixtures/local-game-0.1.0.txt', import.meta.url), 'utf8');
  await page.evaluate((old) => {
    localStorage.setItem('tapete.match', old);
    localStorage.setItem('tapete.preferences', '{"name":"Ana","language":"it","speed":"instant"}');
  }, old);
  for (let load = 0; load < 2; load++) {
    await page.reload();
    await nextTurn(page);
    expect([await movesOf(page), await page.getAttribute('html', 'lang')]).toEqual([3, 'it']);
  }
  await clickMove(page);
  const kept = (await newTab(page)).locator('.kept li');
  await expect.poll(() => kept.count()).toBe(1);
});

test('a game that version 0.2.0 kept still opens, where it stood', async () => {
  const page = await openApp();
  await store(
    page,
    readFileSync(new URL('fixtures/local-game-0.2.0.txt', import.meta.url), 'utf8'),
  );
  await nextTurn(page);
  expect(await movesOf(page)).toBe(3);
  await clickMove(page);
  expect(await (await newTab(page)).innerText('.kept li')).toContain('Ana · Against bots · Easy');
});

test('a seat that version 0.2.0 kept is taken back', async () => {
  const { url } = await serve();
  const { table, token, start: deal } = await join(url, { create: WHIST, name: 'Ana' });
  deal();
  const page = await openApp();
  await store(page, JSON.stringify({ game: 'whist22', name: 'Ana', url, table, token }));
  expect(await nextTurn(page)).toBe(true);
});

test('a seat that version 0.1.0 stored is taken back', async () => {
  const { url } = await serve();
  const { table, token, start: deal, reach } = await join(url, { create: WHIST, name: 'Ana' });
  deal();
  await reach(1);
  const page = await openApp();
  const seat = JSON.stringify({ url, table, token });
  await page.evaluate((seat) => sessionStorage.setItem('tapete.seat', seat), seat);
  await page.reload();
  expect(await nextTurn(page)).toBe(true);
});
