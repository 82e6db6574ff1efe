// Cards from a sorted hand lie from low to high, so their positions must not come into play.
import * as t from 'tapete';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { range } from '../support/play';

const card = z.int();
const LAY_ALL = { apply: ({ hands, laid }, _, table) => table.moveAll(hands[0], laid) };
const TAKE_ONE = ({ hands, laid }, at, table) => table.move({ at }, laid, hands[1]);

/** Player 0 lays cards face down, an action goes by, and then player 1 chooses a position. */
function blindPick({ lay = LAY_ALL, fields = {}, between, pick = TAKE_ONE, start, invariants }) {
  return t.defineGame({
    schema: {
      id: 'blind-pick',
      version: 1,
      cards: range(12, 1),
      players: { min: 2, max: 2 },
      phases: ['laying', 'waiting', 'picking'],
      endings: ['done'],
      piles: { laid: { turnable: true }, other: {} },
      fields: { seen: z.array(card) },
      actions: { lay: fields, wait: {}, pick: { at: z.int() } },
      events: { acted: {} },
    },
    rules: {
      initial: () => ({ seen: [] }),
      start(state, table) {
        table.shuffle();
        table.deal(3);
        start?.(state, table);
      },
      actions: {
        lay: {
          ...lay,
          phase: 'laying',
          apply(state, action, table) {
            state.phase = 'waiting';
            table.emit({ type: 'acted' });
            lay.apply(state, action, table);
          },
        },
        wait: {
          phase: 'waiting',
          apply(state, _, table) {
            Object.assign(state, { phase: 'picking', turn: 1 });
            table.emit({ type: 'acted' });
            between?.(state, table);
          },
        },
        pick: {
          phase: 'picking',
          choices: { at: () => [0, 1] },
          apply(state, { at }, table) {
            const scores = [0, pick(state, at, table) ?? 0];
            table.end({ winners: [], scores, reason: 'done' });
          },
        },
      },
    },
    invariants,
  });
}

const laying = (work) => ({ lay: { apply: (state, _, table) => work(state, table) } });
const naming = (choose) => ({
  fields: { cards: z.array(card) },
  lay: {
    choices: { cards: ({ hands }) => choose(hands[0]) },
    apply: ({ hands, laid }, { cards }, table) => table.move(cards, hands[0], laid),
  },
});
const orderedPairs = (hand) => hand.flatMap((a) => hand.flatMap((b) => (a === b ? [] : [[a, b]])));
const check = (game) => checkGame(game, { seed: 1, runs: 6 });

test('without a shuffle, the top card is always the highest', () => {
  const game = blindPick({});
  for (const seed of range(10)) {
    const dealt = game.setup({ players: 2, seed });
    const { laid } = game.openView(game.reduce(dealt, { type: 'lay', player: 0 }));
    expect(laid).toEqual(game.view(dealt, 0).hands[0]);
  }
});

describe("the law 'sorted-order'", () => {
  test.each([
    ['moveAll', {}],
    [
      'a move of several cards',
      laying(({ hands, laid }, table) => table.move(hands[0].slice(1), hands[0], laid)),
    ],
    ['a subset that the player chose', naming((hand) => t.subsets(hand, 2, 2))],
    ['exchange', laying(({ hands, laid }, table) => table.exchange([hands[0], laid]))],
    [
      'one card after another',
      laying(({ hands, laid }, table) => {
        for (const one of [...hands[0]]) table.move(one, hands[0], laid);
      }),
    ],
    [
      'cards from high to low',
      laying(({ hands, laid }, table) => table.move([...hands[0]].reverse(), hands[0], laid)),
    ],
    [
      'a move in the opening deal',
      { ...laying(() => {}), start: ({ hands, laid }, table) => table.moveAll(hands[0], laid) },
    ],
    [
      'a move by way of another pile',
      {
        ...laying(({ hands, other }, table) => table.moveAll(hands[0], other)),
        between: ({ other, laid }, table) => table.moveAll(other, laid),
      },
    ],
    ['a shuffle of some other pile', { between: ({ stock }, table) => table.shuffle(stock) }],
    [
      'a shuffle that comes too late',
      laying(({ hands, laid }, table) => {
        table.moveAll(hands[0], laid);
        table.move({ top: 1 }, laid, hands[1]);
        table.shuffle(laid);
      }),
    ],
    [
      'a draw from the stock',
      {
        ...laying(({ hands, stock }, table) => table.moveAll(hands[0], stock)),
        pick: (_, __, table) => void table.draw(1),
      },
    ],
    ['a peek at one card', { pick: ({ laid }, at, table) => table.reveal({ at }, laid, [1]) }],
    ['one card turned up', { pick: ({ laid }, at, table) => table.turnUp({ at }, laid) }],
    [
      'a choice that counts once all are shown',
      {
        pick({ laid }, at, table) {
          table.reveal(laid, laid);
          return laid[at];
        },
      },
    ],
    [
      'such a choice just before the next deal',
      {
        pick({ laid }, at, table) {
          const chosen = laid[at];
          table.reveal(laid, laid);
          table.shuffle();
          return chosen;
        },
      },
    ],
  ])('is broken by %s', (_, parts) => {
    expect(() => check(blindPick(parts))).toThrow(
      /Broken law 'sorted-order'.*from hands.*table\.shuffle/s,
    );
  });

  test.each([
    [
      'a shuffle at once',
      laying(({ hands, laid }, table) => {
        table.moveAll(hands[0], laid);
        table.shuffle(laid);
      }),
    ],
    ['a shuffle in a later action', { between: ({ laid }, table) => table.shuffle(laid) }],
    [
      'an order left to chance',
      laying(({ hands, laid }, table) =>
        table.move(table.random.shuffle([...hands[0]]), hands[0], laid),
      ),
    ],
    ['an order that the player chose', naming(orderedPairs)],
    [
      'cards that everyone saw',
      laying(({ hands, laid }, table) => table.moveAll(hands[0], { pile: laid, shown: true })),
    ],
    [
      'cards that are picked up together',
      { pick: ({ hands, laid }, _, table) => table.moveAll(laid, hands[1]) },
    ],
    [
      'cards that are all turned up, and noted',
      {
        pick(state, _, table) {
          for (const at of range(3)) table.turnUp({ at }, state.laid);
          state.seen = [...state.laid];
        },
      },
    ],
    [
      'a card from below them',
      {
        start: ({ stock, laid }, table) => table.move({ top: 2 }, stock, laid),
      },
    ],
    [
      'an order that an invariant declares',
      {
        invariants: {
          'laid cards rise': ({ laid }) => laid.every((one, at) => at === 0 || laid[at - 1] < one),
        },
      },
    ],
  ])('is kept by %s', (_, parts) => {
    expect(check(blindPick(parts)).runs).toBe(6);
  });
});
