import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { WORDS } from '../web/words';
import { newTab, PHONE, serveApp } from './support/browser';
import { expectLegible } from './support/legibility';
import { enterTable, goOnline, hostTable } from './support/online';
import {
  bannerOf,
  button,
  click,
  clickMove,
  clickToTheEnd,
  handOf,
  logOf,
  MARKUP_NAME,
  movesOf,
  namesOf,
  nextTurn,
  noticeOf,
  press,
  statusOf,
  WON,
  winnersOf,
} from './support/player';
import { join, serve, WHIST } from './support/server';

const openApp = serveApp();

const arrive = async (url: string, name = '') => goOnline(await openApp(), url, name);

const plateOf = (page: Page, name: string) => page.innerText(`.plate:has-text("${name}") .who`);

test('two players, a bot and a spectator see a game through on the server', async () => {
  const { url } = await serve();
  const host = await arrive(url, MARKUP_NAME);
  const code = await hostTable(host, 'whist22', { players: 3, startingPoints: 1 });
  const guest = await enterTable(await arrive(url, 'Bea'), code);
  const spectator = await enterTable(await arrive(url, 'Sam'), code, 'Watch');
  expect(await guest.locator('.waiting li').first().textContent()).toBe(MARKUP_NAME);
  expect(await guest.locator('img').count()).toBe(0);
  expect(await button(spectator, 'Deal').count()).toBe(0);
  expect(await spectator.innerText('.presence')).toBe(WORDS.en.watching);

  await press(host, 'Deal');
  await nextTurn(host);
  await clickMove(host);
  await nextTurn(guest);
  await spectator.reload();
  await spectator.waitForSelector('.fan');
  expect(await spectator.locator('.card:not(.back)').count()).toBe(0);
  expect(await spectator.innerText('.presence')).toBe(WORDS.en.watching);

  const hand = await handOf(guest);
  const log = await logOf(guest);
  await guest.reload();
  await nextTurn(guest);
  expect(await logOf(guest)).toEqual(log);
  expect(await handOf(guest)).toBe(hand);

  await Promise.all([host, guest, spectator].map(clickToTheEnd));
  const winners = await winnersOf(host);
  expect(await statusOf(host)).toMatch(WON);
  for (const page of [guest, spectator]) {
    expect(await winnersOf(page)).toEqual(winners);
    expect(await page.locator('.plate bdi').allTextContents()).toContain(MARKUP_NAME);
    expect((await logOf(page)).join()).toContain(`${MARKUP_NAME} plays`);
    expect(await page.locator('img').count()).toBe(0);
  }

  await press(spectator, 'Leave');
  await spectator.click('summary');
  await spectator.fill('[name=table]', code);
  await press(spectator, 'Join');
  expect(await noticeOf(spectator)).toContain(WORDS.en.failures['game-over']);
});

test('the waiting room shows the options and each player’s own seat, and tells guests apart', async () => {
  const { url } = await serve();
  const host = await arrive(url);
  const code = await hostTable(host, 'whist22', {
    startingPoints: 9,
    firstPlayer: '1',
    level: 'easy',
  });
  const guest = await arrive(url);
  await guest.fill('[name=table]', code.toUpperCase());
  await guest.press('[name=table]', 'Enter');
  await guest.waitForSelector('.waiting li');
  await join(url, { table: code, name: 'Dario' });

  const seats = (page: Page) => page.locator('.waiting li').allTextContents();
  const free = `Mara · ${WORDS.en.freeSeat}`;
  await expect.poll(() => seats(guest)).toEqual(['Guest', 'Guest 2 · you', 'Dario', free]);
  await expect.poll(() => seats(host)).toEqual(['Guest · you', 'Guest 2', 'Dario', free]);
  expect(await guest.innerText('.options')).toMatch(
    /First to play\s+2. Guest 2\s+Starting points\s+9.*Level of the bots\s+Easy/s,
  );
  await press(host, 'Deal');
  await nextTurn(guest);
  expect(await namesOf(guest)).toEqual(['Guest', 'Guest 2', 'Dario', 'Mara']);
});

test('the link invites a stranger, and gives a player who closed their tab the seat again', async () => {
  const { url } = await serve({ awayMs: 1000 });
  const ana = await arrive(url, 'Ana');
  await hostTable(ana, 'whist22', { players: 2 });
  const link = await ana.inputValue('[name=link]');
  const ben = await openApp({}, link);
  await ben.fill('[name=name]', 'Ben');
  await press(ben, 'Join');
  await press(ben, 'Deal');
  await nextTurn(ana);
  const hand = await handOf(ana);

  await ana.close();
  await nextTurn(ben);
  expect(await plateOf(ben, 'Ana')).toBe('1 · away');
  expect(await ben.innerText('.prompt .note')).toBe('Ana is away, so a bot moved for them.');

  const back = await newTab(ana, link);
  expect(await back.innerText('.prompt .note')).toBe(WORDS.en.missed(1));
  expect(await handOf(back)).toBe(hand);
  await expect.poll(() => plateOf(ben, 'Ana')).toBe('1');
  await clickMove(ben);
  await nextTurn(back);

  const third = await newTab(ana, link);
  await nextTurn(third);
  expect(await bannerOf(back)).toBe(WORDS.en.failures.replaced);
});

test('the code leads back to a kept seat, before the deal too', async () => {
  const { url, stored } = await serve();
  const { table } = await join(url, { create: { ...WHIST, options: { players: 3 } }, name: 'Ana' });
  const first = await enterTable(await arrive(url, 'Ben'), table);
  await first.close();
  const second = await enterTable(await goOnline(await newTab(first), url, 'Ben'), table);
  expect(await second.innerText('.waiting [aria-current=true]')).toBe('Ben · you');
  expect((await stored(table)).seats.map((seat) => seat?.name)).toEqual(['Ana', 'Ben', undefined]);
});

test('on a shared browser, another name is asked who it is, and never given the seat', async () => {
  const { url } = await serve();
  const first = await arrive(url, 'Ana');
  const code = await hostTable(first, 'whist22', { players: 2 });
  async function joinAs(name: string, answer: string) {
    const tab = await goOnline(await newTab(first), url, name);
    await tab.fill('[name=table]', code);
    await press(tab, 'Join');
    await press(tab, answer);
    return tab;
  }
  const second = await joinAs('Ben', 'Take a new seat as Ben');
  await press(second, 'Deal');
  await nextTurn(first);
  await Promise.all([first.reload(), second.reload()]);
  expect(await first.innerText('.felt > .plate bdi')).toBe('Ana');
  expect(await second.innerText('.felt > .plate bdi')).toBe('Ben');

  const third = await joinAs('Cy', 'Take a new seat as Cy');
  expect(await noticeOf(third)).toContain(WORDS.en.failures['game-started']);
  expect(await first.isVisible('.banner')).toBe(false);
  await press(third, 'Join');
  await press(third, 'Go on as Ana');
  expect(await nextTurn(third)).toBe(true);
});

test('a seat that is discarded in the lobby is freed, and its tab is told', async () => {
  const { url } = await serve();
  const ana = await join(url, { create: WHIST, name: 'Ana' });
  const seated = await enterTable(await arrive(url, 'Ben'), ana.table);
  const lobby = await newTab(seated);
  await press(lobby, 'Discard');
  await click(lobby.locator('dialog .danger'));
  await expect.poll(ana.names).toEqual(['Ana', null]);
  await expect.poll(() => bannerOf(seated)).toBe(WORDS.en.failures.discarded);
});

test('a player who was away for a rematch is told how the game before it ended', async () => {
  const { url } = await serve({ awayMs: 100 });
  const create = { game: 'trumps', options: { players: 3, tricksToWin: 1, firstPlayer: 2 } };
  const ana = await join(url, { create, name: 'Ana' });
  const ben = await enterTable(await arrive(url, 'Ben'), ana.table);
  const link = ben.url();
  await ben.close();
  ana.start();
  await ana.finish();
  ana.rematch();
  await ana.reach(3);
  const note = await (await newTab(ben, link)).innerText('.prompt .note');
  expect(note).toContain(WORDS.en.missedEnd(''));
  expect(note).toMatch(WON);
});

test('Leave asks first, and a player who gives up keeps their name for what they did', async () => {
  const { url } = await serve();
  const ana = await arrive(url, 'Ana');
  const code = await hostTable(ana, 'whist22', { players: 2 });
  const ben = await enterTable(await arrive(url, 'Ben'), code);
  await press(ana, 'Deal');
  await nextTurn(ana);
  await press(ana, 'Leave');
  await press(ana, 'Stay');
  await clickMove(ana);
  await press(ana, 'Leave');
  await press(ana, 'Give up');
  await expect.poll(() => plateOf(ben, 'Ana')).toBe('1 · left');
  expect(await ben.innerText('.presence')).toBe(WORDS.en.hasGivenUp('Ana'));
  expect(await ana.inputValue('[name=server]')).toBe(url);

  await nextTurn(ben);
  await clickMove(ben);
  await nextTurn(ben);
  expect(await namesOf(ben)).toEqual(['Ana', 'Ben']);
  const log = (await logOf(ben)).join('\n');
  expect(log).toMatch(/\nAna bids.*\nYou bid.*\nAna has left, so a bot moved for them.\nAna plays/);
});

test('a rematch is dealt once both players have asked, and a spectator follows it', async () => {
  const { url } = await serve();
  const ana = await goOnline(await openApp(PHONE), url, 'Ana');
  const code = await hostTable(ana, 'trumps', { players: 2, tricksToWin: 1 });
  const ben = await enterTable(await arrive(url, 'Ben'), code);
  const spectator = await enterTable(await arrive(url), code, 'Watch');
  await press(ana, 'Deal');
  await Promise.all([ana, ben, spectator].map(clickToTheEnd));
  expect(await button(spectator, 'Rematch').count()).toBe(0);

  await press(ana, 'Rematch');
  await expect.poll(() => button(ana, 'Rematch').isDisabled()).toBe(true);
  await expectLegible(ana, 'the footer');
  await expect.poll(() => ben.innerText('.ready')).toBe(WORDS.en.ready('Ana'));
  await press(ben, 'Rematch');
  for (const page of [ana, ben, spectator]) {
    await expect.poll(() => movesOf(page)).toBe(0);
    expect((await logOf(page)).join()).not.toMatch(WON);
  }
  await ben.waitForSelector('.my-turn');
  await clickMove(ben);
  await Promise.all([ana, spectator].map((page) => page.waitForSelector('.replay')));
});

test('when a turn runs out, everyone is told', async () => {
  const { url } = await serve({ turnMs: 1500 });
  const ana = await arrive(url, 'Ana');
  const code = await hostTable(ana, 'whist22', { players: 2, startingPoints: 100 });
  const spectator = await enterTable(await arrive(url), code, 'Watch');
  await spectator.selectOption('[name=language]', 'es');
  await press(ana, 'Deal');
  for (const [page, note] of [
    [ana, WORDS.en.standInForYou.late],
    [spectator, WORDS.es.standIn.late('Ana')],
  ] as const) {
    expect(await page.innerText('.prompt .note')).toBe(note);
    expect(await logOf(page)).toContain(note);
    expect(await page.isVisible('.banner')).toBe(false);
  }
});

const secondsOn = async (page: Page) => Number.parseInt(await page.innerText('[role=timer]'), 10);

test.each([-5, 5])(
  'the countdown is right with the device’s clock %i minutes out',
  async (minutes) => {
    const { url } = await serve({ turnMs: 120_000 });
    const page = await openApp();
    await page.clock.setSystemTime(Date.now() + minutes * 60_000);
    await page.reload();
    await hostTable(await goOnline(page, url), 'whist22', { players: 2 });
    await press(page, 'Deal');
    await nextTurn(page);
    await expect.poll(() => secondsOn(page)).toBeLessThan(120);
    expect(await secondsOn(page)).toBeGreaterThan(90);
  },
);

test('at seven seats and normal speed, a turn is offered with all its time', async () => {
  // Six tricks take about 50 s to show, and any one of them takes longer than the slack below.
  const { url, stored } = await serve({ turnMs: 20_000, botMs: 800 });
  const page = await arrive(url, 'Ana');
  await page.selectOption('[name=speed]', 'normal');
  const fields = { variant: '2', players: 7, tricksToWin: 20, firstPlayer: '1' };
  const code = await hostTable(page, 'trumps', fields);
  await press(page, 'Deal');
  await page.waitForSelector('.my-turn', { timeout: 150_000 });
  expect(await secondsOn(page)).toBeGreaterThanOrEqual(17);
  await clickMove(page);
  expect((await stored(code)).standIns).toBeUndefined();
}, 180_000);

test('a screen that is not waited for hurries, and so keeps up', async () => {
  const { url } = await serve();
  // About 50 tricks, which would take minutes at the chosen speed.
  const create = { game: 'trumps', options: { variant: 2, players: 7, tricksToWin: 12 } };
  const ana = await join(url, { create, name: 'Ana' }, true);
  const spectator = await enterTable(await arrive(url), ana.table, 'Watch');
  await spectator.selectOption('[name=speed]', 'fast');
  ana.start();
  const { view } = await ana.finish();
  await spectator.waitForSelector('.replay');
  expect(await movesOf(spectator)).toBe(view.moves);
});
