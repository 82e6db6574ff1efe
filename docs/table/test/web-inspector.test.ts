import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { cheat } from '../../examples/games/cheat';
import { expectAccessible } from './support/axe';
import { serveApp } from './support/browser';
import { projectWith } from './support/command';
import { button, click, movesOf, press } from './support/player';

const openApp = serveApp();

const FILE = new URL('../../examples/games/cheat.ts', import.meta.url).pathname;

const seeAs = (page: Page, eyes: string) => page.selectOption('[name=eyes]', eyes);
const faceDown = (page: Page) => page.locator('.fan .back').count();

test('an author sees, acts and steps for every seat, and opens a failure', async () => {
  const { address } = await projectWith({}).serve([FILE]);
  const page = await openApp({ viewport: { width: 1366, height: 768 } }, address);
  await page.fill('[name=players]', '3');
  await press(page, 'Inspect');
  await page.fill('[name=seed]', '7');
  await press(page, 'Deal again');
  const options = { players: 3, seed: 7 };
  const dealt = cheat.setup(options);
  const held = () =>
    page
      .locator('.own [data-card]')
      .evaluateAll((all) => all.map((it) => it.getAttribute('data-card')).sort());
  const dealtTo = (seat: number) => cheat.view(dealt, seat).hands[seat].toSorted();
  expect(await held()).toEqual(dealtTo(0));
  await seeAs(page, 'Player 2');
  expect(await held()).toEqual(dealtTo(2));
  await seeAs(page, 'A spectator');
  expect(await faceDown(page)).toBe(52);
  await seeAs(page, 'All cards open');
  expect(await faceDown(page)).toBe(0);
  expect((await page.innerText('.open-piles pre')).match(/[♣♦♥♠]/g)).toHaveLength(52);

  await click(page.locator('.moves li button').first());
  const [{ cards }] = cheat.legalActions(dealt, 0).filter((action) => action.type === 'play');
  await page.getByText('What player 0 knows').click();
  await page.getByText('What player 1 knows').click();
  await expect
    .poll(() => page.locator('.viewer h3:text("Memory") + pre').allInnerTexts())
    .toEqual([expect.stringMatching(new RegExp(`^${cards[0][0]}.: Pile`)), 'Nothing.']);
  await press(page, 'Ask the bot');
  await page
    .getByText(/playouts: \d+/)
    .first()
    .waitFor();
  await expectAccessible(page, 'the inspector');

  await seeAs(page, 'Player 2');
  await click(page.locator('.felt').getByRole('button', { name: /^Challenge/ }));
  expect(await movesOf(page)).toBe(2);
  await press(page, 'Step back');
  const hand = await held();
  await page.reload();
  expect([await movesOf(page), await held()]).toEqual([1, hand]);
  await press(page, 'Step forward');
  expect(await movesOf(page)).toBe(2);

  const action = JSON.stringify(cheat.legalActions(dealt, 0)[1]);
  const lines = [
    `const options = ${JSON.stringify(options)};`,
    'const actions = [',
    `${action},`,
    `${action},`,
    '];',
  ];
  await page.getByText('Open a checkGame failure').click();
  await page.fill('[name=failure]', lines.join('\n'));
  await press(page, 'Go to the broken move');
  expect(await movesOf(page)).toBe(1);
  expect(await page.innerText('.inspector > .notice')).toMatch(/^Move 2, .* fails. Refused/);

  await press(page, 'Leave');
  await page.reload();
  await page.waitForSelector('.lobby');
  expect(await page.isVisible('.kept')).toBe(false);
});

test('a site that has been built has no inspector', async () => {
  const page = await openApp();
  await button(page, 'Play against bots').waitFor();
  expect(await button(page, 'Inspect').count()).toBe(0);
});
