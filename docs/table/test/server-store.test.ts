import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { Redis } from 'ioredis';
import { defineGame, type Game } from 'tapete';
import { playBots, randomBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { redisStore } from '../server/redis';
import { memoryStore, type Store } from '../server/store';
import { newTable, sit, start } from '../server/table';
import { startRedis } from './support/programs';
import { catchErrorLog, join, NEVER, serve, startWhist, until, WHIST } from './support/server';

test.each(['memory', 'Redis'])('the %s store compares, sets and forgets', async (kind) => {
  const redis = kind === 'Redis' && (await startRedis());
  const [store, forgetful] = [NEVER, 1].map((keepMs) =>
    redis ? redisStore(redis.url, keepMs) : memoryStore(keepMs),
  );
  onTestFinished(store.close);
  onTestFinished(forgetful.close);

  const table = newTable(knock, { players: 2 });
  const at = (revision: number) => ({ ...table, match: { ...table.match, revision } });
  expect(await store.save(table)).toBe(true);
  expect(await store.save(table)).toBe(false);
  const race = [store.save(at(2), table), store.save(start(table), table)];
  expect(await Promise.all(race)).toEqual([true, false]);
  expect(await store.save(start(at(2)), at(2))).toBe(true);
  expect(await store.save(at(2), at(2))).toBe(false);
  expect(await store.load(table.id)).toEqual(start(at(2)));
  // As if the store had lost the writes up to revision 10.
  expect(await store.save(start(at(11)), start(at(10)))).toBe(true);
  expect(await store.save(start(at(3)), start(at(2)))).toBe(false);

  const abandoned = newTable(knock, { players: 2 });
  expect(await forgetful.save(abandoned)).toBe(true);
  await until(async () => (await forgetful.load(abandoned.id)) === undefined);
});

describe('the store', () => {
  test('has an action before anybody is shown it, even if the first write fails', async () => {
    const logged = catchErrorLog();
    const memory = memoryStore(NEVER);
    const save = vi.fn<Store['save']>(memory.save);
    const { url, stored } = await serve({ store: { ...memory, save } });
    const { ana, ben, table } = await startWhist(url);

    save.mockRejectedValue(new Error('The store is down.'));
    ana.move();
    await until(() => ben.statuses.includes('reconnecting'));
    expect([ana.feeds.length, ben.feeds.length]).toEqual([1, 1]);
    expect(logged).toHaveBeenCalled();

    save.mockImplementation(memory.save);
    await ben.reach(2);
    expect((await stored(table)).match.history.flat()).toMatchObject([{ action: ana.sent[0] }]);
  });

  test('forgets an abandoned table, and its room closes', async () => {
    const { url, store } = await serve({ keepMs: 2000 });
    const ana = await join(url, { create: WHIST, name: 'Ana' });
    await until(() => ana.statuses.at(-1) === 'closed');
    expect(await store.load(ana.table)).toBeUndefined();
    await until(() => matchMaker.stats.local.roomCount === 0);
  });
});

async function serveFromRedis(id: string, json: string, revision: string) {
  const { url } = await startRedis();
  const redis = new Redis(url);
  await redis.hset(`table:${id}`, { revision, table: json });
  await redis.quit();
  return serve({ store: redisStore(url, NEVER) });
}

test('a table that version 0.1.0 stored is brought up to date, and played to its end', async () => {
  const json = readFileSync(new URL('fixtures/table-0.1.0.txt', import.meta.url), 'utf8');
  const { id: table, seats, match } = JSON.parse(json);
  const { url, stored } = await serveFromRedis(table, json, '4.3');
  const first = await join(url, { table, token: seats[0].token });
  expect((await first.reach(4)).view.hands[0]).toEqual(match.state.position.hands[0]);
  // It is stored up to date before anybody moves, and so is not replayed again.
  expect((await stored(table)).match).toMatchObject({ format: 2, revision: 4 });
  await join(url, { table, token: seats[1].token }, true);
  const playing = await join(url, { table, token: seats[0].token }, true);
  await playing.finish();
  expect(playing.refusals).toEqual([]);
});

test('a table that version 0.2.0 stored opens with its past, and is played to its end', async () => {
  const json = readFileSync(new URL('fixtures/table-0.2.0.txt', import.meta.url), 'utf8');
  const { id: table, seats, standIns } = JSON.parse(json);
  const { url } = await serveFromRedis(table, json, '4.3');
  const ben = await join(url, { table, token: seats[1].token });
  const { view, past } = await ben.reach(4);
  expect([ben.level, ben.names(), view.moves]).toEqual(['easy', ['Ana', 'Ben', null], 3]);
  expect(past?.standIns).toEqual(standIns);
  expect(past?.frames.filter(({ event }) => event.type === 'bid')).toHaveLength(3);
  await ben.leave();
  const ana = await join(url, { table, token: seats[0].token }, true);
  await ana.finish();
  expect(ana.refusals).toEqual([]);
});

test('a game whose rules have changed goes on, without its past', async () => {
  const store = memoryStore(NEVER);
  const table = start(sit(newTable(whist22, { players: 2 }), { name: 'Ana' }).table);
  const bots = [randomBot(whist22), randomBot(whist22)];
  await store.save({
    ...table,
    match: playBots(whist22, table.match as never, bots, { limit: 2 }),
  });
  const { rules } = whist22.definition;
  const apply: typeof rules.actions.bid.apply = (state, action, table) => {
    rules.actions.bid.apply(state, action, table);
    state.points[0]++;
  };
  const actions = { ...rules.actions, bid: { ...rules.actions.bid, apply } };
  const changed = defineGame({ ...whist22.definition, rules: { ...rules, actions } });
  const { url } = await serve({ store, games: [changed] });
  const ana = await join(url, { table: table.id, token: table.seats[0]?.token ?? '' });
  expect((await ana.reach(3)).past?.frames).toEqual([]);
  ana.move();
  await ana.reach(4);
});

describe('a game that cannot go on', () => {
  const sound = newTable(knock, { players: 2 });

  test.each([
    ['is not JSON', '{"id":'],
    ['has no seats', JSON.stringify({ ...sound, seats: undefined })],
    ['has a broken match', JSON.stringify({ ...sound, match: { ...sound.match, state: {} } })],
  ])('is refused once if its record %s', async (_, json) => {
    const logged = catchErrorLog();
    const { url } = await serveFromRedis(sound.id, json, '1.0');
    await expect(join(url, { table: sound.id, token: 'a' })).rejects.toMatchObject({
      reason: 'damaged',
    });
    expect(logged).toHaveBeenCalledTimes(1);
  });

  function crash(): never {
    throw new Error('A bug in the rules.');
  }
  const { rules } = whist22.definition;
  const actions = { ...rules.actions, bid: { ...rules.actions.bid, apply: crash } };
  const games: Game[] = [defineGame({ ...whist22.definition, rules: { ...rules, actions } })];

  test('refuses a player’s action that crashes the rules, and stays open', async () => {
    const logged = catchErrorLog();
    const { ana, ben } = await startWhist((await serve({ games })).url);
    ana.move();
    expect((await until(() => ana.refusals[0])).code).toBe('crashed');
    await sleep(500);
    expect([ana.statuses, ben.statuses]).toEqual([['online'], ['online']]);
    expect(logged).toHaveBeenCalledTimes(1);
  });

  test('closes once, with the cause, if the server’s own move crashes', async () => {
    const logged = catchErrorLog();
    const { ana, ben } = await startWhist((await serve({ games, turnMs: 5 })).url);
    await until(() => ana.causes[0] && ben.causes[0]);
    expect([ana.causes, ana.statuses]).toEqual([['damaged'], ['online', 'closed']]);
    expect(logged).toHaveBeenCalledTimes(1);
  });
});
