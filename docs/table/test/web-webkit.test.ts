import { expect, test } from 'vitest';
import { serveApp } from './support/browser';
import { goOnline, hostTable } from './support/online';
import { clickToTheEnd, WON, winnersOf } from './support/player';
import { serve } from './support/server';
import { openWebKit } from './support/webkit';

const openApp = serveApp();

test('WebKit plays beside Chromium, through a reload, and against bots', async () => {
  const { url } = await serve();
  const ana = await goOnline(await openApp(), url, 'Ana');
  await hostTable(ana, 'whist22', { players: 7, startingPoints: 1, firstPlayer: '1' });

  const kit = await openWebKit(await ana.inputValue('[name=link]'));
  await kit.fill('[name=name]', 'Kit');
  await kit.click('.invitation .primary');
  await kit.click('.waiting .primary');
  await kit.nextTurn();
  await kit.reload();
  await Promise.all([clickToTheEnd(ana), kit.clickToTheEnd()]);
  expect((await kit.textsOf('.won bdi')).sort()).toEqual(await winnersOf(ana));

  await kit.click('header button');
  await kit.click('[name=level] [value=easy]');
  await kit.fill('[name=players]', '7');
  await kit.fill('[name=startingPoints]', '1');
  await kit.click('.buttons .primary');
  await kit.clickToTheEnd();
  expect((await kit.textsOf('[role=status]')).join()).toMatch(WON);
}, 180_000);
