import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { test } from 'vitest';
import { expectAccessible } from './support/axe';
import { newTab, PHONE, serveApp } from './support/browser';
import { enterTable, goOnline, hostTable } from './support/online';
import { nextTurn, noticeOf, press, resumeAt } from './support/player';
import { serve } from './support/server';
import { wireTo } from './support/wire';

const openApp = serveApp();

test('axe finds no fault on one device', async () => {
  const page = await openApp();
  await resumeAt(page, knock, { players: 3 });
  await expectAccessible(page, 'Knock');
  await resumeAt(page, trumps, { players: 3, variant: 3 });
  await expectAccessible(page, 'Trumps');
  await resumeAt(page, whist22, { players: 3 }, ({ round, turn }) => round === 2 && turn === 0);
  await press(page, 'Hint');
  await noticeOf(page);
  await expectAccessible(page, 'Whist 22, with a hint');

  await page.setViewportSize(PHONE.viewport);
  await press(page, 'Rules');
  await expectAccessible(page, 'the rules');
  await press(page, 'Close');
  await press(page, 'Leave');
  await expectAccessible(page, 'the question on leaving');
  await press(page, 'Give up');
  await page.waitForSelector('.replay');
  await expectAccessible(page, 'the result');
  await press(page, 'Leave');
  await page.click('summary');
  await page.fill('[name=players]', '99');
  await expectAccessible(page, 'the lobby, with kept games and a refusal');
});

test('axe finds no fault online', async () => {
  const { url } = await serve();
  const wire = await wireTo(url);
  const ana = await goOnline(await openApp(), wire.url, 'Ana');
  const code = await hostTable(ana, 'whist22', { players: 2 });
  await expectAccessible(ana, 'the waiting room');
  await expectAccessible(await openApp({}, ana.url()), 'the invitation');
  await press(ana, 'Deal');
  await nextTurn(ana);
  await expectAccessible(ana, 'a turn against the clock');
  const spectator = await enterTable(await goOnline(await newTab(ana), url), code, 'Watch');
  await spectator.waitForSelector('.felt');
  await expectAccessible(spectator, 'a spectator’s table');

  wire.setDown(true);
  await ana.waitForSelector('.banner');
  await expectAccessible(ana, 'a lost connection');
  await ana.reload();
  await ana.waitForSelector('.connecting');
  await expectAccessible(ana, 'connecting');
});
