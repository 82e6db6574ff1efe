import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WORDS } from '../web/words';
import { LAPTOP, PHONE, serveApp } from './support/browser';
import { isInSight } from './support/legibility';
import { goOnline } from './support/online';
import {
  button,
  choose,
  clickMove,
  logOf,
  namesOf,
  nextTurn,
  noticeOf,
  press,
  start,
} from './support/player';
import { freePort } from './support/programs';
import { serve } from './support/server';

const openApp = serveApp();

test('the lobby shows the error of setup, and offers only the options that apply', async () => {
  const page = await openApp();
  await choose(page, 'trumps', { players: 5 });
  expect(await noticeOf(page)).toMatch(/^The options are not valid.*4/);
  expect(await button(page, 'Play against bots').isDisabled()).toBe(true);

  await page.selectOption('[name=variant]', '3');
  expect(await button(page, 'Play against bots').isDisabled()).toBe(false);
  expect(await page.isVisible('[name=rounds]')).toBe(true);
  expect(await page.isVisible('[name=tricksToWin]')).toBe(false);

  await page.fill('[name=players]', '2.5');
  expect(await noticeOf(page)).toBe('“Players” must be a whole number.');
});

test('the first player is offered by the number and name that the table shows', async () => {
  const page = await openApp();
  await page.fill('[name=name]', 'clara');
  await choose(page, 'whist22', { firstPlayer: '3', players: 3 });
  expect(await page.inputValue('[name=firstPlayer]')).toBe('0');
  const offered = await page.locator('[name=firstPlayer] option').allTextContents();
  expect(offered).toEqual(['1. clara', '2. Bruno', '3. Mara']);

  await page.selectOption('[name=firstPlayer]', '3. Mara');
  await press(page, 'Play against bots');
  await nextTurn(page);
  expect(await namesOf(page)).toEqual(['clara', 'Bruno', 'Mara']);
  expect(await page.innerText('.plate:has-text("Mara") .who')).toBe('3 · bot');
  expect((await logOf(page)).find((line) => line.includes(' bids '))).toMatch(/^Mara/);
});

test('every game’s rules are there in every language, before and during play', async () => {
  const page = await openApp();
  const seen = new Set<string>();
  for (const [language, words] of Object.entries(WORDS)) {
    await page.selectOption('[name=language]', language);
    for (const game of ['whist22', 'knock', 'trumps']) {
      await choose(page, game, {});
      await press(page, words.rules);
      seen.add(await page.innerText('dialog .rules'));
      await page.keyboard.press('Escape');
      await page.waitForSelector('dialog', { state: 'detached' });
    }
  }
  expect(seen.size).toBe(9);

  await start(page, 'whist22', { startingPoints: 9 });
  await nextTurn(page);
  await press(page, 'Regole');
  expect(await page.innerText('dialog')).toMatch(/Jolly.*Punti iniziali\s+9/s);
  await press(page, 'Chiudi');
  await clickMove(page);
});

test.each([
  ['a phone', PHONE],
  ['a small laptop', LAPTOP],
])('on %s, a wrong code is explained where it was typed', async (_, device) => {
  const { url } = await serve();
  const page = await goOnline(await openApp(device), url);
  await page.press('[name=table]', 'Enter');
  expect(await noticeOf(page)).toBe(WORDS.en.typeCode);
  await page.keyboard.type('abc');
  await page.press('[name=table]', 'Enter');
  const notice = page.getByText(WORDS.en.failures['no-such-table']);
  await expect.poll(() => isInSight(notice)).toBe(true);
  expect(await isInSight(page.locator('[name=table]'))).toBe(true);
  expect(await page.inputValue('[name=table]')).toBe('abc');
});

test('a bad server address is explained in the player’s language, and is kept', async () => {
  const stranger = createServer((_request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', '*').end('<p>Hello');
  });
  const strangerPort = await freePort();
  await once(stranger.listen(strangerPort, '127.0.0.1'), 'listening');
  onTestFinished(() => void stranger.close());
  const dead = `127.0.0.1:${await freePort()}`;

  const page = await goOnline(await openApp({ locale: 'es-ES' }), '');
  for (const [address, reason] of [
    [' ', 'no-address'],
    [dead, 'bad-address'],
    [`ws://${dead}`, 'unreachable'],
    ['ws://', 'bad-address'],
    [`http://127.0.0.1:${strangerPort}/`, 'not-a-server'],
  ] as const) {
    await page.fill('[name=server]', address);
    await press(page, 'Abrir una mesa');
    await expect.poll(() => noticeOf(page)).toContain(WORDS.es.failures[reason]);
  }
  await page.reload();
  expect(await page.inputValue('[name=server]')).toBe(`http://127.0.0.1:${strangerPort}/`);
});
