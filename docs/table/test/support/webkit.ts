// WebKitGTK has Safari's engine. Its driver speaks plain WebDriver, and needs a display.
import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { OPEN } from './player';
import { findProgram, freePort } from './programs';
import { until } from './server';

const SHIFT = '\uE008';

export async function openWebKit(address: string) {
  const port = await freePort();
  const program = findProgram('WEBKIT', 'WebKitWebDriver');
  const args = ['--auto-servernum', program, '--host=127.0.0.1', `--port=${port}`];
  // In a group of their own, the display, the driver and the browser can be stopped together.
  const { pid } = spawn(findProgram('XVFB_RUN', 'xvfb-run'), args, {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, LANGUAGE: 'en_GB', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  onTestFinished(() => void (pid && process.kill(-pid)));

  const driver = `http://127.0.0.1:${port}`;
  async function post(path: string, body: object = {}) {
    const response = await fetch(driver + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await until(() => fetch(`${driver}/status`).catch(() => false));
  const capabilities = { alwaysMatch: { timeouts: { implicit: 60_000 } } };
  const { sessionId } = await post('/session', { capabilities });
  const command = (path: string, body?: object) => post(`/session/${sessionId}${path}`, body);
  const evaluate = (script: string) => command('/execute/sync', { script, args: [] });

  /** Waits for it to be there. */
  async function find(selector: string): Promise<string> {
    const element = await command('/element', { using: 'css selector', value: selector });
    return `/element/${Object.values(element)[0]}`;
  }

  /** As `click` in player.ts. */
  async function click(selector: string): Promise<void> {
    const element = await find(selector);
    const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: SHIFT }));
    await command('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    await command(`${element}/click`);
  }

  async function fill(selector: string, text: string): Promise<void> {
    const element = await find(selector);
    await command(`${element}/clear`);
    await command(`${element}/value`, { text });
  }

  async function nextTurn(): Promise<boolean> {
    await find('.my-turn, .replay');
    return evaluate('return document.querySelector(".my-turn") !== null');
  }

  /** For a game in which one click is a move. */
  async function clickToTheEnd(): Promise<void> {
    while (await nextTurn()) {
      const before = await evaluate('return document.querySelector("main").dataset.moves');
      await click(`.felt .choice${OPEN}`);
      await find(`main:not([data-moves="${before}"])`);
    }
  }

  const textsOf = (selector: string): Promise<string[]> =>
    evaluate(`return [...document.querySelectorAll('${selector}')].map((it) => it.textContent)`);

  await command('/window/rect', { width: 1100, height: 800 });
  await command('/url', { url: address });
  await click('[name=speed] [value=instant]');
  return { click, fill, nextTurn, clickToTheEnd, textsOf, reload: () => command('/refresh') };
}
