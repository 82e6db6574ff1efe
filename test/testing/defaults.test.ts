// What checkGame notices with no settings.
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import { range } from '../support/play';
import { sandbox } from '../support/sandbox';

const end = (table) => table.end({ winners: [], scores: [0, 0], reason: 'done' });
const players = { min: 2, max: 2 };

/** A game of three actions, each of which does `act`. */
function short({ start, act = () => {}, piles }) {
  function apply(state, { player }, table) {
    act(state, table, player);
    table.emit({ type: 'acted' });
    if (state.moves === 2) end(table);
  }
  const schema = { players, piles, events: { acted: {} } };
  return sandbox({ schema, rules: { start, actions: { act: { apply } } } }).game;
}
const draw = (_, table, player) => table.draw(player);
const dealByName = ({ stock, hands }, table) => {
  table.move([1, 2, 3], stock, hands[0]);
  table.move([4, 5, 6], stock, hands[1]);
};
const check = (game) => checkGame(game, { seed: 1, runs: 3 });

describe('hidden cards that lie the same for every seed', () => {
  test.each([
    ['a stock that is drawn from unshuffled', { start() {}, act: draw }, 'stock'],
    ['hands that are dealt by name', { start: dealByName }, 'hands'],
    [
      'a second pile that the shuffle missed',
      {
        piles: { prizes: {} },
        start({ stock, prizes }, table) {
          table.move([1, 2, 3, 4], stock, prizes);
          table.shuffle(stock);
        },
        act: ({ prizes, hands }, table) => table.move({ top: 1 }, prizes, hands[0]),
      },
      'prizes',
    ],
  ])('fail the check: %s', (_, parts, pile) => {
    expect(() => check(short(parts))).toThrow(
      new RegExp(`'shuffled'.*cards of ${pile} lie the same.*table.shuffle`, 's'),
    );
  });

  test.each([
    [
      'the shuffle comes after the first action',
      {
        start() {},
        act: (state, table) => (state.moves === 1 ? table.shuffle() : state.moves && table.draw(0)),
      },
    ],
    [
      'the stock is a supply, from which cards are taken by name',
      {
        start() {},
        piles: { open: { seenBy: 'all' } },
        act: ({ stock, open, moves }, table) => table.move(12 - moves, stock, open),
      },
    ],
    [
      'everyone is shown them',
      {
        start(state, table) {
          dealByName(state, table);
          for (const hand of state.hands) table.reveal(hand, hand);
        },
      },
    ],
  ])('pass when %s', (_, parts) => {
    expect(check(short(parts)).runs).toBe(3);
  });
});

describe('an action that has not been taken', () => {
  /** Each game is about as long as a whole default check. `rare` is open at one move of a few deals. */
  const long = (when) =>
    sandbox({
      schema: { players, cards: range(6, 1), actions: { wait: {}, rare: {} }, events: { did: {} } },
      rules: {
        start(_, table) {
          table.shuffle();
          table.deal(1, [0]);
        },
        actions: {
          wait: {
            apply: (state, _, table) =>
              state.moves < 1_200 ? table.emit({ type: 'did' }) : end(table),
          },
          rare: { when, apply: (_, __, table) => table.emit({ type: 'did' }) },
        },
      },
    }).game;
  const waive = ['secrecy', 'playout'];

  test('keeps the check going until it has been', () => {
    const game = long(({ moves, hands }) => moves === 5 && hands[0][0] > 3);
    const reports = range(4).map((seed) => checkGame(game, { seed, waive }));
    expect(reports.flatMap(({ unreached }) => unreached.actions)).toEqual([]);
    expect(Math.max(...reports.map(({ runs }) => runs))).toBeGreaterThan(2);
  });

  test('does not keep it going for ever, or fail it', () => {
    const never = long(() => false);
    const { runs, unreached } = checkGame(never, { seed: 1, waive });
    expect([runs, unreached.actions]).toEqual([10, ['rare']]);
  });
});
