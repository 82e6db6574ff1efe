import { defineGame } from 'tapete';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import * as classic from 'zod';
import { refusal, thrown } from '../support/errors';
import { eventsFor, json, partsOf, range, run } from '../support/play';
import { TABLES } from '../support/tables';
import { auction, market } from '../support/toy-games';

const stack = [range(10, 1)];

describe('simultaneous moves and a pile for each player', () => {
  const game = defineGame(auction);
  const start = game.setup({ players: 3, stack, seed: 1 });
  const bid = (player, ...cards) => ({ type: 'bid', player, cards });

  test('several players are active, and each stops once they have acted', () => {
    expect(game.activePlayers(start)).toEqual([0, 1, 2]);
    expect(game.legalActions(start, 1)).toEqual([bid(1, 2, 5), bid(1, 2, 8), bid(1, 5, 8)]);
    const state = game.reduce(start, bid(1, 2, 5));
    expect(game.legalActions(state, 1)).toEqual([]);
    expect(refusal(game, state, bid(1, 2, 8))).toMatchObject({
      code: 'not-your-turn',
      details: { player: 1, activePlayers: [0, 2] },
    });
  });

  test('the order in which they act does not matter', () => {
    const bids = [bid(0, 4, 7), bid(1, 2, 5), bid(2, 3, 6)];
    expect(run(game, start, bids.toReversed())).toEqual(run(game, start, bids));
  });

  test('unordered accepts any order of a listed action', () => {
    expect(game.reduce(start, bid(1, 8, 2))).toEqual(game.reduce(start, bid(1, 2, 8)));
  });

  test('a pile shows to its owner alone, in views and events', () => {
    const state = game.reduce(start, bid(1, 2, 5));
    expect(game.view(state, 1).bids).toEqual([[], [2, 5], []]);
    expect(game.view(state, 0).bids).toEqual([[], [null, null], []]);
    expect(eventsFor(game, start, bid(1, 2, 5), 1)[0].cards).toEqual([2, 5]);
    expect(eventsFor(game, start, bid(1, 2, 5), 0)[0].cards).toEqual([null, null]);
  });

  test('sees can open the piles and leave the hands shut; winners come out ascending', () => {
    const state = run(game, start, [bid(0, 1, 4), bid(1, 2, 5), bid(2, 3, 6)]);
    expect(game.view(state, 'spectator').bids.flat()).toEqual([1, 4, 2, 5, 3, 6]);
    expect(game.view(state, 'spectator').hands).toEqual([[null], [null], [null]]);
    const two = game.setup({ players: 2, stack: [[1, 2, 4, 3]], seed: 1 });
    expect(game.result(run(game, two, [bid(0, 1, 4), bid(1, 2, 3)])).winners).toEqual([0, 1]);
  });

  test('with no refuse, an action outside the choices still has a code', () => {
    const choices = { cards: (state, seat) => [state.hands[seat].slice(1)] };
    const actions = { bid: { ...auction.rules.actions.bid, choices } };
    const strict = defineGame({ ...auction, rules: { ...auction.rules, actions } });
    expect(refusal(strict, start, bid(0, 1, 4))).toMatchObject({
      code: 'illegal-action',
      details: { action: 'bid', field: 'cards' },
    });
    expect(refusal(strict, start, bid(0, 1, 2))).toMatchObject({
      code: 'card-not-in-hand',
      details: { card: 2 },
    });
  });

  test('sample deals the hidden piles afresh', () => {
    const view = game.view(game.reduce(start, bid(1, 2, 5)), 0);
    const piles = range(60).flatMap((seed) => game.view(game.sample(view, seed), 1).bids[1]);
    expect(new Set(piles)).toEqual(new Set([2, 3, 5, 6, 8, 9, 10]));
  });
});

describe('a shared pile, known cards and a partial shuffle', () => {
  const game = defineGame(market);
  const start = game.setup({ players: 2, stack, seed: 1 });
  const act = (type, card) => ({ type, player: 0, card });

  test('nobody sees into a shared pile by default', () => {
    expect(game.view(start, 0)).toMatchObject({ kitty: [null, null], stockCount: 2 });
  });

  test('a known card keeps its place in a pile', () => {
    const state = game.reduce(start, act('peek'));
    expect(game.view(state, 0).kitty).toEqual([null, 8]);
    expect(game.view(state, 1).kitty).toEqual([null, null]);
    expect(eventsFor(game, start, act('peek'), 0)).toEqual([
      { type: 'peeked', card: 8, at: { zone: 'kitty', positions: [1] }, audience: [0] },
    ]);
    expect(eventsFor(game, start, act('peek'), 1)[0].card).toBeNull();
  });

  test('a known card is followed into another hand, and its place there is not shown', () => {
    const state = game.reduce(start, act('give', 3));
    expect(game.view(state, 0).hands[1]).toEqual([3, null, null, null]);
    expect(game.view(state, 1).hands[1]).toEqual([2, 3, 4, 6]);
  });

  test('a spectator sees a card that every player sees', () => {
    expect(eventsFor(game, start, act('give', 3))[0].card).toBe(3);
    const { hands } = game.view(game.reduce(start, act('give', 3)), 'spectator');
    expect(hands[1]).toEqual([3, null, null, null]);
  });

  test('known cards survive sample and storage', () => {
    const state = run(game, start, [act('give', 3), act('peek')]);
    const view = game.view(state, 0);
    for (const seed of range(10)) expect(game.view(game.sample(view, seed), 0)).toEqual(view);
    expect(game.view(game.parseState(json(state)), 0)).toEqual(view);
  });

  test('a shuffle of one pile leaves hands, piles and what is known of them', () => {
    const stacked = game.setup({ players: 2, stack: [...stack, [2, 5, 10]], seed: 1 });
    const state = run(game, stacked, [act('peek'), act('spend', 5), act('recycle')]);
    expect(game.view(state, 0)).toMatchObject({ spent: [], stockCount: 3 });
    const peeked = game.view(game.reduce(stacked, act('peek')), 0).kitty;
    expect(peeked).toEqual([null, expect.any(Number)]);
    expect(game.view(state, 0).kitty).toEqual(peeked);
    // The 2 is stacked, but is in a hand and so not in this shuffle.
    const drawn = run(game, state, [act('draw'), act('draw')]);
    expect(game.view(drawn, 0).hands).toEqual([
      [1, 3, 5, 10],
      [null, null, null],
    ]);
  });

  test('while its when is false, an action is wrong-phase', () => {
    expect(refusal(game, start, act('recycle'))).toMatchObject({
      code: 'wrong-phase',
      details: { action: 'recycle', phase: 'trading', allowed: ['give', 'spend', 'peek', 'draw'] },
    });
  });

  test('a stored state that breaks an invariant is refused by its name', () => {
    const stored = json(start);
    stored.position.stock.push(stored.position.kitty.pop());
    expect(thrown(() => game.parseState(stored)).message).toContain('the kitty has two cards');
  });

  test('rules that draw from an empty stock are at fault', () => {
    const dry = run(game, start, [act('draw'), act('draw')]);
    expect(thrown(() => game.reduce(dry, act('draw'))).code).toBe('invalid-definition');
  });
});

test('a house rule spreads a definition, and leaves the original as it was', () => {
  const { schema, rules } = whist22.definition;
  const bold = defineGame({
    schema: { ...schema, id: 'bold', errors: { ...schema.errors, timid: () => 'Bid 1 or more.' } },
    rules: {
      ...rules,
      actions: {
        ...rules.actions,
        bid: {
          ...rules.actions.bid,
          refuse: (state, action) =>
            action.tricks === 0 ? { code: 'timid' } : rules.actions.bid.refuse(state, action),
        },
      },
    },
  });
  const options = { players: 6, seed: 1 };
  const state = bold.setup(options);
  expect(bold.legalActions(state, 0).map(({ tricks }) => tricks)).toEqual([1, 2, 3]);
  expect(refusal(bold, state, { type: 'bid', player: 0, tricks: 0 })).toEqual({
    code: 'timid',
    message: 'Bid 1 or more.',
    details: {},
  });
  expect(whist22.legalActions(whist22.setup(options), 0)).toHaveLength(4);
  expect(thrown(() => whist22.parseState(json(state))).code).toBe('invalid-state');
});

describe('schemas written with classic zod', () => {
  const card = classic.literal(range(10, 1));
  const game = defineGame({
    ...market,
    schema: {
      ...market.schema,
      options: {
        stake: classic.int().min(1).max(5).default(2),
        fee: classic.number().int().min(0).max(9).optional(),
        pace: classic.enum(['slow', 'fast']).default('slow'),
      },
      fields: { receipts: classic.array(card) },
      actions: { ...market.schema.actions, spend: { card } },
    },
  });

  test('give defaults, play and store', () => {
    const start = game.setup({ players: 2, stack, seed: 1 });
    const state = game.reduce(start, { type: 'spend', player: 0, card: 1 });
    expect(game.view(game.parseState(json(state)), 1)).toMatchObject({
      options: { stake: 2, pace: 'slow' },
      receipts: [1],
    });
    expect(game.view(start, 1).receipts).toEqual([]);
    expect(classic.toJSONSchema(game.schemas.view).properties.receipts.type).toBe('array');
  });

  test.each([
    ['stake', 6, 'an integer from 1 to 5'],
    ['fee', 1.5, 'an integer from 0 to 9'],
    ['pace', 'brisk', 'one of "slow", "fast"'],
  ])('word the fault of option %s', (field, value, rule) => {
    expect(thrown(() => game.setup({ players: 2, [field]: value })).message).toContain(rule);
  });
});

test('a definition is not frozen by being played', () => {
  const receipts = [];
  const game = defineGame({ ...market, rules: { ...market.rules, initial: () => ({ receipts }) } });
  game.reduce(game.setup({ players: 2, stack, seed: 1 }), { type: 'spend', player: 0, card: 1 });
  expect(receipts).toEqual([]);
  expect([receipts, market.schema.cards, ...partsOf(market.rules)].some(Object.isFrozen)).toBe(
    false,
  );
});

test.each(TABLES)(
  'the definition of $name passes defineGame, and plays alike',
  ({ game, options }) => {
    expect(defineGame(game.definition).setup(options)).toEqual(game.setup(options));
  },
);
