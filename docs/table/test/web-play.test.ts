import type { Page } from 'playwright-core';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { PHONE, serveApp } from './support/browser';
import {
  button,
  click,
  clickMove,
  clickToTheEnd,
  logOf,
  MARKUP_NAME,
  movesOf,
  nextTurn,
  noticeOf,
  OPEN,
  press,
  resumeAt,
  start,
  statusOf,
  WON,
  winnersOf,
} from './support/player';

const openApp = serveApp();

describe('a whole game by clicking', () => {
  test.each([
    ['Whist 22', 'whist22', { players: 3, startingPoints: 2 }],
    ['Knock', 'knock', { players: 3 }],
    ['Trumps 1', 'trumps', { variant: '1', players: 3, tricksToWin: 2 }],
    ['Trumps 2', 'trumps', { variant: '2', players: 5, tricksToWin: 2 }],
    ['Trumps 3', 'trumps', { variant: '3', players: 6, rounds: 1 }],
  ])('%s', async (_, game, fields) => {
    const page = await openApp();
    await start(page, game, fields);
    await clickToTheEnd(page);

    const result = await statusOf(page);
    expect(result).toMatch(WON);
    expect((await logOf(page)).at(-1)).toBe(result);
    expect(await page.locator('.sheet tfoot td').count()).toBe(fields.players);
    for (const winner of await winnersOf(page)) {
      expect(result).toMatch(winner === 'Guest' ? /you/i : winner);
    }
    expect(page.workers()).toHaveLength(1);
  });
});

test('a whole game by keyboard, with the focus showing', async () => {
  const page = await openApp();
  const { keyboard } = page;
  const tabTo = async (selector: string) => {
    while (!(await page.isVisible(`${selector}:focus`))) await keyboard.press('Tab');
  };
  await tabTo('[name=game]');
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await tabTo('[name=players]');
  await keyboard.type('2');
  await keyboard.press('Enter');

  while (await nextTurn(page)) {
    const before = await movesOf(page);
    const outline = await page
      .locator('.figure:focus-visible')
      .evaluate((figure) => getComputedStyle(figure).outlineStyle);
    expect(outline).toBe('solid');
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
    await page.waitForSelector('.actions .choice:focus');
    await keyboard.press('ArrowRight');
    await keyboard.press('Space');
    await page.waitForSelector(`main:not([data-moves="${before}"])`);
  }
  expect(await statusOf(page)).toMatch(WON);
  expect(await logOf(page)).toContain('You call “fewer beds”.');

  await tabTo('.replay input');
  await keyboard.press('Home');
  expect(await movesOf(page)).toBe(0);
});

describe('moves', () => {
  test('the joker is declared after it is played', async () => {
    const page = await openApp();
    const options = { players: 2, stack: [['joker']] } as const;
    await resumeAt(page, whist22, options, ({ phase }) => phase === 'playing');
    await press(page, 'Play the joker');
    await press(page, 'Joker as 22');
    await nextTurn(page);
    const log = await logOf(page);
    expect(log).toContain('You declare the joker as 22.');
    expect(log.at(-1)).toBe('You take the trick.');
  });

  test('the blind round shows every card but the player’s own', async () => {
    const page = await openApp();
    const options = { players: 6, startingPoints: 100 };
    await resumeAt(page, whist22, options, (view) => view.handSize === 1 && view.turn === 0);
    expect(await page.locator('.fan .card:not(.back)').count()).toBe(5);
    await clickMove(page);
    await nextTurn(page);
    const before = (await logOf(page)).length;
    await click(page.locator('.hand .back'));
    await nextTurn(page);
    expect((await logOf(page))[before]).toMatch(/^You play the/);
  });

  test('the dealer is told why a bid is forbidden', async () => {
    const page = await openApp();
    const options = { players: 3, firstPlayer: 1, hook: true };
    await resumeAt(page, whist22, options, ({ turn }) => turn === 0);
    await click(page.locator(`.chip:not(${OPEN})`), { force: true });
    expect(await noticeOf(page)).toMatch(/^The dealer may not bid/);
  });

  test('a hint names an open move and marks it', async () => {
    const page = await openApp();
    await resumeAt(page, whist22, { players: 4 });
    await press(page, 'Hint');
    const notice = await noticeOf(page);
    expect(notice).toBe(`Hint: ${await page.getAttribute(`.hinted${OPEN}`, 'aria-label')}`);
  });
});

test.each([
  ['no-preference', true],
  ['reduce', false],
] as const)('the full trick is shown, and with motion set to %s', async (reducedMotion, flies) => {
  const page = await openApp();
  await page.emulateMedia({ reducedMotion });
  await resumeAt(page, trumps, { players: 3, tricksToWin: 1 });
  await page.selectOption('[name=speed]', 'fast');
  const seen = await page.evaluateHandle(() => {
    const seen = { cards: 0, marked: false, flights: 0 };
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...flight) {
      seen.flights += 1;
      return animate.apply(this, flight);
    };
    new MutationObserver(() => {
      seen.cards = Math.max(seen.cards, document.querySelectorAll('.trick .card').length);
      seen.marked ||= document.querySelector('.trick .best') !== null;
    }).observe(document.body, { subtree: true, childList: true });
    return seen;
  });
  await clickToTheEnd(page);
  // Three cards go to the trick, and then to its winner.
  expect(await seen.jsonValue()).toEqual({ cards: 3, marked: true, flights: flies ? 6 : 0 });
});

test('a name that looks like markup stays text', async () => {
  const page = await openApp();
  await page.fill('[name=name]', MARKUP_NAME);
  await start(page, 'trumps', { players: 2, tricksToWin: 1 });
  await clickToTheEnd(page);
  await page.reload();
  expect(await page.textContent('.felt > .plate bdi')).toBe(MARKUP_NAME);
  expect(await page.textContent('.sheet bdi')).toBe(MARKUP_NAME);
  expect(await page.locator('img').count()).toBe(0);
});

describe('the second half of a double tap chooses nothing', () => {
  /** The joker is all that is left to play, so its values take the place of the button. */
  async function atBlindJoker(page: Page) {
    const stack = [[], [], ['joker']] as const;
    const options = { players: 7, firstPlayer: 5, startingPoints: 100, stack };
    await resumeAt(page, whist22, options, (view) => view.blind && view.phase === 'playing');
    return movesOf(page);
  }

  test('by finger', async () => {
    const page = await openApp(PHONE);
    const before = await atBlindJoker(page);
    const play = page.locator('.actions .choice');
    await play.scrollIntoViewIfNeeded();
    const box = (await play.boundingBox()) ?? expect.unreachable();
    const spot = { x: box.x + 15, y: box.y + box.height / 2 };
    // With their times given, the taps are as quick on a busy machine.
    const device = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000;
    async function tap(delay: number) {
      for (const [type, touchPoints] of [
        ['touchStart', [spot]],
        ['touchEnd', []],
      ] as const) {
        await device.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: [...touchPoints],
          timestamp: timestamp + delay,
        });
      }
    }
    await tap(0);
    await button(page, 'Joker as 0').waitFor();
    const underFinger = await page.evaluate(
      ({ x, y }) => document.elementFromPoint(x, y)?.textContent,
      spot,
    );
    expect(underFinger).toBe('Joker as 0');
    await tap(0.2);
    await press(page, 'Joker as 22');
    await page.waitForSelector(`main:not([data-moves="${before + 1}"])`);
    expect(await logOf(page)).toContain('You declare the joker as 22.');
  });

  test('by a key that is held down', async () => {
    const page = await openApp();
    const before = await atBlindJoker(page);
    await page.waitForSelector('.choice:focus');
    await page.keyboard.down('Enter');
    await button(page, 'Joker as 0').and(page.locator(':focus')).waitFor();
    await page.waitForTimeout(600);
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await movesOf(page)).toBe(before + 1);
  });
});
