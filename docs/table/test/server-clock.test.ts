import { setTimeout as sleep } from 'node:timers/promises';
import { type Game, stateAt } from 'tapete';
import { knock } from 'tapete/knock';
import { describe, expect, test } from 'vitest';
import { hearts } from '../../examples/games/hearts';
import { join, NEVER, serve, startWhist, until, WHIST } from './support/server';
import { wireTo } from './support/wire';

describe('the turn timer', () => {
  test('plays the default action for a player who does nothing', async () => {
    const { url, stored } = await serve({ turnMs: 5 });
    const create = { game: 'knock', options: { players: 2, knockLimit: 0 } };
    const ana = await join(url, { create, name: 'Ana' });
    await join(url, { table: ana.table, name: 'Ben' });
    ana.start();
    await ana.finish();
    const { match } = await stored(ana.table);
    const game: Game = knock;
    for (const [moves, { action }] of match.history.flat().entries()) {
      const view = game.view(stateAt(game, match, moves), action.player);
      expect(action).toEqual(game.defaultAction(view));
    }
    expect(match.moves).toBeGreaterThan(1);
  });

  test('moves for each of several players who are due at once', async () => {
    const { url, stored } = await serve({ turnMs: 5 });
    const create = { game: hearts.id, options: { players: 4 } };
    const ana = await join(url, { create, name: 'Ana' });
    for (const name of ['Ben', 'Cy', 'Di']) await join(url, { table: ana.table, name });
    ana.start();
    await ana.reach(5);
    const passes = (await stored(ana.table)).match.history[0].slice(0, 4);
    expect(passes.map(({ action }) => action.player).sort()).toEqual([0, 1, 2, 3]);
  });

  test('keeps its deadline while others move, and takes a move sent before theirs', async () => {
    const { url } = await serve();
    const create = { game: hearts.id, options: { players: 4 } };
    const ana = await join(url, { create, name: 'Ana' });
    const wire = await wireTo(url);
    const ben = await join(wire.url, { table: ana.table, name: 'Ben' });
    ana.start();
    await Promise.all([ana.reach(3), ben.reach(3)]);
    wire.lose('replies');
    await sleep(100);
    ana.move();
    await ana.reach(4);
    const { countdown } = ana.seats.at(-1) ?? expect.unreachable();
    expect(countdown?.player).toBe(1);
    expect(countdown?.msLeft).toBeLessThan(NEVER - 90);

    expect(ben.feeds.at(-1)?.revision).toBe(3);
    ben.move();
    expect((await ana.reach(5)).view.phase).toBe('playing');
  });
});

describe('animations', () => {
  test('a turn is timed from when it is on the player’s screen', async () => {
    const { url, stored } = await serve({ turnMs: 200, catchUpMs: NEVER });
    const ana = await join(url, { create: WHIST, name: 'Ana' });
    ana.shown(0);
    ana.start();
    await ana.reach(1);
    await sleep(600);
    expect((await stored(ana.table)).match.moves).toBe(0);
    const shownAt = performance.now();
    ana.shown(1);
    expect((await ana.reach(2)).standIns).toEqual([{ player: 0, cause: 'late', after: 0 }]);
    expect(performance.now() - shownAt).toBeGreaterThanOrEqual(200);
  });

  test('a bot waits for the players’ screens, but not for a spectator’s', async () => {
    const { url, stored } = await serve({ catchUpMs: NEVER });
    const create = { game: 'whist22', options: { players: 2, firstPlayer: 1 } };
    const ana = await join(url, { create, name: 'Ana' });
    const eve = await join(url, { table: ana.table, name: 'Eve', spectate: true });
    for (const client of [ana, eve]) client.shown(0);
    ana.start();
    await sleep(500);
    expect((await stored(ana.table)).match.moves).toBe(0);
    ana.shown(1);
    await eve.reach(2);
  });

  test('a screen that never catches up holds nobody up for long', async () => {
    const { url } = await serve({ turnMs: 5, catchUpMs: 50 });
    const ana = await join(url, { create: WHIST, name: 'Ana' });
    ana.shown(0);
    ana.start();
    expect((await ana.reach(3)).view.phase).toBe('playing');
  });
});

describe('a player without a connection', () => {
  test('is shown as away, has a bot play for them, and is told so on their return', async () => {
    const { url } = await serve({ awayMs: 300 });
    const { ana, ben, table } = await startWhist(url);
    const droppedAt = performance.now();
    ana.drop();
    const standIn = { player: 0, cause: 'away', after: 0 };
    expect((await ben.reach(2)).standIns).toEqual([standIn]);
    expect(performance.now() - droppedAt).toBeGreaterThanOrEqual(300);
    expect(ben.presenceOf(0)).toBe('away');

    const back = await join(url, { table, token: ana.token });
    expect((await back.reach(2)).standIns).toEqual([standIn]);
    ben.move();
    await back.reach(3);
    back.move();
    await back.reach(4);
    const again = await join(url, { table, token: ana.token });
    expect((await again.reach(4)).standIns).toEqual([]);
  });

  test('has their whole time from when another player comes back', async () => {
    const { url, stored } = await serve({ awayMs: 400 });
    const { ana, ben, table } = await startWhist(url);
    const eve = await join(url, { table, name: 'Eve', spectate: true });
    ben.drop();
    await until(() => eve.presenceOf(1) === 'away');
    ana.drop();
    await sleep(600);
    expect((await stored(table)).match.moves).toBe(0);
    const returned = performance.now();
    await join(url, { table, token: ben.token });
    await eve.reach(2);
    expect(performance.now() - returned).toBeGreaterThanOrEqual(400);
  });

  test('loses no move while no other player is waiting', async () => {
    const { url, stored } = await serve({ awayMs: 5 });
    const ana = await join(url, { create: WHIST, name: 'Ana' });
    const eve = await join(url, { table: ana.table, name: 'Eve', spectate: true });
    ana.start();
    await ana.reach(1);
    ana.drop();
    await until(() => eve.presenceOf(0) === 'away');
    await sleep(300);
    expect((await stored(ana.table)).match.moves).toBe(0);
  });
});
