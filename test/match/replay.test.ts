import { concede, createMatch, feed, replay } from 'tapete';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { cheat } from '../../docs/examples/games/cheat';
import { thrown } from '../support/errors';
import { accept, EVERY_TABLE, played } from '../support/matches';
import { json } from '../support/play';

test.each(EVERY_TABLE)(
  'a replay of $name has the frames of the deal and each action',
  ({ game, options }) => {
    const match = played(game, options, 12);
    for (const viewer of [0, 'spectator']) {
      const expected = game.setupFrames(options, viewer).map((frame) => ({ moves: 0, ...frame }));
      let state = game.setup(options);
      for (const [index, { action }] of match.history.flat().entries()) {
        for (const frame of game.frames(state, action, viewer))
          expected.push({ moves: index + 1, ...frame });
        state = game.reduce(state, action);
      }
      expect(JSON.stringify([...replay(game, json(match), viewer)])).toBe(JSON.stringify(expected));
    }
  },
);

describe('from and to', () => {
  const match = played(whist22, { players: 4, seed: 1 }, 50);
  const whole = replay(whist22, match, 1);
  const all = [...whole];

  test.each([
    [{ to: 0 }, 0, 0],
    [{ from: 0, to: 2 }, 0, 2],
    [{ from: 3, to: 24 }, 4, 24],
    [{ from: 45 }, 46, 50],
    [{ from: 50 }, 51, 50],
  ])('%j gives actions %i to %i', (stretch, first, last) => {
    const expected = all.filter(({ moves }) => moves >= first && moves <= last);
    expect([...replay(whist22, match, 1, stretch)]).toEqual(expected);
  });

  test('it can be gone through again', () => expect([...whole]).toEqual(all));

  test.each([{ from: -1 }, { to: 51 }, { from: 3, to: 2 }, { from: '1' }, { since: 1 }, 3, null])(
    '%j is refused at once',
    (stretch) =>
      expect(thrown(() => replay(whist22, match, 1, stretch)).code).toBe('invalid-argument'),
  );

  test('so is an odd viewer', () => {
    expect(thrown(() => replay(whist22, match, 4)).code).toBe('invalid-viewer');
  });
});

test('replays and feeds are alike after different actions that look alike', () => {
  const [a, b] = [
    ['one', ['2C', '2D'], '2C'],
    ['other', ['KS', 'AS'], 'AS'],
  ].map(([seed, held, laid]) => {
    const own = cheat.definition.schema.cards.slice(4, 30);
    const start = createMatch(cheat, { players: 2, seed, stack: [{ hands: [held, own] }] });
    const match = accept(cheat, start, { type: 'play', player: 0, cards: [laid] });
    return [match, concede(cheat, match, 0)].flatMap((each) => [
      [...replay(cheat, each, 'spectator')],
      [...replay(cheat, each, 1, { from: 1 })],
      feed(cheat, each, 1, { since: 1 }),
    ]);
  });
  expect(JSON.stringify(a)).toBe(JSON.stringify(b));
  expect(JSON.stringify(a)).toContain('"claimed"');
});
