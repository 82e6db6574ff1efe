import type { Page } from 'playwright-core';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import {
  button,
  choose,
  clickMove,
  clickToTheEnd,
  logOf,
  MARKUP_NAME,
  movesOf,
  nextTurn,
  noticeOf,
  OPEN,
  overflowOf,
  resumeAt,
  serveApp,
  start,
  statusOf,
  store,
} from './web-support';

const openApp = serveApp();

const WON = /wins|share the win/;

// The first player holds both red queens, the king of clubs, and a four and a five of diamonds.
// The queen of spades is turned up.
const QUEENS = {
  players: 2,
  knockLimit: 0,
  stack: [['QH', '3C', 'QD', '6C', 'KC', '7C', '4D', '8C', '5D', '9C', 'QS']],
} as const;

// A forced click, because Playwright will not click what is marked as unavailable.
const insist = (page: Page, name: string) => button(page, name).click({ force: true });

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
    for (const winner of await page.locator('.plate.won bdi').allTextContents()) {
      expect(result).toContain(winner);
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
  expect(await logOf(page)).toContain('Guest calls “fewer beds”.');

  await tabTo('.replay input');
  await keyboard.press('Home');
  expect(await movesOf(page)).toBe(0);
});

describe('moves', () => {
  test('Knock says why a card or a draw is refused, in each language', async () => {
    const page = await openApp();
    await resumeAt(page, knock, QUEENS);
    expect(await button(page, 'king of clubs').getAttribute('aria-disabled')).toBe('true');
    await page.locator('.actions').getByText('Draw').click({ force: true });
    expect(await noticeOf(page)).toMatch(/^You cannot draw or pass while you can play the queen/);
    await insist(page, 'king of clubs');
    expect(await noticeOf(page)).toMatch(
      /^You cannot play the king of clubs on the queen of spades/,
    );

    await page.selectOption('[name=language]', 'es');
    expect(await noticeOf(page)).toContain('rey de tréboles');
    await page.selectOption('[name=language]', 'it');
    expect(await noticeOf(page)).toContain('re di fiori');
    expect(await page.getAttribute('html', 'lang')).toBe('it');
    expect(await movesOf(page)).toBe(0);
  });

  test('a set is laid in the order picked', async () => {
    const page = await openApp();
    await resumeAt(page, knock, QUEENS);
    await button(page, 'queen of hearts').click();
    await button(page, 'queen of diamonds').click();
    await button(page, 'Play Q♥ Q♦').click();
    await nextTurn(page);
    const discards = await page
      .locator('.discards .card')
      .evaluateAll((cards) => cards.map((card) => card.dataset.card));
    expect(discards).toEqual(['QS', 'QH', 'QD']);
  });

  test('a card that goes only as part of a set is open, and is laid with its pair', async () => {
    const page = await openApp();
    // After a nine on a nine the sevens go only as a pair, and the king of spades forbids a draw.
    const stack = [['9S', '7C', 'TD', '7D', 'JD', 'JC', 'QC', 'QD', 'KD', 'KS', '9H']] as const;
    const options = { players: 2, firstPlayer: 1, knockLimit: 0, stack };
    await resumeAt(page, knock, options, ({ moves }) => moves === 1);
    await nextTurn(page);
    await clickMove(page);
    await nextTurn(page);
    const discards = await page
      .locator('.discards .card')
      .evaluateAll((cards) => cards.map((card) => card.dataset.card));
    expect(discards.join()).toContain('9S,7C,7D');
  });

  test('the joker is declared after it is played', async () => {
    const page = await openApp();
    const options = { players: 2, stack: [['joker']] } as const;
    await resumeAt(page, whist22, options, ({ phase }) => phase === 'playing');
    await button(page, 'Play the joker').click();
    await button(page, 'Joker as 22').click();
    await nextTurn(page);
    const log = await logOf(page);
    expect(log).toContain('Ana declares the joker as 22.');
    expect(log.at(-1)).toBe('Ana takes the trick.');
  });

  test('the blind round shows every card but the player’s own', async () => {
    const page = await openApp();
    const options = { players: 6, startingPoints: 100 };
    await resumeAt(page, whist22, options, (view) => view.handSize === 1 && view.turn === 0);
    expect(await page.locator('.fan .card:not(.back)').count()).toBe(5);
    await clickMove(page);
    await nextTurn(page);
    const before = (await logOf(page)).length;
    await page.locator('.hand .back').click();
    await nextTurn(page);
    expect((await logOf(page))[before]).toMatch(/^Ana plays the/);
  });

  test('the dealer is told why a bid is forbidden', async () => {
    const page = await openApp();
    const options = { players: 3, firstPlayer: 1, hook: true };
    await resumeAt(page, whist22, options, ({ turn }) => turn === 0);
    await page.locator(`.chip:not(${OPEN})`).click({ force: true });
    expect(await noticeOf(page)).toMatch(/^The dealer may not bid/);
  });

  test('a hint names an open move and marks it', async () => {
    const page = await openApp();
    await resumeAt(page, whist22, { players: 4 });
    await button(page, 'Hint').click();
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

test('the lobby shows the error of setup, and offers only the options that apply', async () => {
  const page = await openApp();
  await choose(page, 'trumps', { players: 5 });
  expect(await noticeOf(page)).toMatch(/^The options are not valid.*4/);
  expect(await button(page, 'Play against bots').isDisabled()).toBe(true);

  await page.selectOption('[name=variant]', '3');
  expect(await button(page, 'Play against bots').isDisabled()).toBe(false);
  expect(await page.isVisible('[name=rounds]')).toBe(true);
  expect(await page.isVisible('[name=tricksToWin]')).toBe(false);
});

describe('a reload', () => {
  test('resumes with the same table and log, until the player leaves', async () => {
    const page = await openApp();
    await start(page, 'whist22', { players: 3 });
    for (let move = 0; move < 2 && (await nextTurn(page)); move++) await clickMove(page);
    await nextTurn(page);
    const before = await page.locator('main').ariaSnapshot();

    await page.reload();
    await nextTurn(page);
    expect(await page.locator('main').ariaSnapshot()).toBe(before);
    await clickMove(page);

    await button(page, 'Leave').click();
    await page.reload();
    await page.waitForSelector('.lobby[aria-busy=false]');
    expect(await page.isVisible('.banner')).toBe(false);
  });

  test('gets past a broken save', async () => {
    const page = await openApp();
    for (const entry of ['{', 'null', '{"game":"chess","name":"","save":""}']) {
      await store(page, entry);
      await page.waitForSelector('.lobby[aria-busy=false]');
    }
    await store(page, JSON.stringify({ game: 'knock', name: 'Ana', save: '{"format":1' }));
    expect(await page.innerText('.banner')).toContain('The saved game cannot be opened');
    await start(page, 'knock', {});
    expect(await nextTurn(page)).toBe(true);
  });
});

test('a finished game is stepped through, and another begins', async () => {
  const page = await openApp();
  await resumeAt(page, trumps, { players: 2, tricksToWin: 2 }, ({ result }) => result !== null);
  const whole = await logOf(page);

  await button(page, 'Start').click();
  for (const length of [1, 2, 3, 4, 5]) {
    expect(await logOf(page)).toEqual(whole.slice(0, length));
    await button(page, 'Forward').click();
  }
  expect(await page.locator('.trick .card').count()).toBe(1);
  await button(page, 'Back').click();
  expect(await page.locator('.trick .card').count()).toBe(0);
  expect(await page.locator(`.choice${OPEN}`).count()).toBe(0);
  await button(page, 'End').click();
  expect(await logOf(page)).toEqual(whole);

  await button(page, 'Play again').click();
  await page.waitForSelector('.my-turn');
  expect(await movesOf(page)).toBe(0);
});

test('nothing overflows a phone, at the largest tables and in any language', async () => {
  const page = await openApp();
  await page.setViewportSize({ width: 360, height: 740 });
  async function check(place: string) {
    for (const language of ['es', 'it', 'en']) {
      await page.selectOption('[name=language]', language);
      expect(await overflowOf(page), `${place} in ${language}`).toEqual([]);
    }
  }
  const over = ({ result }: { result: unknown }) => result !== null;

  await page.click('summary');
  await check('the lobby');
  await page.fill('[name=name]', 'W'.repeat(60));
  await start(page, 'whist22', { players: 2 });
  await nextTurn(page);
  await check('nine cards and a long name');
  await resumeAt(page, whist22, { players: 7 }, over);
  await check('Whist 22');
  await resumeAt(page, knock, { players: 8 }, over);
  await check('Knock');
  await resumeAt(page, trumps, { players: 6, variant: 3 });
  await page.locator('.figure').nth(2).click();
  await check('Trumps 3');
  await resumeAt(page, trumps, { players: 10, variant: 2, tricksToWin: 1 }, over);
  while (!(await page.isVisible('.trick .best'))) await button(page, 'Back').click();
  await check('Trumps 2');
});

test('a name that looks like markup stays text', async () => {
  const page = await openApp();
  await page.fill('[name=name]', MARKUP_NAME);
  await start(page, 'trumps', { players: 2, tricksToWin: 1 });
  await clickToTheEnd(page);
  await page.reload();
  expect(await page.textContent('.felt > .plate bdi')).toBe(MARKUP_NAME);
  expect(await page.textContent('.sheet bdi')).toBe(MARKUP_NAME);
  expect((await logOf(page)).join()).toContain(`${MARKUP_NAME} calls`);
  expect(await page.locator('img').count()).toBe(0);
});
