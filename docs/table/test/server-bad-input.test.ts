import { expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES, MAX_NAME_LENGTH } from '../server/protocol';
import { catchErrorLog, createTable, join, joinBare, post, serve, until } from './support/server';

const bid = (player: unknown, tricks = 0) => ({ type: 'bid', player, tricks });

/** A started game in which seat 0, who is to bid, has a bare client. */
async function startGame() {
  const { url, stored } = await serve();
  const table = await createTable(url, 'whist22', { players: 2 });
  const bare = await joinBare(url, table, { name: 'Ana' });
  const ben = await join(url, { table, name: 'Ben' });
  ben.start();
  await ben.reach(1);
  const before = await stored(table);

  async function expectNoHarm(): Promise<void> {
    expect(await stored(table)).toBe(before);
    const ana = await join(url, { table, token: bare.token }, true);
    await ben.reach(2);
    expect([ana.refusals, ben.statuses]).toEqual([[], ['online']]);
  }
  return { url, table, bare, ben, expectNoHarm };
}

test('junk and forged moves are refused', async () => {
  const { url, table, bare, expectNoHarm } = await startGame();
  const moves: [unknown, string][] = [
    [undefined, 'invalid-action'],
    [null, 'invalid-action'],
    ['bid', 'invalid-action'],
    [{ revision: 1, action: [bid(0)] }, 'invalid-action'],
    [{ revision: 1, action: bid('0') }, 'invalid-action'],
    [{ revision: 1, action: { ...bid(0), seed: 1 } }, 'invalid-action'],
    [{ revision: 1, action: new Date() }, 'invalid-action'],
    [{ revision: 1, player: 1, action: bid(1) }, 'wrong-player'],
    [{ action: bid(0) }, 'stale'],
    [{ revision: 2, action: bid(0) }, 'stale'],
    [{ revision: 1, action: bid(0, 99) }, 'bid-out-of-range'],
  ];
  for (const [move] of moves) bare.room.send('act', move);
  await until(() => bare.received('refused').length === moves.length);
  expect(bare.received('refused').map(({ code }) => code)).toEqual(moves.map(([, code]) => code));

  for (const revision of [undefined, 'x', {}, Number.NaN]) bare.room.send('shown', revision);
  for (const revision of [undefined, 1, {}]) bare.room.send('rematch', revision);

  const spectator = await joinBare(url, table, { token: 'spectator' });
  spectator.room.send('watch', { viewer: 0 });
  spectator.room.send('act', { revision: 1, player: 0, action: bid(0) });
  expect((await until(() => spectator.received('refused')[0])).code).toBe('wrong-player');
  expect(spectator.received('feed')).toMatchObject([{ view: { viewer: 'spectator' } }]);
  await expectNoHarm();
});

test('a spectator cannot start a game', async () => {
  const { url, stored } = await serve();
  const table = await createTable(url, 'knock', { players: 2 });
  const spectator = await joinBare(url, table, { token: 'spectator' });
  spectator.room.send('start');
  spectator.room.send('watch');
  await until(() => spectator.received('seats')[0]);
  expect((await stored(table)).started).toBe(false);
});

test('an unknown, broken or oversized message, or a flood, closes only its sender', async () => {
  catchErrorLog();
  const { url, table, bare, expectNoHarm } = await startGame();
  const DATA = 13;
  const ACT = [DATA, 0xa3, ...Buffer.from('act')];
  const senders: ((room: typeof bare.room) => void)[] = [
    (room) => room.send('rewind', 0),
    (room) => room.send('__proto__', {}),
    (room) => room.sendBytes('act', new Uint8Array(8)),
    (room) => room.send('act', 'x'.repeat(MAX_MESSAGE_BYTES)),
    // Cut short in the message's type, in a string, and in a list that claims a vast length.
    (room) => room.connection.send(Uint8Array.of(DATA)),
    (room) => room.connection.send(Uint8Array.of(DATA, 0xcb)),
    (room) => room.connection.send(Uint8Array.of(DATA, 0xdb, 0xff, 0xff, 0xff, 0xff)),
    (room) => room.connection.send(Uint8Array.of(...ACT, 0xdd, 0x7f, 0xff, 0xff, 0xff)),
    (room) => {
      for (let count = 0; count < 1000; count++) room.send('act');
    },
  ];
  for (const send of senders) {
    const { room, closed } = await joinBare(url, table, { token: bare.token });
    send(room);
    expect(await closed).toBeOneOf([1009, 4002]);
  }
  await expectNoHarm();
});

test('the client gives up on an action that is too large to send', async () => {
  catchErrorLog();
  const { ben } = await startGame();
  ben.act({ type: 'x'.repeat(MAX_MESSAGE_BYTES), player: 1 });
  await until(() => ben.statuses.length > 1);
  expect(ben.statuses).toEqual(['online', 'closed']);
  expect(ben.causes).toEqual(['too-large']);
});

test('bad requests are turned away', async () => {
  const { url, table, expectNoHarm } = await startGame();
  const knock = (options: unknown) => ({ game: 'knock', options });
  const requests: [string, unknown, number][] = [
    ['/tables', knock({ players: 2, seed: 1 }), 403],
    ['/tables', knock({ players: 2, stack: [['AS']] }), 403],
    ['/tables', '{"game":"knock","options":{"players":2,"__proto__":{"seed":1}}}', 403],
    ['/tables', knock({ players: 99 }), 403],
    ['/tables', knock(null), 403],
    ['/tables', { ...knock({ players: 2 }), level: 'expert' }, 403],
    ['/tables', { game: 'constructor', options: { players: 2 } }, 403],
    ['/tables', '{"game":', 400],
    ['/tables', knock('x'.repeat(MAX_MESSAGE_BYTES)), 413],
    ['/join', [], 403],
    ['/join', { name: 'Eve' }, 403],
    ['/join', { table: 'none', name: 'Eve' }, 403],
    ['/join', { table, name: { length: 1 } }, 403],
    ['/join', { table, name: 'x'.repeat(MAX_NAME_LENGTH + 1) }, 403],
    ['/matchmake/create/table', { table }, 404],
  ];
  for (const [path, body, status] of requests) {
    expect([body, (await post(url, path, body)).status]).toEqual([body, status]);
  }
  for (const token of ['', '0', 'f'.repeat(32)]) {
    await expect(join(url, { table, token })).rejects.toThrow('No seat at this table');
  }
  await expectNoHarm();
});

test('a page from another origin may call the server', async () => {
  const { url } = await serve();
  const { ok, headers } = await fetch(`${url.replace('ws', 'http')}/join`, {
    method: 'OPTIONS',
    headers: { origin: 'http://localhost:5173', 'access-control-request-method': 'POST' },
  });
  expect(ok).toBe(true);
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(headers.get('access-control-allow-headers')).toBe('content-type');
});
