import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blackjack } from '../../examples/games/blackjack';
import { cheat } from '../../examples/games/cheat';
import { classicTrumps } from '../../examples/games/classic-trumps';
import { fireworks } from '../../examples/games/fireworks';
import { goFish } from '../../examples/games/go-fish';
import { golf } from '../../examples/games/golf';
import { hearts } from '../../examples/games/hearts';
import { klondike } from '../../examples/games/klondike';
import { liarsDice } from '../../examples/games/liars-dice';
import { expectAccessible } from './support/axe';
import { PHONE, serveApp } from './support/browser';
import { overflowOf } from './support/legibility';
import {
  button,
  click,
  insist,
  logOf,
  movesOf,
  noticeOf,
  OPEN,
  press,
  resumeAt,
  start,
  statusOf,
} from './support/player';
import { cardsIn, pile, touchToTheEnd } from './support/touch';

const openApp = serveApp();

/** Options for a short game, as they are typed in the lobby. */
const GALLERY: Record<string, Record<string, number>> = {
  blackjack: { players: 2, rounds: 3 },
  cheat: { players: 3, limit: 6 },
  'classic-trumps': { players: 2, rounds: 4 },
  euchre: { target: 1 },
  fireworks: { players: 3 },
  'go-fish': { players: 2 },
  golf: { players: 2, holes: 1 },
  hearts: { limit: 1 },
  klondike: { passes: 1, limit: 5 },
  'liars-dice': { players: 2, dice: 2 },
  spades: { target: 1, floor: -1 },
};

test('no game of the gallery is left out', () => {
  const files = readdirSync(new URL('../../examples/games', import.meta.url));
  expect(Object.keys(GALLERY).map((id) => `${id}.ts`)).toEqual(files.sort());
});

test.each(Object.entries(GALLERY))(
  '%s is played to its end by touch on a phone',
  async (id, options) => {
    const page = await openApp(PHONE);
    await page.selectOption('[name=level]', 'easy');
    await start(page, id, options);
    await touchToTheEnd(page, async (touches) => {
      if (touches % 10 === 0) expect(await overflowOf(page)).toEqual([]);
      if (touches === 2) await expectAccessible(page, id);
    });
    expect(await overflowOf(page)).toEqual([]);
    expect(await statusOf(page)).toBe((await logOf(page)).at(-1));

    await press(page, 'Start');
    expect(await movesOf(page)).toBe(0);
    await press(page, 'Rematch');
    await expect.poll(() => page.isVisible('.my-turn')).toBe(true);
  },
);

const HAND = ['2C', '5C', '9D', 'QS', '4H'] as const;

test('several cards are picked, put back and confirmed, by keyboard too', async () => {
  const page = await openApp();
  await resumeAt(page, hearts, { players: 4, stack: [{ hands: [HAND] }] });
  for (const name of ['five of clubs', 'nine of diamonds', 'queen of spades'])
    await press(page, name);
  await insist(page, 'four of hearts');
  expect(await noticeOf(page)).toMatch(/cannot pick more/);

  await press(page, 'nine of diamonds');
  expect(await page.locator('.actions .primary').count()).toBe(0);
  await button(page, 'four of hearts').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  expect(await page.locator('[aria-pressed=true]').count()).toBe(2);
  await page.keyboard.press('Enter');
  await press(page, /^Pass /);
  await expect.poll(() => statusOf(page)).toMatch(/play/);

  await insist(
    page,
    (await page.locator('.own-hand [aria-disabled=true]').first().getAttribute('aria-label')) ?? '',
  );
  expect(await noticeOf(page)).toBe('The 2 of clubs opens the round.');
  await press(page, 'Hint');
  await expect.poll(() => page.getAttribute('.hinted', 'aria-label')).toBe('two of clubs');
  await press(page, 'two of clubs');
  await expect.poll(() => logOf(page)).toContain('You play the two of clubs.');
  // Until a bot has shown a card, there is nothing to ask about.
  await expect.poll(async () => (await logOf(page)).join()).toMatch(/ plays /);
  await press(page, 'Undo');
  await press(page, 'Undo anyway');
  await button(page, 'two of clubs').waitFor();
});

test('a rank and a player are touched in either order, and what that told is shown', async () => {
  const page = await openApp();
  await resumeAt(page, goFish, {
    players: 3,
    stack: [{ hands: [['7C', '7H', '2D', '3D', '4D', '5D', '6D']] }],
  });
  await press(page, 'seven of clubs');
  await press(page, 'Back');
  await press(page, 'Bruno');
  await press(page, 'seven of hearts');
  await expect.poll(async () => (await logOf(page)).join()).toMatch(/You ask Bruno.*(7|seven)/);
  await page.locator('.seat .clue').first().waitFor();
});

test('a clue shows on the cards that it points out, and on those that it does not', async () => {
  const page = await openApp();
  const hands = [[], ['R1', 'R2', 'G1', 'G2', 'G3']] as const;
  await resumeAt(page, fireworks, { players: 2, stack: [{ hands }] });
  expect(await cardsIn(page, '.own-hand')).toEqual(Array(5).fill('null'));
  await page.selectOption('[name=speed]', 'slow');
  await press(page, 'Red');
  await page.locator('.seat .clue').first().waitFor();
  const clues = await page.locator('.seat .clue').allTextContents();
  expect(clues.sort()).toEqual(['R', 'R', '≠R', '≠R', '≠R']);
});

test('Golf is played by position, and remembers what was peeked at', async () => {
  const page = await openApp(PHONE);
  await resumeAt(page, golf, { players: 2 });
  const grid = page.locator('.own .holdings .held');
  for (const position of [0, 4]) await click(grid.nth(position));
  await press(page, /^Peek/);
  await press(page, 'Stock');
  await page.waitForSelector('.own-hand [data-card]');
  expect(await page.locator('.own .remembered').count()).toBe(2);
  const [drawn] = await cardsIn(page, '.own-hand');
  await click(grid.nth(2));
  await press(page, 'Swap it for the drawn card');
  await expect.poll(async () => (await cardsIn(page, '.own .holdings'))[2]).toBe(drawn);
});

test('Klondike moves a card with one touch, or asks where, and cards fly', async () => {
  const page = await openApp();
  // Each column is taken from the stock as it lies, so its first card is on top.
  const tops = ['AS', '6H', '7C', '7S', 'QD', 'QH', '9D'] as const;
  const stack = [tops.flatMap((top, column) => [top, ...Array<null>(column).fill(null)])];
  await resumeAt(page, klondike, { players: 1, stack });
  await insist(page, 'queen of diamonds');
  expect(await noticeOf(page)).toMatch(/other colour/);

  await press(page, 'six of hearts');
  expect(await page.locator(`.area${OPEN}`).count()).toBe(2);
  await press(page, 'Column 4');
  await expect
    .poll(async () => (await cardsIn(page, pile('Column 4'))).slice(-2))
    .toEqual(['7S', '6H']);

  await page.selectOption('[name=speed]', 'slow');
  const flown = page.evaluate(
    () =>
      new Promise((resolve) => {
        Element.prototype.animate = function (this: HTMLElement) {
          resolve(this.dataset.card);
          return new Animation();
        };
      }),
  );
  await press(page, 'ace of spades');
  expect(await flown).toBe('AS');
  expect(await cardsIn(page, pile('Foundation 4'))).toEqual(['AS']);
});

test('a bet is set on a slider by keyboard, or typed, and is kept within its range', async () => {
  const page = await openApp();
  await resumeAt(page, blackjack, { players: 1, chips: 5000 });
  await page.getByRole('slider', { name: 'Amount' }).focus();
  for (const key of ['End', 'ArrowLeft']) await page.keyboard.press(key);
  await button(page, 'Bet 4,999').waitFor();
  await page.getByRole('spinbutton').fill('99999');
  await button(page, 'Bet 5,000').waitFor();
  await page.getByRole('spinbutton').fill('1234');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await logOf(page)).join()).toMatch(/You bet 1,234/);
});

test('a challenge is open out of turn, and never has the focus before the hand', async () => {
  const page = await openApp();
  await resumeAt(page, cheat, { players: 3 }, (view) => view.moves === 3);
  await button(page, 'Challenge').waitFor();
  expect(await page.locator('.own-hand :focus').count()).toBe(1);

  await page.selectOption('[name=speed]', 'slow');
  await resumeAt(page, cheat, { players: 8 }, (view) => view.moves === 2);
  await press(page, 'Challenge');
  await expect.poll(async () => (await logOf(page)).join()).toMatch(/You challenge/);
});

test('a category is called by touching its figure', async () => {
  const page = await openApp(PHONE);
  await resumeAt(page, classicTrumps, { players: 2 });
  await press(page, /^Population/);
  await press(page, 'Less');
  await expect.poll(async () => (await logOf(page)).join()).toMatch(/You call.*population.*less/i);
});

test('a whole turn is taken with the arrows and Enter', async () => {
  const page = await openApp();
  await resumeAt(page, liarsDice, { players: 2, dice: 2 });
  expect(await page.locator('.own .die').count()).toBe(2);
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect.poll(() => logOf(page)).toContain('You bid 2 × 3.');
});
