import fc from 'fast-check';
import { searchBot } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { GALLERY } from '../support/gallery';
import { chooser, dealing, playout, range } from '../support/play';
import { firstView, roads } from './toys';

const LEVELS = ['easy', 'medium', 'hard'];

/** What bots of every level, and of several seeds, choose. */
const choices = (game, view, iterations = 60) =>
  LEVELS.flatMap((level) =>
    range(4).map((seed) => searchBot(game, { level, seed, iterations }).choose(view)),
  );
const distinct = (items) => [...new Set(items)];

describe('Knock', () => {
  const hands = [
    ['3C', '5D', '7H', '9C', 'QD'],
    ['7S', '8S', '9S', 'TH', 'TS'],
  ];
  const stack = [[...dealing(hands), 'AS', 'KH']];

  test('draws, though every playout is lost, rather than knock on a tie', () => {
    const view = knock.view(knock.setup({ players: 2, stack }), 0);
    expect(distinct(choices(knock, view).map(({ type }) => type))).toEqual(['draw']);
  });

  test('knocks when ahead, though playing on nearly always wins too', () => {
    const state = knock.reduce(knock.setup({ players: 2, stack }), { type: 'draw', player: 0 });
    expect(distinct(choices(knock, knock.view(state, 1)).map(({ type }) => type))).toEqual([
      'knock',
    ]);
  });

  test.each([2, 3, 5])('with lastTurns, %i players do not knock from behind', (players) => {
    const views = range(12).flatMap((seed) => {
      let state = knock.setup({ players, lastTurns: true, seed });
      return range(4).flatMap((move) => {
        const view = knock.view(state, move % players);
        state = knock.reduce(state, view.legalActions[0]);
        const sizes = view.hands.map(({ length }) => length);
        // A rival draws at most once more, and the knocker loses a tie.
        return Math.min(...sizes) < sizes[view.viewer] ? [view] : [];
      });
    });
    expect(views.length).toBeGreaterThan(10);
    for (const [seed, view] of views.entries()) {
      const bot = searchBot(knock, { seed, level: LEVELS[seed % 3], iterations: 20 });
      expect(bot.choose(view).type).not.toBe('knock');
    }
  });
});

test('Trumps makes the one call that is sure to win, which its hints pass over', () => {
  const first = [
    33, 52, 51, 22, 23, 30, 18, 34, 9, 25, 28, 5, 27, 44, 21, 10, 17, 13, 7, 24, 3, 1, 26, 49, 41,
    19, 45, 32, 48, 29, 11, 47, 31, 40, 37, 4, 43, 36, 6, 38, 35, 42, 2, 14, 46, 12, 16, 15, 50, 20,
    39, 8,
  ];
  const options = { players: 4, variant: 2, tricksToWin: 5, stack: [first, [50, 20, 39, 8]] };
  let state = trumps.setup(options);
  for (const move of range(12)) {
    state = trumps.reduce(state, trumps.legalActions(state, move % 4).at(-1));
  }
  const view = trumps.view(state, 0);
  const call = { type: 'lead', player: 0, card: 50, category: 'beds', direction: 'less' };
  expect(view.tricksWon).toEqual([4, 3, 4, 1]);
  expect(trumps.definition.hints.promising(state.position, call)).toBe(false);
  expect(distinct(choices(trumps, view))).toEqual([call]);
});

describe('in the endings of real games', () => {
  const TABLES = [
    { name: 'whist22', game: whist22, options: { players: 3, startingPoints: 3 } },
    { name: 'knock', game: knock, options: { players: 3 } },
    { name: 'knock, lastTurns', game: knock, options: { players: 2, lastTurns: true } },
    { name: 'trumps 1', game: trumps, options: { players: 2 } },
    { name: 'trumps 2', game: trumps, options: { players: 4, variant: 2 } },
    { name: 'trumps 3', game: trumps, options: { players: 5, variant: 3, rounds: 1 } },
    ...GALLERY,
  ];
  const seen = { wins: 0, losses: 0 };

  /** Judges by `sample` and `reduce` alone. A few worlds suggest a verdict, and many confirm it. */
  function judge(game, view) {
    const worlds = [];
    const always = (wins) => (action, count) =>
      range(count).every((index) => {
        worlds[index] ??= game.sample(view, index);
        const result = game.result(game.reduce(worlds[index], action));
        return result?.winners.includes(view.viewer) === wins;
      });
    return { wins: always(true), loses: always(false) };
  }

  test.each(TABLES)('$name: takes a win at once, and shuns a loss at once', ({ game, options }) => {
    const property = fc.property(fc.nat(), (seed) => {
      const steps = playout(game, { ...options, seed }, seed % 1000);
      const ending = steps.filter(({ legal }) => legal.length > 1).slice(-2);
      for (const { state, action, legal } of ending) {
        const view = game.view(state, action.player);
        const { wins, loses } = judge(game, view);
        const others = legal.length > 20 ? range(20).map(chooser(1).bind(null, legal)) : legal;
        const [winners, losers] = [wins, loses].map((is) => others.filter((it) => is(it, 4)));
        seen.wins += Number(winners.length > 0 && winners.length < others.length);
        seen.losses += Number(losers.length > 0 && losers.length < others.length);
        for (const level of LEVELS) {
          const choice = searchBot(game, { seed, level, iterations: 12 }).choose(view);
          if (!wins(choice, 20)) expect(winners.filter((it) => wins(it, 400))).toEqual([]);
          if (losers.length < others.length) expect(loses(choice, 400)).toBe(false);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: game === knock || game === trumps ? 12 : 3 });
  });

  test('both kinds of position came up', () => {
    expect(Math.min(seen.wins, seen.losses)).toBeGreaterThan(5);
  });
});

describe.each([
  ['no hints', () => undefined],
  ['hints that prune the right road', (best) => ({ promising: (_, { road }) => road !== best })],
  ['a reward that sees nothing', () => ({ reward: () => 0 })],
])('with %s', (_, hintsAgainst) => {
  const lengths = fc.uniqueArray(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 4 });

  function expectRoad(list, players, best) {
    const game = roads(list, hintsAgainst(best));
    for (const level of LEVELS) {
      const bot = searchBot(game, { seed: list.length, level, iterations: 200 });
      expect(bot.choose(firstView(game, players)).road).toBe(best);
    }
  }

  test.each([
    ['the quicker of two wins', 100, Math.min],
    ['the slower of two losses', 0, Math.max],
  ])('it prefers %s', (_, chance, extreme) => {
    const property = fc.property(lengths, fc.integer({ min: 1, max: 4 }), (afters, players) => {
      const list = afters.map((after) => ({ after, chance }));
      expectRoad(list, players, afters.indexOf(extreme(...afters)));
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });

  test.each([
    ['a sure win to a nearly sure one', [{ chance: 98 }, { chance: 100 }, { chance: 97 }], 2],
    ['a slim chance to none', [{ chance: 0 }, { chance: 2 }, { chance: 0 }], 2],
    ['a slim chance to none, alone', [{ chance: 0 }, { chance: 2 }, { chance: 0 }], 1],
    ['an end without winners to a loss', [{ chance: 0 }, { winners: [] }], 2],
  ])('it prefers %s', (_, list, players) => expectRoad(list, players, 1));
});
