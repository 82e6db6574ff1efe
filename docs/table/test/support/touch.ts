// Plays any game with the pointer alone, knowing nothing of it but what is on the page.
import type { Page } from 'playwright-core';

const OPEN_CHOICES = '.felt .choice[aria-disabled="false"]:not([aria-pressed="true"])';

/** A point at which a finger would reach one of the open choices. Throws if that one is covered. */
function pointOn(page: Page, roll: number) {
  return page.evaluate(
    ([selector, roll]) => {
      const open = [...document.querySelectorAll(selector)];
      const confirm = open.filter((choice) => choice.matches('.primary'));
      const pool =
        confirm.length > 0 && document.querySelector('.felt [aria-pressed="true"]')
          ? confirm
          : open;
      const choice = pool[roll % pool.length];
      if (!choice) return undefined;
      choice.scrollIntoView({ block: 'nearest' });
      const { left, top, width, height } = choice.getBoundingClientRect();
      for (const down of [0.5, 0.12, 0.98]) {
        for (const across of [0.5, 0.15, 0.85]) {
          const point = { x: left + across * width, y: top + down * height };
          if (choice.contains(document.elementFromPoint(point.x, point.y))) return point;
        }
      }
      throw new Error(`Nothing can reach ${choice.outerHTML.slice(0, 200)}`);
    },
    [OPEN_CHOICES, roll] as const,
  );
}

/** Touches open choices until the game is over, and calls `check` before each. */
export async function touchToTheEnd(page: Page, check?: (touches: number) => Promise<void>) {
  let roll = 1;
  for (let touches = 0; ; touches++) {
    await page.waitForSelector('.my-turn, .replay');
    if (await page.isVisible('.replay')) return;
    await check?.(touches);
    roll = (roll * 48_271) % 2_147_483_647;
    const point = await pointOn(page, roll);
    // A key between two clicks says that they are not a double tap.
    await page.keyboard.press('Shift');
    if (point) await page.mouse.click(point.x, point.y);
  }
}

/** The selector of the pile with that name. */
export const pile = (name: string) => `figure[aria-label="${name}"]`;

/** The cards that are drawn there, with `'null'` for each that is face down. */
export const cardsIn = (page: Page, selector: string) =>
  page
    .locator(`${selector} [data-card]`)
    .evaluateAll((cards) => cards.map((card) => card.getAttribute('data-card')));
