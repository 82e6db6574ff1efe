import { defineGame } from 'tapete';
import { randomBot, searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test, vi } from 'vitest';
import { thrown } from '../support/errors';
import { GALLERY } from '../support/gallery';
import { dealing, json, playout, range, run } from '../support/play';
import { TABLES } from '../support/tables';
import { auction } from '../support/toy-games';
import { firstView, hearing, roads } from './toys';

const opening = whist22.view(whist22.setup({ players: 4, seed: 1 }), 0);
const quickSearch = (game, settings) => searchBot(game, { iterations: 10, ...settings });

describe.each([
  ['randomBot', randomBot],
  ['searchBot', quickSearch],
])('%s', (_, create) => {
  test.each([...TABLES, ...GALLERY])('plays $name legally, from the view alone', (table) => {
    const { game, options } = table;
    const bot = create(game, { seed: 1 });
    const steps = playout(game, { seed: 1, ...options });
    const stride = Math.ceil(steps.length / 8);
    for (const { state, action, legal } of steps.filter((_, at) => at % stride === 0)) {
      const view = game.view(state, action.player);
      const choice = bot.choose(view);
      expect(legal).toContainEqual(choice);
      // Other hidden cards, a bot with no past, and a view that has crossed a network.
      const twin = json(game.view(game.sample(view, 7), action.player));
      expect(create(game, { seed: 1 }).choose(twin)).toEqual(choice);
    }
  });

  test('draws a missing seed on first use, and only then', () => {
    const source = vi.spyOn(globalThis.crypto, 'getRandomValues');
    const bot = create(whist22);
    const draws = [source.mock.calls.length];
    const answers = range(5).map(() => bot.choose(opening));
    draws.push(source.mock.calls.length);
    source.mockRestore();
    expect(draws).toEqual([0, 1]);
    expect(new Set(answers).size).toBe(1);
  });

  test('considers only optional actions', () => {
    const game = hearing({ safe: 100, objection: 100 });
    const answers = (view) => range(20).map((seed) => create(game, { seed }).consider(view)?.type);
    expect(answers(firstView(game, 2, 1))).toContain('object');
    for (const viewer of [0, 'spectator']) {
      expect(new Set(answers(firstView(game, 2, viewer)))).toEqual(new Set([undefined]));
    }
  });

  test('throws no-legal-action out of turn and for a spectator', () => {
    const state = whist22.setup({ players: 4 });
    for (const viewer of [1, 'spectator']) {
      const error = thrown(() => create(whist22).choose(whist22.view(state, viewer)));
      expect(error.code).toBe('no-legal-action');
    }
  });

  test("refuses a state, and another game's view", () => {
    const state = knock.setup({ players: 2 });
    for (const input of [state, opening, undefined]) {
      expect(thrown(() => create(knock).choose(input)).code).toBe('invalid-view');
    }
  });

  test.each([{ seed: 1.5 }, { sead: 1 }])('refuses the settings %j', (settings) => {
    expect(thrown(() => create(whist22, settings)).code).toBe('invalid-argument');
  });
});

test('randomBot is uniform', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const seed of range(3000)) counts[randomBot(whist22, { seed }).choose(opening).tricks]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  expect(chiSquare).toBeLessThan(20.5);
});

describe('searchBot', () => {
  const visitsOf = (analysis) => analysis.reduce((sum, { visits }) => sum + visits, 0);

  test.each([1, 5, 47, 1000])('with %i iterations, analyse measures every action', (iterations) => {
    const view = trumps.view(trumps.setup({ players: 4, variant: 3, seed: 1 }), 0);
    const bot = searchBot(trumps, { seed: 1, iterations });
    const analysis = bot.analyse(view);
    const rest = analysis.slice(1).map(({ value }) => value);
    expect(analysis).toHaveLength(view.legalActions.length);
    expect(new Set(analysis.map(({ action }) => action))).toEqual(new Set(view.legalActions));
    expect(analysis.every(({ value, visits }) => Number.isFinite(value) && visits > 0)).toBe(true);
    expect(rest).toEqual(rest.toSorted((a, b) => b - a));
    expect(bot.choose(view)).toBe(analysis[0].action);
  });

  test.each([1, 30, 1000])(
    'with %i iterations, a value is the mean of its own playouts',
    (iterations) => {
      const rewards = range(12).map(() => []);
      const game = roads(
        range(12).map((road) => ({ chance: 20 + 5 * road, after: 3 })),
        {
          promising: (_, { road }) => road % 2 === 0,
          reward({ road, result }) {
            rewards[road].push(result.winners.includes(0) ? 3 : -1);
            return rewards[road].at(-1);
          },
        },
      );
      const analysis = searchBot(game, { seed: 1, iterations }).analyse(firstView(game));
      for (const { action, value, visits } of analysis) {
        expect(rewards[action.road]).toHaveLength(visits);
        expect(value).toBeCloseTo(rewards[action.road].reduce((a, b) => a + b) / visits);
      }
    },
  );

  test('an action that was lucky in its one playout is tried until it falls behind', () => {
    const list = [{ chance: 70 }, ...Array(30).fill({ chance: 30 })];
    const game = roads(list, { promising: (_, { road }) => road === 0 });
    for (const seed of range(5)) {
      const [best, next] = searchBot(game, { seed }).analyse(firstView(game));
      expect(best.action.road).toBe(0);
      expect(next.value).toBeLessThan(best.value);
    }
  });

  test('overrules promising for an action that is clearly better, and not for a lucky one', () => {
    const picks = (chance) => {
      const game = roads([{ chance: 40 }, { chance, after: 3 }], {
        promising: (_, { road }) => road === 0,
      });
      return range(6).map((seed) => searchBot(game, { seed }).choose(firstView(game)).road);
    };
    expect([picks(100), picks(40)]).toEqual([Array(6).fill(1), Array(6).fill(0)]);
  });

  test('chooses well among 1,000 actions, within its iterations', () => {
    let playouts = 0;
    const game = roads(
      range(1000).map((road) => ({ chance: 5 + road * 0.09, after: 3 })),
      {
        reward({ result }) {
          playouts++;
          return Number(result.winners.includes(0));
        },
      },
    );
    const view = firstView(game);
    const picks = range(10).map((seed) => searchBot(game, { seed }).choose(view).road);
    expect([view.legalActions.length, playouts]).toEqual([1000, 10_000]);
    expect(picks.reduce((a, b) => a + b) / 10).toBeGreaterThan(750);
    expect(searchBot(game, { seed: 1 }).analyse(view)).toHaveLength(1000);
  });

  test('takes 1,000 iterations by default, and ms cuts them to one for each action', () => {
    expect(visitsOf(searchBot(whist22).analyse(opening))).toBe(1000);
    expect(visitsOf(searchBot(whist22, { ms: 0 }).analyse(opening))).toBe(6);
  });

  test.each([
    ['a win of its own to a shared one', [{ winners: [0, 1] }, { winners: [0] }], 2],
    [
      "its team's better chance",
      [
        { winners: [0, 2], chance: 40 },
        { winners: [0, 2], chance: 70 },
      ],
      4,
    ],
    ['a chance to win to going on for ever, alone', [{ after: 1e9 }, { chance: 20 }], 1],
    ['a win for all to going on for ever', [{ after: 1e9 }, { winners: [0, 1], chance: 95 }], 2],
  ])('prefers %s', (_, list, players) => {
    const game = roads(list);
    const bot = searchBot(game, { seed: 1, iterations: 100 });
    expect(bot.choose(firstView(game, players)).road).toBe(1);
  });

  test.each([
    ['takes an action that wins at once', { safe: 5, objection: 100 }, 'object'],
    ['takes a gamble that beats waiting', { safe: 80, objection: 50 }, 'object'],
    ['declines a gamble that is worse than waiting', { safe: 20, objection: 50 }, undefined],
    ['declines an action that loses at once', { safe: 100, objection: 0 }, undefined],
    ['does not put off a loss with idle actions', { safe: 100 }, undefined],
  ])('consider %s', (_, odds, type) => {
    const game = hearing(odds);
    for (const seed of range(5)) {
      const bot = searchBot(game, { seed, iterations: 300 });
      expect(bot.consider(firstView(game, 2, 1))?.type).toBe(type);
    }
  });

  test.each([{ iterations: 0 }, { iterations: 2.5 }, { ms: -1 }, { level: 'expert' }])(
    'refuses %j',
    (settings) => {
      const { code, details } = thrown(() => searchBot(whist22, settings));
      expect([code, details.field]).toEqual(['invalid-argument', Object.keys(settings)[0]]);
    },
  );

  test.each([
    [
      [17, 18, 19, 20, 21],
      [4, 5],
    ],
    [[1, 2, 3, 4, 5], [0]],
  ])('in Whist 22 bids %j at one of %j', (hand, tricks) => {
    const others = range(21, 1).filter((card) => !hand.includes(card));
    const stack = [dealing([hand, others.slice(0, 5), others.slice(5, 10), others.slice(10, 15)])];
    const view = whist22.view(whist22.setup({ players: 4, stack }), 0);
    expect(searchBot(whist22, { seed: 1 }).choose(view).tricks).toBeOneOf(tricks);
  });

  test('in Knock does not knock on a tie, and knocks when ahead', () => {
    const hands = [
      ['3C', '9D', 'JH', 'QH', 'KH'],
      ['4D', '5D', '6H', '7H', 'TS'],
    ];
    const start = knock.setup({ players: 2, stack: [[...dealing(hands), '8C']] });
    const bot = searchBot(knock, { seed: 1 });
    expect(bot.choose(knock.view(start, 0)).type).toBe('play');
    const ahead = run(knock, start, [
      { type: 'play', player: 0, cards: ['3C'] },
      { type: 'draw', player: 1 },
    ]);
    expect(bot.analyse(knock.view(ahead, 0)).find((it) => it.action.type === 'knock').value).toBe(
      1,
    );
  });

  test('needs no hints: it finds the strongest bid of a simultaneous auction', () => {
    const game = defineGame(auction);
    const view = game.view(game.setup({ players: 2, stack: [[1, 2, 6, 3, 8, 4]] }), 0);
    expect(searchBot(game, { seed: 1 }).choose(view).cards).toEqual([6, 8]);
  });
});
