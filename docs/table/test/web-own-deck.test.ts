import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { PHONE, serveApp } from './support/browser';
import { buildApp } from './support/build-app';
import { expectLegible } from './support/legibility';
import { click, resumeAt } from './support/player';
import { trumps } from './support/trumps-deck';

const app = await buildApp({
  file: fileURLToPath(new URL('support/trumps-deck.ts', import.meta.url)),
});
afterAll(app.remove);
const openApp = serveApp(app.outDir);

test('a Trumps deck shows its blanks, its formats and its one-way categories', async () => {
  const page = await openApp(PHONE);
  await resumeAt(page, trumps, { players: 2, firstPlayer: 0, tricksToWin: 2, stack: [[101]] });
  const figures = page.locator('.hand .figure');
  expect(await figures.allTextContents()).toEqual([
    '▼ Built 1900',
    'Height 50 m',
    'Steps (counted) 1,200',
    'Bells no figure',
  ]);
  await expectLegible(page, 'the card');

  const calls = page.locator('.actions .primary');
  await click(figures.nth(1));
  expect(await calls.count()).toBe(2);
  await click(figures.first());
  expect(await calls.allTextContents()).toEqual(['▼ Built, lowest wins']);
  await click(calls);
  // The bot leads the second trick, so its worker has the deck too.
  await page.waitForSelector('main[data-moves="2"]');
});
