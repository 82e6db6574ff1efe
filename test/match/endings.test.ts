import {
  concede,
  createMatch,
  feed,
  loadMatch,
  rematch,
  replay,
  rewind,
  saveMatch,
  stateAt,
} from 'tapete';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { thrown } from '../support/errors';
import { EVERY_TABLE, played, playOn, send } from '../support/matches';
import { json, legalNow, range, viewersOf } from '../support/play';

describe.each(EVERY_TABLE)('$name', ({ game, options }) => {
  const match = played(game, options, 3);
  const [action] = legalNow(game, match.state);

  test('a concession ends it, and every viewer is told', () => {
    const ended = concede(game, json(match), 0);
    const result = game.result(json(ended.state));
    expect(result.reason).toBe('conceded');
    expect(result.winners).not.toContain(0);
    expect(ended).toMatchObject({ revision: 5, moves: 3, conceded: 0 });
    expect(ended.waitingSince.every((since) => since === null)).toBe(true);
    for (const viewer of viewersOf(options.players)) {
      const { frames, view } = feed(game, json(ended), viewer, { since: 4 });
      const events = frames.map(({ event }) => event);
      expect(events).toEqual([
        { type: 'conceded', player: 0 },
        { type: 'ended', ...result },
      ]);
      expect(frames.at(-1).view).toEqual(view);
      for (const event of events) expect(game.schemas.event.safeParse(event).success).toBe(true);
    }
    expect(send(game, ended, action).error.code).toBe('game-over');
    expect(send(game, ended, action, 4).error.code).toBe('stale');
    expect(thrown(() => concede(game, ended, 0)).code).toBe('game-over');
    expect(loadMatch(game, saveMatch(ended))).toEqual(ended);
  });

  test('a rematch is dealt afresh, and goes on from the revision', () => {
    const next = rematch(game, json(match));
    expect(next).toMatchObject({ revision: 5, opened: 5, moves: 0, history: [], stack: [] });
    expect(next.seed).not.toBe(match.seed);
    expect(next.state).toEqual(game.setup({ ...next.options, seed: next.seed }));
    for (const revision of [1, 4])
      expect(send(game, next, action, revision).error.code).toBe('stale');
    const later = playOn(game, next, 1);
    expect(loadMatch(game, saveMatch(later))).toEqual(later);
  });
});

describe('concede', () => {
  const match = played(whist22, { players: 4, seed: 1 }, 25);

  test("all the others win, unless the game's rules say who does", () => {
    expect(whist22.result(concede(whist22, match, 2).state).winners).toEqual([0, 1, 3]);
    const ended = concede(knock, createMatch(knock, { players: 2 }), 1);
    expect(knock.result(ended.state)).toEqual({ winners: [0], scores: [5, 5], reason: 'conceded' });
  });

  test.each([4, -1, '1', 'spectator', undefined])('refuses the seat %s', (seat) => {
    expect(thrown(() => concede(whist22, match, seat)).code).toBe('invalid-argument');
  });

  test('leaves the past to be looked at, caught up with, and rewound to', () => {
    const ended = concede(whist22, match, 1);
    expect(stateAt(whist22, ended, 24)).toEqual(stateAt(whist22, match, 24));
    const before = feed(whist22, match, 0, { since: 6 }).frames;
    expect(feed(whist22, ended, 0, { since: 6 }).frames.slice(0, -2)).toEqual(before);
    expect([...replay(whist22, ended, 0)].at(-2)).toMatchObject({
      moves: 25,
      event: { type: 'conceded' },
    });
    const resumed = rewind(whist22, ended, 25).match;
    expect(resumed).toMatchObject({ state: match.state, revision: 28, conceded: null });
    const again = concede(whist22, resumed, 0);
    expect(loadMatch(whist22, saveMatch(again))).toEqual(again);
  });
});

describe('rematch', () => {
  const match = played(whist22, { players: 3, hook: true, seed: 1, stack: [[1, 2, 3]] }, 30);

  test('keeps the options but the stack, and moves the first player on', () => {
    let next = match;
    for (const count of range(3, 1)) {
      next = rematch(whist22, next);
      expect(next.options).toEqual({ ...match.options, firstPlayer: count % 3 });
      expect(next.state.stack).toEqual([]);
    }
    expect(rematch(whist22, match).seed).not.toBe(rematch(whist22, match).seed);
  });

  test('its deal is fed to those who saw the old game out, or saw nothing', () => {
    const next = playOn(whist22, rematch(whist22, match), 2);
    const since = (revision) => feed(whist22, next, 0, { since: revision });
    expect(since(0).frames[0].event.type).toBe('shuffled');
    expect(since(match.revision)).toEqual(since(0));
    expect(since(match.revision - 1).reset).toBe(true);
    expect(since(next.opened).frames.map(({ event }) => event.type)).toEqual(['bid', 'bid']);
  });
});
