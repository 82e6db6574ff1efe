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

async function serve(script) {
  const server = createServer(({ url }, response) => {
    const [type, body] = url === '/page.js' ? ['javascript', script] : ['html', HTML];
    response.setHeader('Content-Type', `text/${type}; charset=utf-8`);
    response.setHeader('Content-Security-Policy', POLICY);
    response.end(body);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** Runs a script of the app in a page with a strict policy, and gives the JSON that it logs. */
export async function runInPage(app, file) {
  const url = await serve((await bundle(app, `import './${file}';`)).text);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const logged = new Promise((resolve, reject) => {
    page.on('console', (message) => message.type() === 'log' && resolve(message.text()));
    page.on('pageerror', reject);
  });
  const [json] = await Promise.all([logged, page.goto(url)]);
  return JSON.parse(json);
}
