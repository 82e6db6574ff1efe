import fc from 'fast-check';
import { defineGame } from 'tapete';
import { randomBot, simulate } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { thrown } from '../support/errors';
import { MATCH_TABLES } from '../support/matches';
import { json, range } from '../support/play';
import { hearing, snap } from './toys';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The same game, with a record of each shuffle, and of each action and the position before it. */
function watched({ definition: { schema, rules } }) {
  const record = { stack: [], steps: [] };
  const spy = (state, table) =>
    Object.assign(Object.create(table), {
      shuffle(cards) {
        table.shuffle(cards);
        record.stack.push(state.stock.toReversed());
      },
      nextRound(start) {
        table.nextRound(start && ((next, real) => start(next, spy(next, real))));
      },
    });
  const actions = Object.entries(rules.actions).map(([type, rule]) => {
    function apply(state, action, table) {
      record.steps.push(json({ action, position: state }));
      rule.apply(state, action, spy(state, table));
      record.last = state;
    }
    return [type, { ...rule, apply }];
  });
  const start = (state, table) => rules.start(state, spy(state, table));
  const game = defineGame({
    schema,
    rules: { ...rules, start, actions: Object.fromEntries(actions) },
  });
  return { game, record };
}

test.each(MATCH_TABLES)('playouts and reduce play the same $name from the same deals', (table) => {
  const property = fc.property(fc.nat(), (seed) => {
    const { game, record } = watched(table.game);
    const report = simulate(game, table.options, { games: 1, seed });
    let state = table.game.setup({ ...table.options, stack: record.stack });
    for (const { action, position } of record.steps) {
      expect(JSON.stringify(state.position)).toBe(JSON.stringify(position));
      state = table.game.reduce(state, action);
    }
    expect(JSON.stringify(state.position)).toBe(JSON.stringify(record.last));
    expect(report.moves).toBe(record.steps.length);
    expect(report.scores).toEqual(table.game.result(state).scores);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('random play is uniform over the legal actions, whatever their types', () => {
  const hand = ['2C', '2D', '5H', '9H', 'KS'];
  const stack = [[...hand.flatMap((card, index) => [card, `${index + 3}C`]), 'JH']];
  const options = { players: 2, stack };
  const { game, record } = watched(knock);
  simulate(game, options, { games: 3500, seed: 1 });
  const firsts = record.steps.filter(({ position }) => position.moves === 0);
  const counts = knock
    .legalActions(knock.setup(options), 0)
    .map(
      (legal) => firsts.filter((it) => JSON.stringify(it.action) === JSON.stringify(legal)).length,
    );
  expect([counts.length, sum(counts)]).toEqual([7, 3500]);
  expect(sum(counts.map((count) => (count - 500) ** 2 / 500))).toBeLessThan(22.5);
});

describe('the report', () => {
  const options = { players: 3, tieBreak: 'shared' };
  const report = simulate(knock, options, { games: 500, seed: 1 });

  test('adds up, with shared wins split', () => {
    expect(sum(report.wins)).toBeCloseTo(500);
    expect(report.wins.some((wins) => !Number.isInteger(wins))).toBe(true);
    expect(sum(Object.values(report.endings))).toBe(500);
    expect(Object.keys(report.endings)).toEqual(['went-out', 'knock', 'blocked']);
    expect(report.lengths.mean).toBe(report.moves / 500);
  });

  test('gives Wilson intervals, and the lengths of the games', () => {
    const alwaysKnocks = { choose: ({ viewer }) => ({ type: 'knock', player: viewer }) };
    const { shares, lengths } = simulate(
      knock,
      { players: 2 },
      { games: 10, bots: [alwaysKnocks] },
    );
    expect(shares[0]).toMatchObject({
      share: 0,
      low: expect.closeTo(0),
      high: expect.closeTo(0.2775, 4),
    });
    expect(lengths).toEqual({ min: 1, median: 1, mean: 1, max: 1 });
  });

  test("depends on simulate's seed, and not on the options'", () => {
    expect(simulate(knock, { ...options, seed: 9 }, { games: 500, seed: 1 })).toEqual(report);
    expect(simulate(knock, options, { games: 500, seed: 2 })).not.toEqual(report);
  });
});

test('the deals of a seed are the same whoever plays them, and differ from game to game', () => {
  const [a, b] = [1, 2].map((seed) => {
    const hands = [];
    const bot = randomBot(whist22, { seed });
    const choose = (view) => {
      if (view.moves === 0) hands.push(view.hands[0].join());
      return bot.choose(view);
    };
    simulate(whist22, { players: 3 }, { games: 20, seed: 1, bots: [{ choose }] });
    return hands;
  });
  expect(a).toEqual(b);
  expect(new Set(a).size).toBe(20);
});

test('onProgress hears of each hundredth, and of the end', () => {
  const heard = [];
  simulate(knock, { players: 2 }, { games: 250, onProgress: (progress) => heard.push(progress) });
  expect(heard.map(({ played }) => played)).toEqual([...range(83, 1).map((n) => n * 3), 250]);
});

test.each([
  [{ type: 'bid', player: 0, tricks: 99 }, 'bid-out-of-range'],
  [{ type: 'bid', player: 1, tricks: 0 }, 'wrong-player'],
  [undefined, 'invalid-action'],
])("a bot's action %j is refused", (action, code) => {
  const bots = [{ choose: () => action }];
  expect(thrown(() => simulate(whist22, { players: 3 }, { bots })).code).toBe(code);
});

test.each([
  [{ games: 0 }, 'games'],
  [{ game: 5 }, 'game'],
  [{ bots: [{}] }, 'bots[0]'],
  [{ bots: [null, null, null] }, 'bots'],
  [{ onProgress: true }, 'onProgress'],
])('the settings %j are refused', (settings, field) => {
  expect(thrown(() => simulate(knock, { players: 2 }, settings))).toMatchObject({
    code: 'invalid-argument',
    details: { field },
  });
});

test.each([
  ['random players', () => undefined],
  ['bots', () => range(3).map((seed) => randomBot(snap, { seed }))],
])('any of the awaited seats may move first, among %s', (_, seat) => {
  const { wins } = simulate(snap, { players: 3 }, { games: 600, seed: 1, bots: seat() });
  expect(sum(wins.map((won) => (won - 200) ** 2 / 200))).toBeLessThan(13.8);
});

describe('optional actions', () => {
  const game = hearing({ safe: 100, objection: 100 });
  const objections = (bot) =>
    simulate(game, { players: 2 }, { games: 300, seed: 1, bots: [undefined, bot] }).wins[1];
  const choose = ({ legalActions }) => legalActions[0];

  test('are taken now and then in random play', () => {
    expect(objections(undefined)).toBeGreaterThan(20);
    expect(objections(undefined)).toBeLessThan(150);
  });

  test('are left to consider in the seat of a bot', () => {
    expect(objections({ choose, consider: choose })).toBe(300);
    expect(objections({ choose, consider: () => undefined })).toBe(0);
    expect(objections({ choose })).toBe(0);
  });
});

test('a game with a patched member is refused, as the patch would not be run', () => {
  const patched = { ...knock, reduce: (state, action) => knock.reduce(state, action) };
  const { code, details } = thrown(() => simulate(patched, { players: 2 }, { games: 1 }));
  expect(code).toBe('invalid-argument');
  expect(details.field).toContain('game');
});
