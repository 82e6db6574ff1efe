import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { auction, courtship, poker, rummy } from './games';
import { PHONE, serveApp } from './support/browser';
import { buildApp } from './support/build-app';
import { overflowOf } from './support/legibility';
import {
  button,
  insist,
  logOf,
  movesOf,
  noticeOf,
  press,
  resumeAt,
  start,
  statusOf,
} from './support/player';
import { cardsIn, pile, touchToTheEnd } from './support/touch';

const app = await buildApp({ file: fileURLToPath(new URL('games/index.ts', import.meta.url)) });
afterAll(app.remove);
const openApp = serveApp(app.outDir);

test.each([auction.id, courtship.id, poker.id, rummy.id])(
  '%s, which has no words, is played to its end in a Spanish browser',
  async (id) => {
    const page = await openApp({ ...PHONE, locale: 'es-MX' });
    await start(page, id, { level: 'easy' });
    await touchToTheEnd(page, async () => expect(await overflowOf(page)).toEqual([]));
    expect(await page.innerText('.log h2')).not.toBe('Log');
    expect(await statusOf(page)).toMatch(/\bwins?\b/);
  },
);

test('a card leads to a player and then to a guess, and skips those that do not apply', async () => {
  const page = await openApp();
  const stack = [['baron', 'princess', 'priest', 'countess', 'guard']] as const;
  await resumeAt(page, courtship, { players: 3, stack });
  await insist(page, 'Princess');
  expect(await noticeOf(page)).toBe('The princess cannot be played.');
  await press(page, 'Guard');
  await press(page, 'Clara');
  // The princess in the hand is not the one that is guessed.
  expect(await cardsIn(page, '.question')).toHaveLength(5);
  await press(page, 'Countess');
  await expect.poll(() => page.locator('.tally em').allTextContents()).toContain('Out');

  await resumeAt(page, courtship, { players: 3, stack: [['baron', 'handmaid']] });
  await press(page, 'Handmaid');
  await expect.poll(() => logOf(page)).toContain('You play the Handmaid.');
});

test('a card with several uses waits to be told which', async () => {
  const page = await openApp();
  await resumeAt(page, rummy, { players: 2, stack: [{ hands: [['7C', '7D', '7H', '7S', 'KD']] }] });
  await press(page, 'Discards');
  for (const suit of ['clubs', 'diamonds']) await press(page, `seven of ${suit}`);
  await insist(page, 'king of diamonds');
  expect(await noticeOf(page)).toBe('A meld is of one rank.');
  await press(page, 'seven of hearts');
  await press(page, /^Meld .*7/);
  await press(page, 'seven of spades');
  await button(page, 'Discard 7♠').waitFor();
  await press(page, 'Meld 1');
  await expect.poll(() => cardsIn(page, pile('Meld 1'))).toEqual(['7C', '7D', '7H', '7S']);
  await press(page, 'king of diamonds');
  expect(await movesOf(page)).toBe(3);
  await press(page, 'Discards');
  await expect.poll(() => movesOf(page)).toBeGreaterThan(3);
});

test('a list may be left empty, and fields show at the seats and on the table', async () => {
  const page = await openApp();
  await resumeAt(page, poker, { players: 2 });
  const hand = await cardsIn(page, '.own-hand');
  await press(page, /^Exchange/);
  await button(page, 'Bet 20').waitFor();
  expect(await cardsIn(page, '.own-hand')).toEqual(hand);
  expect(await page.textContent('.seat .tally')).toBe('Chips 5,000Bets 0Dealer');
  expect(await page.locator('.facts li').allTextContents()).toEqual(['Betting', 'Pot 0']);
});

test('a look gives faces, captions in each language and a component, and its text stays text', async () => {
  const page = await openApp();
  await resumeAt(page, auction, { players: 3 });
  const lots = page.locator(pile('Lots'));
  expect(await lots.locator('img').count()).toBe(4);
  expect(await lots.locator('strong').first().textContent()).toBe('<b>House</b>');
  for (const [language, caption] of [
    ['es', 'En venta'],
    ['it', 'For sale'],
    ['en', 'For sale'],
  ]) {
    await page.selectOption('[name=language]', language);
    expect(await lots.locator('figcaption').textContent()).toBe(caption);
  }
  await page.selectOption('[name=speed]', 'slow');
  await press(page, 'Stay out');
  await expect.poll(() => page.textContent('.own .secret')).toBe('Offer 0');
});
