import { createMatch, feed, rewind, stateAt } from 'tapete';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test, vi } from 'vitest';
import { thrown } from '../support/errors';
import { accept, MATCH_TABLES, played, playOn } from '../support/matches';
import { dealing, json, range, viewersOf } from '../support/play';

const long = { players: 4, startingPoints: 200, seed: 1 };

test.each(MATCH_TABLES)('the opening deal of $name has frames', ({ game, options }) => {
  const match = createMatch(game, options);
  for (const viewer of viewersOf(options.players)) {
    const { frames, view, reset, revision } = feed(game, match, viewer, { since: 0 });
    expect([reset, revision, frames[0].event.type]).toEqual([false, 1, 'shuffled']);
    expect(frames.at(-1).view).toEqual(view);
    expect(view).toEqual(game.view(match.state, viewer));
  }
});

test('frames are those of each action after since, up to 20 back, wherever the match is', () => {
  let match = createMatch(whist22, long);
  const byAction = [];
  for (const moves of range(45, 1)) {
    const before = match.state;
    match = playOn(whist22, match, 1, moves);
    byAction.push(whist22.frames(before, match.history.flat().at(-1).action, 2));
    for (const back of [0, 1, 7, 20].filter((count) => count <= moves)) {
      const { frames, reset } = feed(whist22, json(match), 2, { since: match.revision - back });
      expect(reset).toBe(false);
      expect(JSON.stringify(frames)).toBe(JSON.stringify(byAction.slice(moves - back).flat()));
    }
  }
});

describe('a reset has the view and no frames', () => {
  const match = played(whist22, long, 30);
  const reset = { revision: 31, view: whist22.view(match.state, 0), frames: [], reset: true };

  test.each([undefined, null, '30', 29.5, -1, 32, Number.NaN, 0, 10])('since %s', (since) => {
    expect(feed(whist22, match, 0, { since })).toEqual(reset);
  });

  test('with no settings', () => {
    expect([feed(whist22, match, 0), feed(whist22, match, 0, null)]).toEqual([reset, reset]);
  });

  test('from before a rewind, and no longer from the rewind on', () => {
    const back = rewind(whist22, match, 22).match;
    const next = playOn(whist22, back, 2);
    for (const since of [0, 23, 31]) expect(feed(whist22, next, 0, { since }).reset).toBe(true);
    const { frames } = feed(whist22, next, 0, { since: back.revision });
    expect(frames.filter(({ view }) => view.activePlayers.length > 0)).toHaveLength(2);
    expect(frames.at(-1).view).toEqual(whist22.view(next.state, 0));
  });
});

test('an odd viewer is refused', () => {
  expect(thrown(() => feed(whist22, createMatch(whist22, long), 4)).code).toBe('invalid-viewer');
});

test('a long match replays no more than a short one', () => {
  const replays = (moves, back) => {
    const game = { ...whist22, reduce: vi.fn(whist22.reduce), setup: vi.fn(whist22.setup) };
    const match = played(whist22, long, moves);
    feed(game, match, 0, { since: match.revision - back });
    return game.reduce.mock.calls.length + game.setup.mock.calls.length;
  };
  expect([replays(107, 1), replays(1007, 1)]).toEqual([0, 0]);
  expect(replays(1007, 20)).toBe(replays(107, 20));
});

test('feeds owe nothing to the seed or hidden cards: at the start, on reconnect, after a rewind', () => {
  const own = ['3C', '4C', '5C', '6C', '7C'];
  const [a, b] = [
    ['one secret', ['9C', 'TD', 'JD', 'QD', 'KD']],
    ['another', ['9C', 'TH', 'JS', 'AH', 'AS']],
  ].map(([seed, other]) => {
    const stack = [[...dealing([own, other]), '8C']];
    const opened = createMatch(knock, { players: 2, seed, stack });
    const first = accept(knock, opened, { type: 'play', player: 0, cards: ['3C'] });
    const second = accept(knock, first, { type: 'play', player: 1, cards: ['9C'] });
    return [opened, first, second, rewind(knock, second, 1).match].flatMap((match) =>
      [undefined, ...range(6)].flatMap((since) =>
        [0, 'spectator'].map((viewer) => JSON.stringify(feed(knock, match, viewer, { since }))),
      ),
    );
  });
  expect(a).toEqual(b);
  expect(a.join()).toContain('"type":"dealt"');
});

describe('stateAt', () => {
  const match = played(whist22, long, 150);

  test('gives every earlier state', () => {
    let state = whist22.setup(long);
    for (const [moves, { action }] of match.history.flat().entries()) {
      expect(stateAt(whist22, match, moves)).toEqual(state);
      state = whist22.reduce(state, action);
    }
    expect(stateAt(whist22, match, 150)).toBe(match.state);
  });

  test.each([-1, 151, 1.5, '3', undefined])('refuses %s, as rewind does', (moves) => {
    const error = thrown(() => stateAt(whist22, match, moves));
    expect(error).toMatchObject({ code: 'invalid-argument', details: { min: 0, max: 150 } });
    expect(thrown(() => rewind(whist22, match, moves))).toEqual(error);
  });
});
