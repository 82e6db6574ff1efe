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
  /** A game of one action, in which `rare` is legal only `when` it says. */
  function withRare(when) {
    const apply = (_, __, table) => end(table);
    function start(_, table) {
      table.shuffle();
      table.deal(2, [0]);
    }
    return sandbox({
      schema: { players, cards: range(14, 1), actions: { usual: {}, rare: {} } },
      rules: { start, actions: { usual: { apply }, rare: { when, apply } } },
    }).game;
  }

  test('keeps the check going until it has been', () => {
    const game = withRare(({ hands }) => String(hands[0]) === '1,2');
    const reports = range(4).map((seed) => checkGame(game, { seed }));
    expect(reports.flatMap(({ unreached }) => unreached.actions)).toEqual([]);
    const runs = reports.map((report) => report.runs);
    expect([Math.min(...runs) >= 100, Math.max(...runs) > 100]).toEqual([true, true]);
    expect(Math.max(...runs)).toBeLessThan(500);
  });

  test('does not keep it going for ever, or fail it', () => {
    const never = withRare(() => false);
    const { runs, unreached } = checkGame(never, { seed: 1 });
    expect([runs, unreached.actions]).toEqual([500, ['rare']]);
  });
});
