import { createMatch, feed, loadMatch, replay, rewind, saveMatch, stateAt } from 'tapete';
import { knock } from 'tapete/knock';
import { createTrumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test, vi } from 'vitest';
import { thrown } from '../support/errors';
import { accept, EVERY_TABLE, played, playOn, revised } from '../support/matches';
import { dealing, json, range, viewersOf } from '../support/play';

const long = { players: 4, startingPoints: 200, seed: 1 };

test.each(EVERY_TABLE)('the opening deal of $name has frames', ({ game, options }) => {
  const match = createMatch(game, options);
  for (const viewer of viewersOf(options.players)) {
    const { frames, view, reset, revision } = feed(game, match, viewer, { since: 0 });
    expect([reset, revision, frames]).toEqual([false, 1, game.setupFrames(options, viewer)]);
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

test('a long match runs the rules no more often than a short one', () => {
  const { bid, play } = whist22.definition.rules.actions;
  const applies = [vi.fn(bid.apply), vi.fn(play.apply)];
  const game = revised(whist22, {
    actions: { bid: { apply: applies[0] }, play: { apply: applies[1] } },
  });
  const runs = (work) => {
    for (const apply of applies) apply.mockClear();
    work();
    return applies[0].mock.calls.length + applies[1].mock.calls.length;
  };
  for (const match of [played(game, long, 107), json(played(game, long, 607))]) {
    const since = (back) => () => feed(game, match, 0, { since: match.revision - back });
    expect(runs(() => playOn(game, match, 1))).toBeLessThanOrEqual(2);
    expect(runs(since(1))).toBeLessThanOrEqual(1);
    expect(runs(since(20))).toBeLessThan(40);
    const save = saveMatch(match);
    for (const whole of [() => loadMatch(game, save), () => [...replay(game, match, 0)]]) {
      expect(runs(whole)).toBeLessThanOrEqual(match.moves);
      expect(runs(whole)).toBeGreaterThan(match.moves * 0.9);
    }
  }
});

test('past about 1 MB of frames, a feed is a reset', () => {
  const cards = range(1000, 1).map((number) => ({
    number,
    name: `${number}`,
    values: { size: number },
  }));
  const game = createTrumps({
    id: 'big',
    name: 'Big',
    categories: [{ id: 'size', label: 'Size' }],
    cards,
  });
  const match = played(game, { players: 10, variant: 2, tricksToWin: 100, seed: 1 }, 20);
  const framesAfter = (from) =>
    [...replay(game, match, 0, { from })].map(({ moves, ...frame }) => frame);
  const resets = range(19, 1).map((from) => {
    const { reset, frames } = feed(game, match, 0, { since: from + 1 });
    const { length } = JSON.stringify(framesAfter(from));
    if (reset) expect(length).toBeGreaterThan(900_000);
    else expect([frames.length, length < 1_100_000]).toEqual([framesAfter(from).length, true]);
    return reset;
  });
  expect([resets[0], resets.at(-1)]).toEqual([true, false]);
});

test('a game whose frames have been patched is refused, not ignored', () => {
  const error = thrown(() =>
    feed({ ...whist22, frames: () => [] }, played(whist22, long, 1), 0, { since: 1 }),
  );
  expect(error).toMatchObject({ code: 'invalid-argument', details: { field: 'game.frames' } });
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
