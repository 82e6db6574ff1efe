import {
  type Feed,
  type Game,
  type Match,
  replay,
  standardDeck,
  stateAt,
  type Viewer,
} from 'tapete';
import { expect, test } from 'vitest';
import { createTable, games, joinBare, NEVER, serve, until } from './support/server';
import { wireTo } from './support/wire';

function feedAt(game: Game, match: Match, viewer: Viewer, revision: number): Feed {
  const moves = revision - 1;
  const frames = [...replay(game, match, viewer, { from: Math.max(moves - 1, 0), to: moves })]
    .filter((frame) => frame.moves === moves)
    .map(({ event, view }) => ({ event, view }));
  return { revision, view: game.view(stateAt(game, match, moves), viewer), frames, reset: false };
}

/** Every card that is neither discarded nor showing in a hand. */
function hiddenInKnock(game: Game, match: Match, viewer: Viewer, moves: number): string[] {
  const view = game.view(stateAt(game, match, moves), viewer);
  const { discards } = view as typeof view & { discards: string[] };
  const known = [...discards, ...view.hands.flat()];
  return standardDeck().filter((card) => !known.includes(card));
}

test.each([
  ['whist22', { players: 3, startingPoints: 3 }],
  ['knock', { players: 3, knockLimit: 0 }],
  ['trumps', { players: 3 }],
  ['hearts', { players: 4, limit: 1 }],
])('a player and a spectator of %s receive only what they may know', async (id, options) => {
  const { url, stored } = await serve();
  const wire = await wireTo(url);
  const table = await createTable(wire.url, id, options);
  const player = await joinBare(wire.url, table, { name: 'Ana' });
  const spectator = await joinBare(wire.url, table, { token: 'spectator' });
  const rival = await joinBare(url, table, { name: 'Ben' });

  const guests = [player, spectator, rival];
  for (const { room } of guests) room.send('watch', 0);
  await until(() => guests.every(({ messages }) => messages.length > 1));
  player.room.send('start');
  for (let revision = 1; ; revision++) {
    const feeds = await Promise.all(
      guests.map((guest) => until(() => guest.received('feed')[revision - 1])),
    );
    if (feeds[0].view.result) break;
    for (const [index, { view }] of feeds.entries()) {
      const [action] = view.legalActions;
      if (action) guests[index].room.send('act', { revision, action });
    }
  }

  const { match } = await stored(table);
  const game: Game = games.find((game) => game.id === id) ?? expect.unreachable();
  expect(wire.bytes()).toContain(player.token);
  expect(wire.bytes()).not.toContain(rival.token);
  const [, seed] = JSON.stringify(match).match(/"seed":"(.+?)"/) ?? expect.unreachable();
  expect(wire.bytes()).not.toContain(seed);
  expect(wire.bytes()).not.toContain('seed');

  for (const { reservation, messages, viewer, token } of [player, spectator]) {
    expect(Object.keys(reservation).sort()).toEqual(['name', 'processId', 'roomId', 'sessionId']);
    let revision = 0;
    for (const [type, payload] of messages) {
      if (type === 'feed') revision++;
      const allowed: Record<string, () => unknown> = {
        welcome: () => ({
          table,
          game: id,
          options: game.view(match.state, 'spectator').options,
          level: 'hard',
          viewer,
          token,
        }),
        seats: () => ({
          occupants: [
            ...['Ana', 'Ben'].map((name) => ({ name, presence: 'here' })),
            ...Array(options.players - 2).fill(null),
          ],
          ready: [],
          started: expect.any(Boolean),
          countdown: expect.toBeOneOf([
            null,
            { player: expect.any(Number), msLeft: expect.any(Number), msAllowed: NEVER },
          ]),
        }),
        feed: () => ({ ...feedAt(game, match, viewer, revision), opened: 1, standIns: [] }),
        accepted: () => undefined,
        // A second pass in Hearts, sent before the first was answered.
        refused: () => ({
          code: 'stale',
          message: expect.any(String),
          details: { revision: expect.any(Number) },
        }),
      };
      expect(payload).toEqual(allowed[type]());
      if (id !== 'knock') continue;
      const hidden = hiddenInKnock(game, match, viewer, Math.max(0, revision - 1));
      expect(hidden.filter((card) => JSON.stringify([payload]).includes(`"${card}"`))).toEqual([]);
    }
    expect(revision).toBe(match.revision);
  }

  for (const { viewer, token } of [player, spectator]) {
    const { room, received } = await joinBare(url, table, { token });
    room.send('watch', null);
    const seen = [...replay(game, match, viewer)];
    expect((await until(() => received('feed')[0])).past?.frames).toEqual(
      seen.map(({ event, view }) => ({ event, view: { ...view, legalActions: [] } })),
    );
  }
});
