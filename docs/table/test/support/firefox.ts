// Playwright drives only its own build of Firefox. Puppeteer drives a stock one, over WebDriver BiDi.
import { launch } from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { OPEN } from './player';
import { findProgram } from './programs';

export async function openFirefox(address: string) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
    acceptInsecureCerts: true,
    extraPrefsFirefox: { 'intl.accept_languages': 'en-GB' },
    defaultViewport: { width: 1100, height: 720 },
    timeout: 90_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(address);
  await page.locator('[name=speed]').fill('instant');

  /** As `click` in player.ts. */
  async function click(selector: string): Promise<void> {
    await page.keyboard.press('Shift');
    await page.locator(selector).click();
  }

  async function nextTurn(): Promise<boolean> {
    await page.waitForSelector('.my-turn, .replay');
    return (await page.$('.my-turn')) !== null;
  }

  /** For a game in which one click is a move. */
  async function clickToTheEnd(): Promise<void> {
    while (await nextTurn()) {
      const before = await page.$eval('main', (main) => main.dataset.moves);
      await click(`.felt .choice${OPEN}`);
      await page.waitForSelector(`main:not([data-moves="${before}"])`);
    }
  }

  const status = () => page.$eval('[role=status]', (line) => line.textContent);
  return { page, errors, click, nextTurn, clickToTheEnd, status };
}
