// Lists, ranges and subsets: judging, listing, picking, and building an action click by click.
import { combinations, range as span, subsets } from 'tapete';
import { randomBot, simulate } from 'tapete/bots';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { refusal } from '../support/errors';
import { clickThrough, hand, offering, text } from '../support/offering';
import { json, legalNow, playout, range } from '../support/play';
import { sandbox } from '../support/sandbox';
import { TABLES } from '../support/tables';

const cards = z.array(z.int());
const NO = { code: 'no' };
const NOWHERE = { complete: false, next: [] };

describe('judging', () => {
  test('refuse, apply and later choices are only given values that are among the choices', () => {
    const { accepts, refuses } = offering(
      { target: z.int(), card: z.int() },
      {
        choices: { target: () => [0], card: (state, _, { target }) => [...state.hands[target]] },
        refuse: (state, { target }) => (state.hands[target].length === 0 ? NO : undefined),
      },
    );
    expect(refuses({ target: 7, card: 1 })).toMatchObject({
      code: 'illegal-action',
      details: { action: 'act', field: 'target' },
    });
    expect(refuses({ target: 0, card: 9 })).toEqual({
      code: 'card-not-in-hand',
      message: 'You do not hold card 9.',
      details: { card: 9 },
    });
    expect(accepts({ target: 0, card: 1 })).toBe(true);
  });

  test('a range of 2 ** 50 is judged at once, and its refusal gives its ends', () => {
    const choices = { sum: () => span(5, 2 ** 50) };
    const { accepts, refuses } = offering({ sum: z.number() }, { choices });
    expect([5, 123_456_789_012, 2 ** 50].map((sum) => accepts({ sum }))).toEqual([
      true,
      true,
      true,
    ]);
    for (const sum of [4, 5.5, 2 ** 50 + 1]) {
      expect(refuses({ sum }).details).toEqual({
        action: 'act',
        field: 'sum',
        min: 5,
        max: 2 ** 50,
      });
    }
  });

  test('otherwise names the code for a value outside the choices', () => {
    const worded = (sum) =>
      offering({ sum: z.int() }, { choices: { sum }, otherwise: { sum: 'no' } });
    expect(worded(() => span(1, 2)).refuses({ sum: 3 })).toEqual({
      ...NO,
      message: 'No.',
      details: { min: 1, max: 2 },
    });
    expect(worded(() => [1, 2]).refuses({ sum: 3 }).details).toEqual({ sum: 3 });
  });

  test('the subsets of 40 cards are judged at once, in any order', () => {
    const choices = { cards: (state) => subsets(hand(state), 2, 30) };
    const { accepts, refuses } = offering({ cards }, { choices }, { held: 39 });
    expect(accepts({ cards: range(30, 5).reverse() })).toBe(true);
    for (const sent of [[1], range(31, 1)])
      expect(refuses({ cards: sent }).code).toBe('illegal-action');
    expect(refuses({ cards: [1, 40] })).toMatchObject({
      code: 'card-not-in-hand',
      details: { card: 40 },
    });
    expect(accepts({ cards: [1, 1] })).toBe(false);
  });

  test('what is no card is not sorted into one', () => {
    const rule = { unordered: true, choices: { cards: () => [[1, 1]] } };
    const { accepts } = offering({ cards }, rule, { deck: [1, 1, 1, 2, 2] });
    expect([accepts({ cards: [1, 1] }), accepts({ cards: [99, 1] })]).toEqual([true, false]);
  });

  test('a hand that its owner cannot see gives the same error for any card', () => {
    const { game, begin } = sandbox({
      schema: { piles: { hands: { seenBy: 'others' } }, actions: { act: { card: z.int() } } },
      rules: {
        start: (_, table) => [table.shuffle(), table.deal(1)],
        actions: { act: { choices: { card: () => [] }, apply() {} } },
      },
    });
    const [held, other] = [1, 2].map((card) =>
      refusal(game, begin(2), { type: 'act', player: 0, card }),
    );
    expect(held).toEqual(other);
  });
});

describe('legalActions', () => {
  const sums = (max, rule) =>
    offering({ sum: z.int() }, { choices: { sum: () => span(1, max) }, ...rule });

  test('is whole for lists, however long, and for a range of 1,000', () => {
    const listed = offering({ sum: z.int() }, { choices: { sum: () => range(1500) } }).view;
    expect([listed.legalActions.length, listed.moreActions]).toEqual([1500, false]);
    expect([sums(1000).view.legalActions.length, sums(1000).view.moreActions]).toEqual([
      1000,
      false,
    ]);
  });

  test.each([1001, 1e6, 2 ** 50])(
    'holds a sample of a range of %i, with its ends, and says so',
    (max) => {
      const { game, state, view, accepts } = sums(max);
      const listed = view.legalActions.map(({ sum }) => sum);
      expect([view.moreActions, listed[0], listed.at(-1)]).toEqual([true, 1, max]);
      expect(listed.length).toBeLessThanOrEqual(1000);
      expect(new Set(listed).size).toBe(listed.length);
      expect(listed.every((sum) => accepts({ sum }))).toBe(true);
      expect(game.legalActions(state, 0)).toEqual(view.legalActions);
      expect(game.view(game.sample(json(view)), 0)).toEqual(view);
      expect(game.view(state, 1).moreActions).toBe(false);
    },
  );

  test('is whole where refuse leaves few of a long range', () => {
    const { view } = sums(5000, { refuse: (_, { sum }) => (sum % 1000 === 7 ? undefined : NO) });
    expect([view.legalActions.length, view.moreActions]).toEqual([5, false]);
  });

  test('holds a sample of subsets of every size, and of ranges that multiply', () => {
    const choices = { cards: (state) => subsets(hand(state), 1, 6) };
    const { view } = offering({ cards }, { choices }, { held: 30 });
    expect(new Set(view.legalActions.map((it) => it.cards.length))).toEqual(new Set(range(6, 1)));
    const wide = () => span(0, 1e6);
    const cube = offering(
      { x: z.int(), y: z.int(), z: z.int() },
      { choices: { x: wide, y: wide, z: wide } },
    ).view;
    expect(cube.legalActions.at(-1)).toMatchObject({ x: 1e6, y: 1e6, z: 1e6 });
    for (const { legalActions, moreActions } of [view, cube]) {
      expect([moreActions, legalActions.length <= 1000]).toEqual([true, true]);
    }
  });

  test('lists equal subsets of copies once', () => {
    const choices = { cards: (state) => subsets(hand(state), 2) };
    const { view } = offering({ cards }, { choices }, { deck: [1, 1, 1, 2, 2] });
    expect(view.legalActions.map((it) => it.cards.join(''))).toEqual(['11', '12', '22']);
  });

  test('does not go through a huge range for a later field that has no choices', () => {
    let asked = 0;
    const target = () => (++asked > 1e6 ? expect.unreachable() : []);
    const { game, view } = offering(
      { sum: z.int(), target: z.int() },
      { choices: { sum: () => span(1, 2 ** 50), target } },
    );
    expect(view.legalActions).toEqual([]);
    expect(game.nextChoices(view, {})).toEqual(NOWHERE);
  });
});

describe('picking at random', () => {
  test('takes each field uniformly in turn, from a range that it never lists', () => {
    const picked = [];
    const { game } = offering(
      { big: z.boolean(), sum: z.int() },
      {
        choices: { big: () => [false, true], sum: (_, __, { big }) => span(1, big ? 2 ** 40 : 1) },
        apply(_, action, table) {
          picked.push(action);
          table.end({ winners: [], scores: [0, 0], reason: 'done' });
        },
      },
    );
    simulate(game, { players: 2 }, { games: 400, seed: 1 });
    const big = picked.filter((it) => it.big).map(({ sum }) => sum);
    expect(picked).toHaveLength(400);
    expect(Math.abs(big.length - 200)).toBeLessThan(35);
    expect(new Set(big).size).toBe(big.length);
    expect(Math.abs(big.filter((sum) => sum > 2 ** 39).length - big.length / 2)).toBeLessThan(25);
  });

  test('a random bot takes a legal one of too many subsets to list', () => {
    const choices = { cards: (state) => subsets(hand(state), 10, 20) };
    const { game, view, accepts } = offering({ cards }, { choices }, { held: 40 });
    expect(accepts(randomBot(game, { seed: 1 }).choose(view))).toBe(true);
  });
});

describe('nextChoices', () => {
  const sum = (list) => list.reduce((total, it) => total + it, 0);
  const spot = z.strictObject({ row: z.int() });
  const CASES = {
    'fields that depend on those before': offering(
      { card: z.int(), sum: z.int() },
      {
        choices: { card: hand, sum: (_, __, { card }) => span(3, card * 2) },
        refuse: (_, { card, sum }) => (card === 3 || sum === 5 ? NO : undefined),
      },
    ),
    'subsets that refuse thins out': offering(
      { cards, card: z.int() },
      {
        choices: {
          cards: (state) => subsets(hand(state), 1, 3),
          card: (state, _, chosen) => hand(state).filter((it) => it > sum(chosen.cards) - 4),
        },
        refuse: (_, { cards }) => (sum(cards) % 2 === 0 ? undefined : NO),
      },
    ),
    'subsets of copies': offering(
      { cards },
      { choices: { cards: (state) => subsets(hand(state), 2, 3) } },
      { deck: [1, 1, 1, 2, 2] },
    ),
    'subsets of objects': offering(
      { spots: z.array(spot) },
      {
        choices: {
          spots: () =>
            subsets(
              range(3).map((row) => ({ row })),
              2,
            ),
        },
      },
    ),
    'listed melds in any order': offering(
      { cards },
      { unordered: true, choices: { cards: (state) => combinations(hand(state).slice(1), 3) } },
    ),
    'listed runs in their order': offering(
      { cards },
      { choices: { cards: () => [[2, 1], [2, 1, 3], [4]] } },
    ),
    'listed runs of objects': offering(
      { spots: z.array(spot) },
      { choices: { spots: () => [1, 2].map((row) => [{ row: 0 }, { row }]) } },
    ),
    'a field that may be left out': offering(
      { suit: z.optional(z.string()), spot },
      { choices: { suit: () => [undefined, 'H'], spot: () => [{ row: 1 }, { row: 2 }] } },
    ),
  };
  const isList = (field) => field === 'cards' || field === 'spots';
  const inAnyOrder = (action) =>
    text({ ...action, cards: action.cards?.toSorted(), spots: action.spots?.map(text).sort() });

  test.each(Object.entries(CASES))(
    'reaches just the legal actions: %s',
    (_, { game, view, accepts }) => {
      const reached = clickThrough(game, view, isList);
      expect(reached.filter((action) => !accepts(action))).toEqual([]);
      expect(new Set(reached.map(inAnyOrder))).toEqual(new Set(view.legalActions.map(inAnyOrder)));
      expect(view.legalActions.length).toBeGreaterThan(1);
    },
  );

  test.each(TABLES)('reaches just the legal actions of $name', ({ game, options }) => {
    for (const { state, action, legal } of playout(game, options).filter((_, at) => at % 5 === 0)) {
      const reached = clickThrough(game, game.view(state, action.player), isList);
      expect(reached.map(text).sort()).toEqual(legal.map(text).sort());
    }
  });

  test('begins with the type, and gives a range by its ends', () => {
    const { game, view, next } = offering(
      { sum: z.int() },
      { choices: { sum: () => span(20, 2 ** 40) } },
    );
    expect(game.nextChoices(view, {})).toEqual({
      complete: false,
      next: [{ field: 'type', values: ['act'] }],
    });
    expect(next({})).toEqual({ complete: false, next: [{ field: 'sum', min: 20, max: 2 ** 40 }] });
    expect(next({ sum: 123_457 })).toEqual({ complete: true, next: [] });
    expect(next({ sum: 19 })).toEqual(NOWHERE);
  });

  test('leaves out the stretch of a long range that refuse rules out', () => {
    const refuse = (_, { sum }) => (sum > 0 && sum < 123_457 ? NO : undefined);
    const { next } = offering({ sum: z.int() }, { choices: { sum: () => span(0, 1e6) }, refuse });
    expect(next({}).next).toEqual([
      { field: 'sum', min: 0, max: 0 },
      { field: 'sum', min: 123_457, max: 1e6 },
    ]);
  });

  test('finds legal actions that the sample has missed', () => {
    const refuse = (_, { sum }) => (sum >= 2000 && sum <= 3000 ? undefined : NO);
    const { view, next } = offering(
      { sum: z.int() },
      { choices: { sum: () => span(0, 1e6) }, refuse },
    );
    expect(view.moreActions).toBe(true);
    expect(next({}).next).toEqual([{ field: 'sum', min: 2000, max: 3000 }]);
  });

  test('builds one of too many subsets to list', () => {
    const choices = { cards: (state) => subsets(hand(state), 12, 13) };
    const { next } = offering({ cards }, { choices }, { held: 30 });
    expect(next({ cards: range(12, 3) })).toEqual({
      complete: true,
      next: [{ field: 'cards', values: [1, 2, ...range(16, 15)] }],
    });
  });

  test('a list that may be empty is complete as []', () => {
    const { next } = offering(
      { cards },
      { choices: { cards: (state) => subsets(hand(state), 0, 1) } },
    );
    expect(next({ cards: [] })).toEqual({
      complete: true,
      next: [{ field: 'cards', values: range(5, 1) }],
    });
  });

  const circular = { type: 'act' };
  circular.cards = [circular];

  test.each([
    [undefined],
    [null],
    ['act'],
    [[]],
    [circular],
    [{ type: 'constructor' }],
    [{ cards: [1] }],
    ...[
      { extra: 1 },
      { player: 1 },
      { cards: 1 },
      { cards: null },
      { cards: [9] },
      { cards: [1, 1] },
      { cards: [[1]] },
      { cards: range(4, 1) },
      { card: 'x' },
      { cards: [2], card: 9 },
    ].map((fields) => [{ type: 'act', ...fields }]),
  ])('junk leads nowhere: %#', (partial) => {
    const { game, view } = CASES['subsets that refuse thins out'];
    expect(game.nextChoices(view, partial)).toEqual(NOWHERE);
  });

  test('leads nowhere for a viewer who cannot act, and works on a view from a network', () => {
    const [{ game, options }] = TABLES;
    const state = game.setup(options);
    const [{ player, ...action }] = legalNow(game, state);
    expect(game.nextChoices(json(game.view(state, player)), action).complete).toBe(true);
    const { view: frame } = game.setupFrames(options, player)[3];
    for (const view of [game.view(state, player + 1), game.view(state, 'spectator'), frame]) {
      expect(game.nextChoices(view, {})).toEqual(NOWHERE);
    }
  });
});

test('a hand that holds copies is offered one of each', () => {
  const { view, next } = offering(
    { card: z.int() },
    { choices: { card: hand } },
    { deck: [1, 1, 2, 3, 3, 4] },
  );
  expect(view.legalActions.map(({ card }) => card)).toEqual([1, 2, 3]);
  expect(next({}).next).toEqual([{ field: 'card', values: [1, 2, 3] }]);
});

test('a range with ends that are not whole has the integers between them', () => {
  const { view, next } = offering({ bet: z.int() }, { choices: { bet: () => span(-0.5, 2.5) } });
  expect(view.legalActions.map(({ bet }) => bet)).toEqual([0, 1, 2]);
  expect(next({}).next).toEqual([{ field: 'bet', min: 0, max: 2 }]);
});

test.each([
  ['two finite numbers', () => span(1, Number.POSITIVE_INFINITY)],
  ['two finite numbers', () => span(1, Number.NaN)],
  ['must give an array', () => new Set([1])],
  ['must give an array', () => undefined],
])('choices that cannot be listed are told: %s (%#)', (words, bet) => {
  expect(() => offering({ bet: z.int() }, { choices: { bet } })).toThrow(words);
});

test('the one legal action among a million is found', () => {
  const { game, view } = offering(
    { cards },
    {
      choices: { cards: (state) => subsets(hand(state), 3, 13) },
      refuse: (_, action) => (String(action.cards) === '7,8,9' ? undefined : NO),
    },
    { held: 20 },
  );
  expect(view.moreActions).toBe(false);
  expect(game.defaultAction(view)).toEqual({ type: 'act', player: 0, cards: [7, 8, 9] });
});
