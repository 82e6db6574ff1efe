// Serves the web table, and opens it in Chromium.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import {
  type Browser,
  type BrowserContextOptions,
  type ConsoleMessage,
  chromium,
  type Page,
} from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { findProgram } from './programs';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 650 } };

/** Each call of the result is another person's browser. A test fails if a page reports trouble. */
export function serveApp(directory = inject('builtApp')) {
  const troubles: string[] = [];
  let origin: string;
  let server: Server;
  let browser: Browser;

  beforeAll(async () => {
    server = express()
      .use(express.static(directory))
      .get('/storage', (_request, response) => response.send('<link rel=icon href=data:,>'))
      .listen(0, '127.0.0.1');
    await once(server, 'listening');
    origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    browser = await chromium.launch({
      executablePath: findProgram('CHROMIUM', 'chromium', 'chromium-browser'),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(troubles.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  /** Chromium logs every refusal by a card server, and every lost connection to one. */
  const isAboutServer = (message: ConsoleMessage) =>
    /\/(tables|join|leave)$/.test(message.location().url) ||
    /^(WebSocket connection to|Access to fetch at)/.test(message.text());

  return async (device: BrowserContextOptions = {}, address = origin): Promise<Page> => {
    const context = await browser.newContext({
      locale: 'en-GB',
      viewport: { width: 1100, height: 720 },
      ...device,
    });
    context.setDefaultTimeout(60_000);
    context.on('console', (message) => {
      if (message.type() === 'error' && !isAboutServer(message)) troubles.push(message.text());
    });
    context.on('weberror', (failure) => troubles.push(String(failure.error().stack)));
    context.on('dialog', (dialog) => {
      troubles.push(`A dialog opened: ${dialog.message()}`);
      void dialog.dismiss();
    });
    context.on('request', (request) => {
      if (new URL(request.url()).hostname !== '127.0.0.1') troubles.push(request.url());
    });
    const page = await context.newPage();
    await page.goto(address);
    await page.selectOption('[name=speed]', 'instant');
    return page;
  };
}

/** Another tab of the same browser, at the lobby unless it is given an address. */
export async function newTab(page: Page, address = new URL(page.url()).origin): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}
