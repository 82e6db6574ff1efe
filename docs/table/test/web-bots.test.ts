// Against bots: their level, taking a move back, and a rematch.
import type { Page } from 'playwright-core';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import type { Question } from '../web/bots/start';
import { WORDS } from '../web/words';
import { newTab, PHONE, serveApp } from './support/browser';
import { illegibleOn } from './support/legibility';
import {
  button,
  clickMove,
  clickToTheEnd,
  logOf,
  movesOf,
  nextTurn,
  noticeOf,
  press,
  resumeAt,
  snapshotOf,
  start,
  WON,
} from './support/player';

const openApp = serveApp();

/** Records what the page asks of its worker. While `holding`, the questions wait for `release`. */
function watchWorker(page: Page, holding = false) {
  return page.evaluateHandle((holding) => {
    const { postMessage } = Worker.prototype;
    const asked: Question[] = [];
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (question, ports) {
      const post = () => postMessage.call(this, question, ports as StructuredSerializeOptions);
      asked.push(question);
      if (holding) held.push(post);
      else post();
    };
    function release(): void {
      holding = false;
      for (const post of held) post();
    }
    return { asked, release };
  }, holding);
}

test('a game keeps the level that it began with, and the lobby the latest chosen', async () => {
  const page = await openApp();
  await start(page, 'whist22', { players: 2, level: 'easy' });
  await nextTurn(page);
  const lobby = await newTab(page);
  expect(await lobby.inputValue('[name=level]')).toBe('easy');
  await lobby.selectOption('[name=level]', 'hard');
  expect(await lobby.innerText('.kept li')).toContain('Against bots · Easy');

  await page.reload();
  await nextTurn(page);
  const worker = await watchWorker(page);
  await clickMove(page);
  await nextTurn(page);
  expect(await worker.evaluate(({ asked }) => asked)).toMatchObject([{ level: 'easy' }]);
  await press(page, 'Rules');
  expect(await page.innerText('.options')).toMatch(/Level of the bots\s+Easy/);
});

describe('undo', () => {
  test('goes back past the bots’ moves, and a reload stays there', async () => {
    const page = await openApp();
    await resumeAt(page, whist22, { players: 4 });
    expect(await button(page, 'Undo').count()).toBe(0);
    const before = await snapshotOf(page);
    await clickMove(page);
    await nextTurn(page);
    expect(await movesOf(page)).toBe(4);
    await press(page, 'Undo');
    expect(await snapshotOf(page)).toBe(before);
    await page.reload();
    await nextTurn(page);
    expect(await snapshotOf(page)).toBe(before);
    await clickMove(page);
    await nextTurn(page);
    expect((await logOf(page)).filter((line) => line.startsWith('You bid'))).toHaveLength(1);
  });

  test('asks first if the player has seen cards since, in each language', async () => {
    const page = await openApp(PHONE);
    await resumeAt(page, whist22, { players: 3 }, ({ phase }) => phase === 'playing');
    const before = await snapshotOf(page);
    await clickMove(page);
    await nextTurn(page);
    const played = await movesOf(page);
    for (const language of ['es', 'it', 'en'] as const) {
      const words = WORDS[language];
      await page.selectOption('[name=language]', language);
      await press(page, words.undo);
      expect(await page.innerText('dialog p')).toBe(words.undoWarning);
      expect(await illegibleOn(page)).toEqual([]);
      await press(page, words.cancel);
      expect(await movesOf(page)).toBe(played);
    }
    await press(page, 'Undo');
    await press(page, 'Undo anyway');
    expect(await snapshotOf(page)).toBe(before);
  });

  test('drops the move that a bot was thinking about', async () => {
    const page = await openApp();
    await resumeAt(page, whist22, { players: 2 });
    const worker = await watchWorker(page, true);
    await press(page, 'Bid 0');
    await press(page, 'Undo');
    await press(page, 'Bid 7');
    await press(page, 'Undo');
    await press(page, 'Bid 1');
    await worker.evaluate(({ release }) => release());
    await nextTurn(page);
    expect(await movesOf(page)).toBe(2);
    // The worker answers in order, so a stale answer would have been refused before the hint.
    await press(page, 'Hint');
    expect(await noticeOf(page)).toMatch(/^Hint/);
    const asked = await worker.evaluate(({ asked }) => asked.map(({ view }) => view.moves));
    expect(asked).toEqual([1, 1, 1, 2]);
  });

  test('takes back the move that ended the game', async () => {
    const page = await openApp();
    await resumeAt(page, trumps, { players: 2, tricksToWin: 1 });
    await clickToTheEnd(page);
    await press(page, 'Start');
    await press(page, 'Undo');
    await press(page, 'Undo anyway');
    await page.waitForSelector('.my-turn');
    expect(await page.isVisible('footer')).toBe(false);
  });
});

test('a rematch has a new log and the next first player, and replaces the kept game', async () => {
  const page = await openApp();
  await resumeAt(page, whist22, { players: 3, startingPoints: 1 }, ({ result }) => result !== null);
  await press(page, 'Start');
  await press(page, 'Rematch');
  await page.waitForSelector('.my-turn');
  const log = await logOf(page);
  expect(log.join()).not.toMatch(WON);
  expect(log.slice(-2).join()).toMatch(/^Bruno bids.*Clara bids/);

  await page.reload();
  await nextTurn(page);
  expect(await logOf(page)).toEqual(log);
  const kept = (await newTab(page)).locator('.kept li');
  await expect.poll(() => kept.count()).toBe(1);
});
