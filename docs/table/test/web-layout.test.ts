import { knock } from 'tapete/knock';
import { type TrumpsDeck, trumps } from 'tapete/trumps';
import { type Whist22View, whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { LAPTOP, PHONE, serveApp } from './support/browser';
import { expectLegible, illegibleOn, isInSight, overflowOf } from './support/legibility';
import { goOnline, hostTable } from './support/online';
import {
  button,
  choose,
  click,
  clickMove,
  logOf,
  nextTurn,
  OPEN,
  press,
  resumeAt,
  start,
} from './support/player';
import { join, serve } from './support/server';

const openApp = serveApp();

const over = ({ result }: { result: unknown }) => result !== null;

describe('on a 360 px phone', () => {
  test.each([
    ['Whist 22', 'whist22', { players: 7 }],
    ['Knock', 'knock', { players: 8, knockLimit: 0 }],
    ['Trumps 1', 'trumps', { players: 4 }],
    ['Trumps 2', 'trumps', { variant: '2', players: 10 }],
    ['Trumps 3', 'trumps', { variant: '3', players: 6, firstPlayer: '1' }],
  ])('the largest table of %s opens at its top, and can be read', async (_, game, fields) => {
    const page = await openApp({ ...PHONE, locale: 'es-ES' });
    await page.click('summary');
    await choose(page, game, fields);
    await expectLegible(page, 'the lobby', ['it', 'es']);
    await press(page, 'Jugar contra bots');
    await nextTurn(page);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expectLegible(page, 'the first turn');
    await clickMove(page);
    await nextTurn(page);
    await expectLegible(page, 'the second turn');
    await press(page, 'Rules');
    expect(await illegibleOn(page)).toEqual([]);
  });

  test.each([
    { players: 4 },
    { variant: 2, players: 10 },
    { variant: 3, players: 4 },
    { variant: 3, players: 6 },
    { variant: 3, players: 6, firstPlayer: 1 },
  ] as const)('a turn of Trumps with %j needs no scrolling', async (options) => {
    const page = await openApp(PHONE);
    await resumeAt(page, trumps, options, (view) => view.moves > 0 && view.legalActions.length > 0);
    if (await page.isVisible('.figure.choice')) await click(page.locator('.figure.choice').first());
    for (const language of ['es', 'it', 'en']) {
      await page.selectOption('[name=language]', language);
      const lowest = await page
        .locator('.felt :is(.card, .plate, button)')
        .evaluateAll((all) =>
          Math.max(...all.map((it) => it.getBoundingClientRect().bottom + scrollY)),
        );
      expect.soft(lowest, language).toBeLessThanOrEqual(PHONE.viewport.height);
    }
  });

  test('finished games and full tricks can be read', async () => {
    const page = await openApp(PHONE);
    await resumeAt(page, whist22, { players: 7, elimination: true }, over, 'Visitante');
    await expectLegible(page, 'Whist 22');
    await resumeAt(page, whist22, { players: 7, startingPoints: 1 }, over, 'Visitante');
    while (!(await page.isVisible('.trick .best'))) await press(page, 'Back');
    await expectLegible(page, 'a trick of Whist 22');
    const knocked = { players: 8, lastTurns: true };
    await resumeAt(page, knock, knocked);
    await click(page.locator('.actions .plain').last());
    await page.waitForSelector('.replay');
    await expectLegible(page, 'Knock');
    await resumeAt(page, trumps, { players: 10, variant: 2, tricksToWin: 1 }, over);
    while (!(await page.isVisible('.trick .best'))) await press(page, 'Back');
    await expectLegible(page, 'Trumps 2');
  });

  test('every card of Trumps can be read in a trick', async () => {
    const page = await openApp(PHONE);
    const numbers = trumps.deck.cards.map(({ number }) => number);
    for (let first = 0; first < numbers.length; first += 10) {
      const stack = [numbers.slice(first, first + 10)];
      await resumeAt(page, trumps, { players: 10, variant: 2, tricksToWin: 1, stack }, over);
      while (!(await page.isVisible('.trick .best'))) await press(page, 'Back');
      await expectLegible(page, `cards from ${first}`, ['en']);
    }
  });

  test('the longest call and the widest figures of Trumps can be read', async () => {
    const page = await openApp(PHONE);
    const arrivals = ({ values }: TrumpsDeck['cards'][number]) => values.foreignArrivals ?? 0;
    const widest = trumps.deck.cards
      .toSorted((first, second) => arrivals(second) - arrivals(first))
      .map(({ number }) => number);
    await resumeAt(page, trumps, { players: 10, variant: 2, tricksToWin: 1, stack: [widest] });
    await click(page.locator('.figure').nth(2));
    await expectLegible(page, 'the two calls');
    await click(page.locator('.actions .primary').first());
    await page.waitForSelector('.replay');
    while (!(await page.isVisible('.trick .best'))) await press(page, 'Back');
    await expectLegible(page, 'the trick');
  });

  test('every card of Trumps can be read in a hand', async () => {
    const page = await openApp(PHONE);
    const numbers = trumps.deck.cards.map(({ number }) => number);
    for (let first = 0; first < numbers.length; first += 4) {
      // The first player is dealt every other card, and draws the seventh.
      const hand = numbers.slice(first, first + 4);
      const others = numbers.filter((number) => !hand.includes(number));
      const stack = [hand.flatMap((card, index) => [card, others[index]])];
      await resumeAt(page, trumps, { players: 2, variant: 3, stack });
      await expectLegible(page, `cards from ${first}`, ['es', 'it']);
    }
  });

  test('online, the names of guests and the countdown can be read', async () => {
    const { url } = await serve();
    const page = await goOnline(await openApp(PHONE), url, 'Visitante');
    const table = await hostTable(page, 'knock', { players: 8 });
    for (const name of ['Visitante', 'Alessandra']) await join(url, { table, name });
    await page.getByText('Alessandra').waitFor();
    await expectLegible(page, 'the waiting room');
    await press(page, 'Deal');
    await nextTurn(page);
    expect(await isInSight(page.getByRole('timer'))).toBe(true);
    await expectLegible(page, 'the table');
  });

  test('a long name widens nothing', async () => {
    const page = await openApp(PHONE);
    await page.fill('[name=name]', 'W'.repeat(60));
    expect(await overflowOf(page)).toEqual([]);
    await start(page, 'whist22', { players: 2 });
    await nextTurn(page);
    expect(await overflowOf(page)).toEqual([]);
  });
});

describe.each([
  ['a phone', PHONE],
  ['a small laptop', LAPTOP],
])('on %s', (_, device) => {
  test('the score sheet shows the newest of many rounds, under the names', async () => {
    const page = await openApp(device);
    const options = { players: 4, startingPoints: 1000 };
    const lastBlindCard = (view: Whist22View) =>
      view.round === 25 && view.phase === 'playing' && view.turn === 0;
    await resumeAt(page, whist22, options, lastBlindCard);
    while ((await page.locator('.sheet tbody tr').count()) < 25) {
      await clickMove(page);
      await nextTurn(page);
    }
    await page.locator('.sheet').evaluate((sheet) => sheet.scrollIntoView());
    expect(await isInSight(page.locator('.sheet tbody tr').last())).toBe(true);
    expect(await isInSight(page.locator('.sheet tbody tr').first())).toBe(false);
    expect(await isInSight(page.locator('.sheet thead'))).toBe(true);
  });

  test('the replay’s buttons stay under the finger', async () => {
    const page = await openApp(device);
    await resumeAt(page, trumps, { players: 6, variant: 3, rounds: 1 }, over);
    const back = button(page, 'Back');
    const box = (await back.boundingBox()) ?? expect.unreachable();
    const stop = async () => Number(await page.inputValue('.replay input'));
    const last = await stop();
    for (let step = 1; step <= 24; step++) {
      if (step === 12) await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await page.mouse.click(box.x + 10, box.y + 10);
      expect(await stop()).toBe(last - step);
      const { x, y } = (await back.boundingBox()) ?? expect.unreachable();
      expect(Math.hypot(x - box.x, y - box.y)).toBeLessThan(1);
    }
  });
});

test('on a small laptop, the buttons beside the hand leave it in sight', async () => {
  const page = await openApp(LAPTOP);
  await resumeAt(page, whist22, { players: 4 }, ({ phase }) => phase === 'playing');
  await button(page, 'Undo').waitFor();
  for (const language of ['en', 'es', 'it']) {
    await page.selectOption('[name=language]', language);
    expect(await isInSight(page.locator('.hand')), language).toBe(true);
  }
});

test('a finished game is stepped through', async () => {
  const page = await openApp();
  await resumeAt(page, trumps, { players: 2, tricksToWin: 2 }, ({ result }) => result !== null);
  const whole = await logOf(page);

  await press(page, 'Start');
  for (const length of [1, 2, 3, 4, 5]) {
    expect(await logOf(page)).toEqual(whole.slice(0, length));
    await press(page, 'Forward');
  }
  expect(await page.locator('.trick .card').count()).toBe(1);
  await press(page, 'Back');
  expect(await page.locator('.trick .card').count()).toBe(0);
  expect(await page.locator(`.choice${OPEN}`).count()).toBe(0);
  await press(page, 'End');
  expect(await logOf(page)).toEqual(whole);
});
