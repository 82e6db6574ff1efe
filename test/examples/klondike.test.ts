import { standardDeck } from 'tapete';
import { describe, expect, test } from 'vitest';
import { klondike } from '../../docs/examples/games/klondike';
import { cards, sit } from './sitting';

/** Each column lists its cards from the top down, and `?` leaves one to chance. */
function laid(columns, stock, options) {
  const stack = [...columns.flatMap(cards), ...cards(stock)].map((card) =>
    card === '?' ? null : card,
  );
  return sit(klondike, { players: 1, stack: [stack], ...options });
}
const COLUMNS = [
  'AH',
  '8S 2H',
  '9H 3C ?',
  '9D ? ? ?',
  'TC ? ? ? ?',
  'KD ? ? ? ? ?',
  '9C ? ? ? ? ? ?',
];
const dealt = (options) => laid(COLUMNS, '7D AC 5S', options);
function drawAll(table) {
  while (table.view().stockCount > 0) table.act('draw');
  return table;
}

test('only the top card of each column shows', () => {
  const { columns, stockCount } = dealt().view(0);
  expect(columns).toEqual(
    COLUMNS.map((text, hidden) => [...Array(hidden).fill(null), cards(text)[0]]),
  );
  expect(stockCount).toBe(24);
});

describe('a column', () => {
  test('is built down in alternating colours, from cards that show', () => {
    const codes = [
      ['8S', 2],
      ['8S', 6],
      ['8S', 5],
      ['2H', 2],
      ['7D', 1],
    ].map(([card, column]) => dealt().refusal('build', { card, column }));
    expect(codes).toEqual([undefined, 'does-not-fit', 'does-not-fit', 'not-free', 'not-free']);
  });

  test('gives up a run as one, and turns up what is uncovered', () => {
    const table = dealt();
    table.act('build', { card: '8S', column: 2 });
    table.act('build', { card: '9H', column: 4 });
    const { columns } = table.view(0);
    expect([columns[1], columns[2], columns[4].slice(4)]).toEqual([
      ['2H'],
      [null, '3C'],
      cards('TC 9H 8S'),
    ]);
  });

  test('takes only a king when empty', () => {
    const table = dealt();
    table.act('found', { card: 'AH' });
    expect(
      table
        .legal()
        .filter(({ column }) => column === 0)
        .map(({ card }) => card),
    ).toEqual(['KD']);
  });
});

test('a foundation is built up by suit from the ace, and gives its top card back', () => {
  const table = dealt();
  table.act('build', { card: '8S', column: 2 });
  table.act('build', { card: '9H', column: 4 });
  expect(table.refusal('found', { card: '2H' })).toBe('not-next');
  for (const card of ['AH', '2H']) table.act('found', { card });
  expect(table.view().foundations).toEqual([[], [], ['AH', '2H'], []]);
  table.act('build', { card: '2H', column: 2 });
  expect(table.view().foundations[2]).toEqual(['AH']);
});

describe('the waste', () => {
  test('takes one card or three, and only its top card is free', () => {
    const [one, three] = [1, 3].map((draw) => dealt({ draw }));
    for (const table of [one, three]) table.act('draw');
    expect([one, three].map((table) => table.view().waste)).toEqual([['7D'], cards('7D AC 5S')]);
    expect([one, three].map((table) => table.refusal('build', { card: '7D', column: 1 }))).toEqual([
      undefined,
      'not-free',
    ]);
  });

  test('is turned over into a stock that has the same order, which the player remembers', () => {
    const table = drawAll(dealt());
    const { waste } = table.view();
    table.act('turnOver');
    expect(table.view(0).stock).toEqual(waste.toReversed());
    expect(drawAll(table).view().waste).toEqual(waste);
  });
});

describe('the game', () => {
  test('is lost by giving up, which waits for the last pass', () => {
    const table = drawAll(dealt({ passes: 2 }));
    expect(table.refusal('giveUp')).toBe('wrong-phase');
    table.act('turnOver');
    expect(drawAll(table).refusal('turnOver')).toBe('wrong-phase');
    table.act('giveUp');
    expect(table.result()).toEqual({ winners: [], scores: [0], reason: 'stuck' });
  });

  test.each([undefined, 40])('allows pass after pass, with passes: %s', (passes) => {
    const table = dealt({ draw: 3, passes });
    for (let pass = 1; pass < 30; pass++) drawAll(table).act('turnOver');
    expect(table.view()).toMatchObject({ pass: 30, result: null });
  });

  test('with no limit on passes, may be given up after one in which no card moved', () => {
    const table = dealt();
    table.act('found', { card: 'AH' });
    expect(drawAll(table).refusal('giveUp')).toBe('wrong-phase');
    table.act('turnOver');
    expect(table.view().idle).toBe(0);
    expect(drawAll(table).refusal('giveUp')).toBeUndefined();
  });

  test('ends for a player who only goes round', () => {
    const table = dealt({ limit: 3 });
    for (let pass = 0; pass < 3; pass++) drawAll(table).act('turnOver');
    expect(table.result().reason).toBe('stuck');
  });

  test('is lost at the limit of idle moves', () => {
    const table = dealt({ limit: 2 });
    for (const column of [2, 3]) table.act('build', { card: '8S', column });
    expect(table.view()).toMatchObject({ idle: 1, result: null });
    table.act('build', { card: '8S', column: 2 });
    expect(table.result().reason).toBe('stuck');
  });

  test('is won with every card on the foundations', () => {
    const acesFirst = [...standardDeck().slice(48), ...standardDeck().slice(0, 48)];
    const table = sit(klondike, { players: 1, stack: [acesFirst] });
    table.playUntil();
    expect(table.result()).toEqual({ winners: [0], scores: [52], reason: 'won' });
  });
});
