// Games that are unlike the three: for one player, and with moves out of turn.
import { expect, test } from 'vitest';
import { cheat } from '../../examples/games/cheat';
import { klondike } from '../../examples/games/klondike';
import { WORDS } from '../web/words';
import { serveApp } from './support/browser';
import { goOnline, hostTable } from './support/online';
import { click, logOf, movesOf, nextTurn, noticeOf, press, resumeAt } from './support/player';
import { serve } from './support/server';

const openApp = serveApp();

test('a game for one is played with no bots, and online too', async () => {
  const page = await openApp();
  await page.check('[name=game][value=klondike]');
  expect(await page.locator('[name=players], [name=level]').count()).toBe(0);
  await press(page, 'Play');
  expect(await nextTurn(page)).toBe(true);
  await press(page, 'Leave');
  await press(page, 'Give up');
  await page.waitForSelector('.replay');

  await press(page, 'Leave');
  const { url } = await serve({ games: [klondike] });
  await hostTable(await goOnline(page, url), 'klondike', {});
  await press(page, 'Deal');
  expect(await nextTurn(page)).toBe(true);
});

test('bots leave the player time for a challenge, and then play on', async () => {
  const page = await openApp();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const canChallenge = ({ moves }: { moves: number }) => moves === 2;
  await resumeAt(page, cheat, { players: 4 }, canChallenge);
  await press(page, 'Hint');
  expect(await noticeOf(page)).toMatch(new RegExp(`^Hint: (Challenge|${WORDS.en.letItGo})`));
  // The bots had been asked before the hint was, and the worker answers in order.
  await press(page, 'Dismiss');
  await press(page, 'Hint');
  await noticeOf(page);
  expect(await movesOf(page)).toBe(2);
  await click(page.locator('.felt').getByRole('button', { name: /^Challenge/ }));
  // The next bot's claim follows at once, and the one after it when the player's time is up.
  await page.waitForSelector('main[data-moves="4"]');
  expect((await logOf(page)).join()).toMatch(/You challenge/);
  await page.clock.resume();
  await expect.poll(() => movesOf(page)).toBeGreaterThan(4);
});

test('a bot challenges a claim that it knows to be false, out of turn', async () => {
  const page = await openApp();
  const stack = [{ hands: [['KS'], [], ['2C', '2D', '2H', '2S']] }] as const;
  await resumeAt(page, cheat, { players: 3, stack });
  await click(page.locator('.own [data-card=KS]'), { force: true });
  await click(page.locator('.actions .primary').first());
  await expect.poll(async () => (await logOf(page)).join()).toMatch(/Clara challenges/);
});
