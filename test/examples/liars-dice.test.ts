import { describe, expect, test } from 'vitest';
import { liarsDice } from '../../docs/examples/games/liars-dice';
import { sit } from './sitting';

const rolled = (options) => sit(liarsDice, { players: 3, ...options });
const countOf = (table, ...faces) =>
  table
    .open()
    .cups.flat()
    .filter((die) => faces.includes(die)).length;
function afterBid(count, face, table = rolled()) {
  table.act('bid', { count, face });
  return table;
}

test('each player sees only their own cup', () => {
  const table = rolled();
  expect(table.view(1).cups).toEqual([null, table.open().cups[1], null]);
  expect(table.view().cups).toEqual([null, null, null]);
});

test("a sample keeps the viewer's dice, and rolls the others afresh", () => {
  const table = rolled();
  const worlds = table.worlds(1);
  expect(new Set(worlds.map(({ cups }) => String(cups[1])))).toEqual(
    new Set([String(table.view(1).cups[1])]),
  );
  expect(new Set(worlds.flatMap(({ cups }) => cups[0]))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

describe('a bid', () => {
  test('is for more dice of any face, or as many of a higher one', () => {
    const table = afterBid(3, 4);
    const codes = [
      [4, 1],
      [3, 5],
      [3, 4],
      [2, 6],
      [16, 1],
    ].map(([count, face]) => table.refusal('bid', { count, face }));
    expect(codes).toEqual([undefined, undefined, 'face-too-low', 'bad-count', 'bad-count']);
  });

  test('must open the round, and the highest must be called', () => {
    expect(rolled().legalTypes()).toEqual(['bid']);
    expect(afterBid(15, 6).legalTypes()).toEqual(['call']);
  });
});

describe('a call', () => {
  test('lifts every cup, and then they are rolled and hidden again', () => {
    const table = afterBid(1, 2);
    const [first, second, third] = table.open().cups;
    const lifted = table.act('call').filter(({ type }) => type === 'secretRevealed');
    expect(lifted.map(({ value }) => value)).toEqual([second, third, first]);
    expect(table.view()).toMatchObject({ cups: [null, null, null], bid: null });
  });

  test.each([
    ['the caller if the bid is just met', 0, { dice: [5, 4, 5], turn: 1 }],
    ['the bidder if it is one too many', 1, { dice: [4, 5, 5], turn: 0 }],
  ])('takes a die from %s, who opens next', (_, excess, outcome) => {
    const table = afterBid(countOf(rolled(), 4) + excess, 4);
    table.act('call');
    expect(table.view()).toMatchObject(outcome);
  });

  test('counts ones as any face only with wildOnes', () => {
    const diceAfter = (wildOnes) => {
      const table = afterBid(countOf(rolled(), 1, 4), 4, rolled({ wildOnes }));
      table.act('call');
      return table.view().dice;
    };
    expect([true, false].map(diceAfter)).toEqual([
      [5, 4, 5],
      [4, 5, 5],
    ]);
  });
});

test('a player with no dice is skipped, and the last with any wins', () => {
  const table = afterBid(3, 6, rolled({ dice: 1 }));
  table.act('call');
  expect(table.open()).toMatchObject({ dice: [0, 1, 1], turn: 1, cups: { 0: null } });
  afterBid(2, 6, afterBid(1, 1, table));
  expect(table.view().turn).toBe(1);
  table.act('call');
  expect(table.result()).toEqual({ winners: [1], scores: [0, 1, 0], reason: 'lastWithDice' });
});
