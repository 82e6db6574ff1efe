import { expect, test } from 'vitest';
import { serveApp } from './support/browser';
import { openFirefox } from './support/firefox';
import { startNginx } from './support/nginx';
import { enterTable, goOnline, hostTable } from './support/online';
import {
  clickMove,
  clickToTheEnd,
  logOf,
  movesOf,
  nextTurn,
  press,
  statusOf,
  WON,
  winnersOf,
} from './support/player';
import { freePort, startProcess, startRedis } from './support/programs';

const openApp = serveApp();

/** Two servers and Redis, behind nginx with TLS. */
async function deploy() {
  const [redis, port] = await Promise.all([startRedis(), freePort()]);
  const servers = await Promise.all(
    ['one', 'two'].map((path) =>
      startProcess(redis.url, { PUBLIC_ADDRESS: `127.0.0.1:${port}/${path}` }),
    ),
  );
  const nginx = await startNginx(
    port,
    servers.map(({ url }) => url),
  );
  return { servers, nginx, site: `https://127.0.0.1:${port}`, url: `wss://127.0.0.1:${port}` };
}

const TRUSTING = { ignoreHTTPSErrors: true };

test('behind TLS and a load balancer, a game outlives the server that held it', async () => {
  const { servers, nginx, site, url } = await deploy();
  const ana = await goOnline(await openApp(TRUSTING, site), url, 'Ana');
  const sockets: string[] = [];
  ana.on('websocket', (socket) => sockets.push(socket.url()));
  const code = await hostTable(ana, 'trumps', { variant: '3', players: 3, rounds: 1 });
  const ben = await enterTable(await goOnline(await openApp(TRUSTING, site), url, 'Ben'), code);
  await press(ana, 'Deal');
  await nextTurn(ana);
  await clickMove(ana);
  await nextTurn(ben);
  for (const server of servers)
    expect(nginx.accessLog()).toContain(`${new URL(server.url).host} 20`);

  const holder = sockets[0].startsWith(`${url}/one/`) ? 0 : 1;
  await servers[holder].stop();
  await Promise.all([ana, ben].map(clickToTheEnd));
  expect(sockets.at(-1)).toContain(`${url}/${['two', 'one'][holder]}/`);
  expect(await statusOf(ana)).toMatch(WON);
  expect(await winnersOf(ben)).toEqual(await winnersOf(ana));
  expect(await movesOf(ben)).toBe(42);
}, 180_000);

test('Firefox plays beside Chromium, through the proxy, and against bots', async () => {
  const { site, url } = await deploy();
  const ana = await goOnline(await openApp(TRUSTING, site), url, 'Ana');
  await hostTable(ana, 'whist22', { players: 5, startingPoints: 1 });

  const fox = await openFirefox(await ana.inputValue('[name=link]'));
  await fox.page.locator('[name=name]').fill('Fox');
  await fox.click('.invitation .primary');
  await fox.click('.waiting .primary');
  await nextTurn(ana);
  await clickMove(ana);
  await fox.nextTurn();
  await fox.page.reload();
  await Promise.all([clickToTheEnd(ana), fox.clickToTheEnd()]);
  const winners = await fox.page.$$eval('.won bdi', (names) => names.map((it) => it.textContent));
  expect(winners.sort()).toEqual(await winnersOf(ana));
  expect((await logOf(ana)).join()).toContain('Fox plays');

  await fox.click('header button');
  await fox.page.locator('[name=players]').fill('7');
  await fox.page.locator('[name=startingPoints]').fill('1');
  await fox.click('.buttons .primary');
  await fox.clickToTheEnd();
  expect(await fox.status()).toMatch(WON);
  expect(fox.errors).toEqual([]);
}, 180_000);
