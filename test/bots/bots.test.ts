import { defineGame } from 'tapete';
import { randomBot, searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { thrown } from '../support/errors';
import { MATCH_TABLES } from '../support/matches';
import { dealing, json, playout, range, run } from '../support/play';
import { auction } from '../support/toy-games';

const opening = whist22.view(whist22.setup({ players: 4, seed: 1 }), 0);
const quickSearch = (game, settings) => searchBot(game, { iterations: 40, ...settings });

describe.each([
  ['randomBot', randomBot],
  ['searchBot', quickSearch],
])('%s', (_, create) => {
  test.each(MATCH_TABLES)('plays $name legally, from the view alone', ({ game, options }) => {
    const bot = create(game, { seed: 1 });
    for (const { state, action, legal } of playout(game, options).filter((_, at) => at % 3 === 0)) {
      const view = game.view(state, action.player);
      const choice = bot.choose(view);
      expect(legal).toContainEqual(choice);
      // Other hidden cards, a bot with no past, and a view that has crossed a network.
      const twin = json(game.view(game.sample(view, 7), action.player));
      expect(create(game, { seed: 1 }).choose(twin)).toEqual(choice);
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

  test.each([1, 5, 47, 1000])(
    'analyse spends %i iterations, and lists every action best first',
    (iterations) => {
      const view = trumps.view(trumps.setup({ players: 4, variant: 3, seed: 1 }), 0);
      const bot = searchBot(trumps, { seed: 1, iterations });
      const analysis = bot.analyse(view);
      const values = analysis.map(({ value }) => value);
      expect(visitsOf(analysis)).toBe(iterations);
      expect(new Set(analysis.map(({ action }) => action))).toEqual(new Set(view.legalActions));
      expect(values.every(Number.isFinite)).toBe(true);
      expect(values).toEqual(values.toSorted((a, b) => b - a));
      expect(bot.choose(view)).toBe(analysis[0].action);
    },
  );

  test('takes 1,000 iterations by default, and ms stops it sooner', () => {
    expect(visitsOf(searchBot(whist22).analyse(opening))).toBe(1000);
    expect(visitsOf(searchBot(whist22, { ms: 0 }).analyse(opening))).toBe(1);
  });

  test.each([{ iterations: 0 }, { iterations: 2.5 }, { ms: -1 }])('refuses %j', (settings) => {
    const { code, details } = thrown(() => searchBot(whist22, settings));
    expect([code, details.field]).toEqual(['invalid-argument', Object.keys(settings)[0]]);
  });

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
