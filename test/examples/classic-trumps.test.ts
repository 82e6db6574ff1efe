import { createMatch, loadMatch, saveMatch } from 'tapete';
import { simulate } from 'tapete/bots';
import { describe, expect, test } from 'vitest';
import { classicTrumps, createClassicTrumps } from '../../docs/examples/games/classic-trumps';
import { sit } from './sitting';

const SIZES = [10, 20, 30, 30, null, null];
const deckOf = (sizes) => ({
  id: 'boats',
  categories: [
    { id: 'size', label: 'Size' },
    { id: 'price', label: 'Price', better: 'less' },
  ],
  cards: sizes.map((size, at) => ({
    number: at + 1,
    name: `Boat ${at + 1}`,
    values: { size, price: at },
  })),
});
const boats = createClassicTrumps(deckOf(SIZES));

/** Each pack lists its cards from the top down. */
function dealt(packs, options) {
  const hands = packs.map((pack) => pack.toReversed());
  return sit(boats, { players: packs.length, stack: [{ hands }], ...options });
}
const call = (table, direction = 'more', category = 'size') =>
  table.act('call', { category, direction });

test('each player sees the top card of their own pack, and no other', () => {
  expect(
    dealt([
      [1, 3, 5],
      [2, 4, 6],
    ]).view(1).packs,
  ).toEqual([
    [null, null, null],
    [null, null, 2],
  ]);
});

test('a category with `better` is called only that way', () => {
  const table = dealt([
    [1, 3, 5],
    [2, 4, 6],
  ]);
  expect(table.legal().map(({ category, direction }) => `${direction} ${category}`)).toEqual([
    'more size',
    'less size',
    'less price',
  ]);
  expect(table.refusal('call', { category: 'price', direction: 'more' })).toBe('wrong-direction');
});

describe('a round', () => {
  test.each([
    ['the most', [1, 2], 'more', 1],
    ['the least', [1, 2], 'less', 0],
    ['a figure over a blank, for more', [5, 2], 'more', 1],
    ['a figure over a blank, for less', [5, 2], 'less', 1],
  ])('goes to %s, who calls next', (_, tops, direction, winner) => {
    const table = dealt([
      [tops[0], 3, 6 - tops[0]],
      [tops[1], 4, 6],
    ]);
    call(table, direction);
    expect(table.view()).toMatchObject({ turn: winner, won: { [winner]: tops } });
  });

  test('that is tied, even on blanks, goes to the pot, which the next winner takes', () => {
    const table = dealt(
      [
        [3, 5, 1],
        [4, 6, 2],
      ],
      { rounds: 3 },
    );
    call(table);
    call(table);
    expect(table.view()).toMatchObject({ pot: [3, 4, 5, 6], turn: 0 });
    call(table);
    expect(table.result()).toEqual({ winners: [1], scores: [0, 6], reason: 'lastIn' });
  });
});

test('won cards are shuffled into a new pack, and a player with none is out', () => {
  const table = dealt([
    [3, 1],
    [2, 4],
    [5, 6],
  ]);
  call(table);
  const shuffled = call(table).filter(({ type }) => type === 'shuffled');
  expect(shuffled.map(({ pile }) => pile.player)).toEqual([1, 0]);
  expect(table.view().packs.map(({ length }) => length)).toEqual([3, 3, 0]);
  expect(call(table).filter(({ type }) => type === 'showed')).toHaveLength(2);
});

test('whoever has most cards wins at the limit', () => {
  const table = dealt(
    [
      [1, 3, 5],
      [2, 4, 6],
    ],
    { rounds: 1 },
  );
  call(table);
  expect(table.result()).toEqual({ winners: [1], scores: [2, 4], reason: 'limit' });
});

test.each([2, 4])(
  'by default, most games between %i sensible players are played out',
  (players) => {
    const { cards } = classicTrumps.deck;
    const beaten = ({ values }, { category, direction }) =>
      cards.filter(
        (other) =>
          (values[category] - other.values[category]) * (direction === 'more' ? 1 : -1) > 0,
      ).length;
    const calls = new Map();
    /** Calls whatever beats most of the deck. */
    function choose({ packs, viewer, legalActions }) {
      const card = cards.find(({ number }) => number === packs[viewer].at(-1));
      if (!calls.has(card))
        calls.set(card, legalActions.toSorted((a, b) => beaten(card, b) - beaten(card, a))[0]);
      return { ...calls.get(card), player: viewer };
    }
    const bots = Array(players).fill({ choose });
    const { endings } = simulate(classicTrumps, { players }, { games: 10, seed: 1, bots });
    expect(endings.lastIn).toBeGreaterThanOrEqual(9);
  },
);

test("a tie for everyone's last card is a win for those who tied", () => {
  const table = dealt([[1], [3], [2], [4], [5], [6]]);
  call(table);
  expect(table.result().winners).toEqual([1, 3]);
});

test('a faulty deck is refused, and so is a save made with other figures', () => {
  expect(() => createClassicTrumps(deckOf([1, 2, 3, 'big']))).toThrow('Invalid deck');
  const save = saveMatch(createMatch(boats, { players: 2 }));
  expect(() => loadMatch(createClassicTrumps(deckOf(SIZES.toReversed())), save)).toThrow(
    'different deck',
  );
});

test('a view stays under 100 kB with the largest deck', () => {
  const large = createClassicTrumps(deckOf(Array.from({ length: 1000 }, (_, at) => at)));
  const table = sit(large, { players: 6, rounds: 200 });
  table.playUntil();
  expect(table.view(0).remembered.length).toBeGreaterThan(700);
  expect(JSON.stringify(table.view(0)).length).toBeLessThan(100_000);
});
