// Every legal action can be found, and nothing else is offered.
import { createMatch, defineGame, range as span, submit, subsets } from 'tapete';
import { searchBot, simulate } from 'tapete/bots';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { clickThrough, hand, offering } from '../support/offering';
import { range } from '../support/play';

const cards = z.array(z.int());
const NO = { code: 'no' };
const betting = (bet, refuse) => offering({ bet: z.number() }, { choices: { bet }, refuse });
const inMultiples = (unit) => (_, action) => (action.bet % unit === 0 ? undefined : NO);
const betsIn = ({ next }) =>
  next.flatMap(({ min, max, step = 1 }) =>
    range((max - min) / step + 1).map((at) => min + at * step),
  );

describe('a range with a step', () => {
  const hundreds = range(100, 1).map((count) => count * 100);
  const { view, next, accepts, refuses } = betting(() => span(100, 10_050, 100));

  test('lists, offers and accepts just its values', () => {
    expect(view.legalActions.map(({ bet }) => bet)).toEqual(hundreds);
    expect(next({}).next).toEqual([{ field: 'bet', min: 100, max: 10_000, step: 100 }]);
    expect(range(10_100).filter((bet) => accepts({ bet }))).toEqual(hundreds);
  });

  test('says its step when it refuses', () => {
    expect(refuses({ bet: 150 })).toMatchObject({
      message: expect.stringContaining('in steps of 100'),
      details: { min: 100, max: 10_000, step: 100 },
    });
  });

  test('counts from min, also in a sample, in runs and in playouts', () => {
    const long = betting(() => span(-7, 2 ** 40, 5));
    expect(long.view.legalActions.every(({ bet }) => (bet + 7) % 5 === 0)).toBe(true);
    const refuse = (_, { bet }) => {
      expect(bet % 5).toBe(3);
      return bet === 13 ? NO : undefined;
    };
    const gapped = betting(() => span(3, 25, 5), refuse);
    expect(gapped.next({}).next).toEqual([
      { field: 'bet', min: 3, max: 8, step: 5 },
      { field: 'bet', min: 18, max: 23, step: 5 },
    ]);
    simulate(gapped.game, { players: 2 }, { games: 20, seed: 1 });
  });

  test('is empty if max is below min', () => {
    expect(betting(() => span(100, 99, 100)).view.legalActions).toEqual([]);
  });

  test.each([0, -1, 0.5, Number.NaN])('is refused for the step %d', (step) => {
    expect(thrown(() => span(1, 9, step)).code).toBe('invalid-definition');
  });
});

describe('a range that refuse thins out', () => {
  test.each([100, 5])('offers each multiple of %i up to 10,000, and nothing else', (unit) => {
    const { next } = betting(() => span(unit, 10_000), inMultiples(unit));
    expect(betsIn(next({}))).toEqual(range(10_000 / unit, 1).map((count) => count * unit));
  });

  test('lists a fair number where a sample would hit few of the many', () => {
    const { view } = betting(() => span(1, 300_000), inMultiples(211));
    expect([view.moreActions, view.legalActions.length > 100]).toEqual([true, true]);
  });

  test('offers only legal values past the limit', () => {
    const { next } = betting(() => span(0, 2 ** 40), inMultiples(1_000));
    const bets = betsIn(next({}));
    expect(bets.length).toBeGreaterThan(40);
    expect(bets.filter((bet) => bet % 1_000 !== 0)).toEqual([]);
  });
});

/** Seat 0 holds every card, and wins by laying the one meld. To pass, if allowed, loses. */
function melding({ held, min, max, meld, mayPass }) {
  const finish = (winner) => (_, __, table) =>
    table.end({ winners: [winner], scores: [0, 0], reason: 'done' });
  return defineGame({
    schema: {
      id: 'melding',
      version: 1,
      cards: range(held, 1),
      players: { min: 2, max: 2 },
      phases: ['playing'],
      endings: ['done'],
      actions: { pass: {}, meld: { cards } },
      errors: { no: () => 'No.' },
    },
    rules: {
      start(_, table) {
        table.shuffle();
        table.deal(held, [0]);
      },
      actions: {
        pass: { when: () => mayPass, apply: finish(1) },
        meld: {
          choices: { cards: (state) => subsets(hand(state), min, max) },
          refuse: (_, { cards }) =>
            cards.length === meld.length && cards.every((card, at) => card === meld[at])
              ? undefined
              : NO,
          apply: finish(0),
        },
      },
    },
  });
}

describe.each([
  ['3 to 15 of 15', { held: 15, min: 3, max: 15, meld: [4, 7, 9, 12], mayPass: true }],
  ['5 of 26', { held: 26, min: 5, max: 5, meld: [20, 22, 24, 25, 26], mayPass: false }],
])('one meld among %s cards', (_, settings) => {
  const game = melding(settings);
  const view = game.view(game.setup({ players: 2, seed: 1 }), 0);
  const winning = { type: 'meld', player: 0, cards: settings.meld };

  test('is listed, and the list is whole', () => {
    expect(view.legalActions.filter(({ type }) => type === 'meld')).toEqual([winning]);
    expect(view.moreActions).toBe(false);
  });

  test('is what nextChoices offers', () => {
    expect(game.nextChoices(view, { type: 'meld' }).next[0].values).toEqual(settings.meld);
    const [first, ...rest] = settings.meld;
    expect(game.nextChoices(view, { type: 'meld', cards: [first] }).next[0].values).toEqual(rest);
  });

  test('is played by searchBot', () => {
    for (const seed of range(20)) expect(searchBot(game, { seed }).choose(view)).toEqual(winning);
  });

  test('comes up in random play', () => {
    const { wins } = simulate(game, { players: 2 }, { games: 10, seed: 1 });
    expect(wins[0]).toBeGreaterThan(settings.mayPass ? 1 : 9);
  });
});

describe('past the limit, checkGame says what to write', () => {
  const failure = (game) => {
    try {
      checkGame(game, { seed: 1, options: { players: 2 } });
    } catch (error) {
      return error;
    }
  };

  test('for subsets', () => {
    const game = melding({ held: 60, min: 5, max: 5, meld: range(5, 56), mayPass: true });
    expect(failure(game)).toMatchObject({
      law: 'search-limit',
      message: expect.stringMatching(
        /1,048,576.*'meld'.*legalActions may miss.*a list of just those/s,
      ),
    });
  });

  test('for a range', () => {
    expect(failure(betting(() => span(0, 2 ** 40), inMultiples(2)).game)).toMatchObject({
      law: 'search-limit',
      message: expect.stringMatching(/nextChoices may miss.*range\(min, max, step\)/s),
    });
  });
});

describe('unordered', () => {
  const melds = z.array(cards);
  const LISTED = [
    [5, 4],
    [1, 3, 2],
  ];
  const REORDERED = [
    [3, 2, 1],
    [4, 5],
  ];

  test('names any lists, which the rules get as they are listed', () => {
    const seen = [];
    const { accepts } = offering(
      { give: cards, suits: z.array(z.string()), path: cards },
      {
        unordered: ['give', 'suits'],
        choices: { give: () => [[2, 1]], suits: () => [['S', 'H']], path: () => [[1, 2]] },
        apply: (_, action) => seen.push(action),
      },
    );
    expect(accepts({ give: [1, 2], suits: ['H', 'S'], path: [1, 2] })).toBe(true);
    expect(seen.at(-1)).toMatchObject({ give: [2, 1], suits: ['S', 'H'] });
    expect(accepts({ give: [1, 2], suits: ['H', 'S'], path: [2, 1] })).toBe(false);
    expect(accepts({ give: [1, 1], suits: ['H', 'S'], path: [1, 2] })).toBe(false);
  });

  describe.each([
    ['a list', () => [LISTED]],
    ['subsets', () => subsets(LISTED, 2)],
  ])('lists of lists, from %s', (_, choices) => {
    const rule = { unordered: 'melds', choices: { melds: choices } };
    const { game, view, accepts, next } = offering({ melds }, rule);

    test('may come in any order, but not regrouped', () => {
      expect(accepts({ melds: REORDERED })).toBe(true);
      expect(accepts({ melds: [range(2, 1), range(3, 3)] })).toBe(false);
    });

    test('are built in any order', () => {
      expect(clickThrough(game, view, (field) => field === 'melds')).toHaveLength(2);
      expect(next({ melds: [[2, 1, 3]] }).next).toEqual([{ field: 'melds', values: [[5, 4]] }]);
    });

    test('are a duplicate when sent again in another order', () => {
      const start = createMatch(game, { players: 2, seed: 1 });
      const send = (match, melds) =>
        submit(game, match, {
          player: 0,
          revision: start.revision,
          action: { type: 'act', player: 0, melds },
        });
      expect(send(send(start, LISTED).match, REORDERED).duplicate).toBe(true);
    });
  });

  test("'rows[]' frees the cards of each row, and keeps the rows in order", () => {
    const rule = { unordered: 'rows[]', choices: { rows: () => [LISTED] } };
    const { accepts, next } = offering({ rows: melds }, rule);
    expect(accepts({ rows: REORDERED.toReversed() })).toBe(true);
    expect(accepts({ rows: REORDERED })).toBe(false);
    expect(next({ rows: [[4, 5]] }).next).toEqual([{ field: 'rows', values: [[1, 3, 2]] }]);
  });

  test('must name a field of the action', () => {
    const rule = { unordered: ['meld'], choices: { melds: () => [] } };
    expect(thrown(() => offering({ melds }, rule)).message).toContain("there is no 'meld'");
  });
});
