import { knock } from 'tapete/knock';
import { expect, test } from 'vitest';
import { WORDS } from '../web/words';
import { serveApp } from './support/browser';
import {
  button,
  click,
  clickMove,
  insist,
  movesOf,
  nextTurn,
  noticeOf,
  press,
  resumeAt,
} from './support/player';

const openApp = serveApp();

// The first player holds both red queens, the king of clubs, and a four and a five of diamonds.
// The queen of spades is turned up.
const QUEENS = {
  players: 2,
  knockLimit: 0,
  stack: [['QH', '3C', 'QD', '6C', 'KC', '7C', '4D', '8C', '5D', '9C', 'QS']],
} as const;

test('Knock says why a card or a draw is refused, in each language', async () => {
  const page = await openApp();
  await resumeAt(page, knock, QUEENS);
  expect(await button(page, 'king of clubs').getAttribute('aria-disabled')).toBe('true');
  await click(page.locator('.actions').getByText('Draw'), { force: true });
  expect(await noticeOf(page)).toMatch(/^You cannot draw or pass while you can play the queen/);
  await insist(page, 'king of clubs');
  expect(await noticeOf(page)).toMatch(/^You cannot play the king of clubs on the queen of spades/);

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
  await press(page, 'queen of hearts');
  await press(page, 'queen of diamonds');
  await press(page, 'Play Q♥ Q♦');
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

test('the reason is about the card just chosen, and goes once a choice is good', async () => {
  const page = await openApp();
  await resumeAt(page, knock, QUEENS);
  await press(page, 'queen of hearts');
  await insist(page, 'king of clubs');
  expect(await noticeOf(page)).toMatch(/^You cannot play the king of clubs on the queen of spades/);
  await press(page, 'queen of diamonds');
  expect(await page.locator('.notice:not(:empty)').count()).toBe(0);
});

test('half a pair is told that it needs the other half', async () => {
  const page = await openApp();
  const stack = [['9S', '7C', 'TD', '7D', 'JD', 'JC', 'QC', 'QD', 'KD', 'KS', '9H']] as const;
  await resumeAt(page, knock, { players: 2, firstPlayer: 1, stack }, ({ moves }) => moves === 1);
  await press(page, 'seven of clubs');
  await insist(page, 'Play 7♣');
  expect(await noticeOf(page)).toBe(WORDS.en.needsSet);
});

// The first player holds two fives and two kings. Only the five of spades matches the eight.
const FIVES = [['5S', '3C', '5D', '6C', 'KC', '7C', 'KD', '8C', '4D', '9C', '8S']] as const;

test('a pair that cannot be laid says so, though its first card can', async () => {
  const page = await openApp();
  await resumeAt(page, knock, { players: 2, stack: FIVES });
  await press(page, 'five of spades');
  await insist(page, 'five of diamonds');
  expect(await noticeOf(page)).toMatch(/^That pair needs/);
});

test('with open sets, a card that can only follow is told so', async () => {
  const page = await openApp();
  await resumeAt(page, knock, { players: 2, sets: 'open', stack: FIVES });
  await press(page, 'five of diamonds');
  expect(await noticeOf(page)).toBe(WORDS.en.notFirst);
  await press(page, 'five of spades');
  await press(page, 'five of diamonds');
  expect(await button(page, 'Play 5♠ 5♦').getAttribute('aria-disabled')).toBe('false');
});
