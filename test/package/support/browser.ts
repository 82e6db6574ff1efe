import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { bundle } from './bundle';

const POLICY = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
const HTML = '<!doctype html><title>tapete</title><script type="module" src="/page.js"></script>';

function findChromium() {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!found) throw new Error('Put chromium on the PATH, or set CHROMIUM to its path.');
  return found;
}

async function serve(respond, headers) {
  const server = createServer(({ url }, response) => {
    const body = respond(url);
    const type = url.endsWith('.js') ? 'javascript' : 'html';
    response.writeHead(body ? 200 : 404, {
      'Content-Type': `text/${type}; charset=utf-8`,
      ...headers,
    });
    response.end(body);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** Opens the page that `respond` gives for `/`, and gives the first thing that it logs. */
export async function firstLog(respond, headers = {}) {
  const url = await serve(respond, headers);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const logged = new Promise((resolve, reject) => {
    page.on('console', (message) => message.type() === 'log' && resolve(message.text()));
    page.on('pageerror', reject);
    page.on('response', (sent) => {
      if (!sent.ok() && sent.url().endsWith('.js')) reject(new Error(`${sent.url()} is missing.`));
    });
  });
  return (await Promise.all([logged, page.goto(url)]))[0];
}

/** Runs a script of the app in a page with a strict policy, and gives the JSON that it logs. */
export async function runInPage(app, file) {
  const { text } = await bundle(app, `import './${file}';`);
  const respond = (url) => (url === '/page.js' ? text : HTML);
  return JSON.parse(await firstLog(respond, { 'Content-Security-Policy': POLICY }));
}
