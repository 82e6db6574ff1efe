// Every card lies in a pile, and only the table moves it. The stock starts with 1 on top.
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { json, range, typesOf, viewersOf } from '../support/play';
import { sandbox } from '../support/sandbox';

const card = z.int();
const { game, begin, perform, told, doing } = sandbox({
  schema: {
    piles: {
      open: { seenBy: 'all' },
      own: { per: 'player' },
      brow: { per: 'player', seenBy: 'others' },
      blind: { per: 'player', seenBy: 'nobody' },
      crib: { sorted: true },
      columns: { row: ({ players }) => players + 1, turnable: true },
      slots: { per: 'player', row: 2 },
    },
    events: { laid: { player: z.int(), card }, said: { named: card } },
    reveals: { flashed: { cards: z.array(card) } },
  },
});
const fill = (pile, count, table, { stock }) => {
  for (const _ of range(count)) table.move({ top: 1 }, stock, pile);
};
/** Hands of 1 4, 2 5 and 3 6, and 7 8 9 in the first column. */
const dealt = begin(3, (state, table) => {
  table.deal(2);
  fill(state.columns[0], 3, table, state);
});
const openAfter = (work, from = dealt) => game.openView(perform(from, work));
const eachView = (state, read) => viewersOf(3).map((viewer) => read(game.view(state, viewer)));
const hand = (player) => ({ zone: 'hand', player });
const column = (index, ...positions) => ({
  zone: 'columns',
  index,
  ...(positions.length > 0 && { positions }),
});

describe('piles', () => {
  test('are shared, one to a player, or in a row, and a view lists them all', () => {
    expect(game.view(begin(2), 0)).toMatchObject({
      hands: [[], []],
      stock: Array(12).fill(null),
      open: [],
      own: [[], []],
      columns: [[], [], []],
      slots: range(2).map(() => [[], []]),
    });
    expect(game.view(dealt, 0).columns).toHaveLength(4);
  });

  test.each([
    ['all', (state) => state.open, [1, 1, 1, 1]],
    ['its owner', (state) => state.own[1], [null, 1, null, null]],
    ['its owner, in a row', (state) => state.slots[1][1], [null, 1, null, null]],
    ['all but its owner', (state) => state.brow[1], [1, null, 1, null]],
    ['nobody', (state) => state.blind[1], [null, null, null, null]],
    ['nobody, if it has no owner', (state) => state.crib, [null, null, null, null]],
  ])('one is seen by %s', (_, pile, cards) => {
    const work = (state, table) => fill(pile(state), 1, table, state);
    expect(eachView(begin(3, work), (view) => pile(view)[0])).toEqual(cards);
    expect(told(begin(3), work).map(([event]) => event.cards[0])).toEqual(cards);
  });

  test('cards land on top in the order given, or at a position, or in their sorted place', () => {
    const view = openAfter(({ hands, open, crib }, table) => {
      table.move([4, 1], hands[0], open);
      table.move([5, 2], hands[1], { pile: open, at: 1 });
      table.move([6, 3], hands[2], crib);
    });
    expect([view.open, view.crib]).toEqual([
      [4, 5, 2, 1],
      [3, 6],
    ]);
  });

  test('the table moves the cards at positions, the top few or a whole pile, and swaps two', () => {
    const moved = (move) => openAfter((state, table) => move(table, state.columns[0], state.open));
    expect(moved((table, from, to) => table.move({ at: 1 }, from, to)).open).toEqual([8]);
    expect(moved((table, from, to) => table.move({ at: [2, 0] }, from, to)).open).toEqual([9, 7]);
    expect(moved((table, from, to) => table.move({ top: 2 }, from, to)).open).toEqual([8, 9]);
    expect(moved((table, from, to) => table.moveAll(from, to)).open).toEqual([7, 8, 9]);
    const swapped = moved((table, pile) => table.swap({ pile, at: 0 }, { pile, at: 2 }));
    expect(swapped.columns[0]).toEqual([9, 8, 7]);
  });

  test('deal goes singly from the turn, or to the players and piles named', () => {
    const view = openAfter((state, table) => {
      state.turn = 2;
      table.deal(1);
      table.deal(2, [1, 0], state.own);
    }, begin(3));
    expect([view.hands, view.own]).toEqual([
      [[2], [3], [1]],
      [[5, 7], [4, 6], []],
    ]);
  });

  test('a shuffle of one pile leaves the others, and a shuffle of all gathers them', () => {
    const one = openAfter(({ stock }, table) => table.shuffle(stock));
    expect([one.stock.toSorted(), one.hands[0]]).toEqual([
      [10, 11, 12],
      [1, 4],
    ]);
    const all = openAfter((_, table) => table.shuffle());
    expect([all.stockCount, all.hands[0], all.faceUp.columns[0]]).toEqual([12, [], []]);
  });
});

describe('events', () => {
  test("a move is one event: the author's fields, with the card, from and to", () => {
    const lay = ({ hands, open }, table) =>
      table.move(4, hands[0], open, { type: 'laid', player: 0 });
    expect(told(dealt, lay)[3]).toEqual([
      { type: 'laid', player: 0, card: 4, from: hand(0), to: { zone: 'open' } },
    ]);
  });

  test('it shows all its cards to whoever sees either end, and otherwise none', () => {
    const pass = ({ hands }, table) => table.move([4, 1], hands[0], hands[1]);
    expect(told(dealt, pass).map(([{ cards }]) => cards)).toEqual([
      [4, 1],
      [4, 1],
      [null, null],
      [null, null],
    ]);
  });

  test('it gives positions in ordered piles, and never in sorted ones', () => {
    const work = ({ hands, columns }, table) => {
      table.move({ at: [2, 0] }, columns[0], hands[0]);
      table.move([7, 4], hands[0], { pile: columns[0], at: 0 });
    };
    expect(told(dealt, work)[1].map(({ from, to }) => [from, to])).toEqual([
      [column(0, 2, 0), hand(0)],
      [hand(0), column(0, 0, 1)],
    ]);
  });

  test('what a viewer remembers does not change how an event is redacted', () => {
    const peeked = perform(dealt, ({ columns }, table) => table.reveal({ at: 2 }, columns[0], [0]));
    const work = ({ columns }, table) => table.move({ top: 1 }, columns[0], columns[1]);
    expect(told(peeked, work)).toEqual(told(dealt, work));
    expect(game.view(perform(peeked, work), 0).columns[1]).toEqual([9]);
  });

  test('a reveal tells everyone its place, its count and its audience', () => {
    const work = ({ hands }, table) => table.reveal([1, 4], hands[0], [2], { type: 'flashed' });
    const event = (...cards) => [{ type: 'flashed', cards, at: hand(0), audience: [2] }];
    expect(told(dealt, work)).toEqual([
      event(1, 4),
      event(null, null),
      event(1, 4),
      event(null, null),
    ]);
  });

  test('a shuffle of one pile names it, so that it is not taken for a shuffle of all', () => {
    const work = ({ columns, stock }, table) => {
      for (const pile of [columns[0], stock, undefined]) table.shuffle(pile);
    };
    expect(told(dealt, work)[3]).toEqual([
      { type: 'shuffled', pile: column(0) },
      { type: 'shuffled', pile: { zone: 'stock' } },
      { type: 'shuffled' },
    ]);
  });

  test('each frame shows the table as it was at its event', () => {
    const frames = game.frames(
      begin(2),
      doing((_, table) => table.deal(2)),
      0,
    );
    expect(frames.map(({ view }) => [view.hands[0], view.stockCount])).toEqual([
      [[1], 11],
      [[1], 10],
      [[1, 3], 9],
      [[1, 3], 8],
    ]);
  });
});

describe('face-up cards', () => {
  const turned = perform(dealt, ({ columns }, table) => table.turnUp({ at: 1 }, columns[0]));

  test('revealing does not turn a card over', () => {
    const view = openAfter(({ columns }, table) => table.reveal({ at: 1 }, columns[0]));
    expect(view.faceUp.columns[0]).toEqual([false, false, false]);
  });

  test('a card that is turned up is seen by all, not remembered, and rules can read it', () => {
    const seen = ({ columns, remembered }) => [columns[0], remembered];
    expect(eachView(turned, seen)).toEqual(Array(4).fill([[null, 8, null], []]));
    const work = ({ faceUp }, table) =>
      table.emit({ type: 'said', named: faceUp.columns[0].indexOf(true) });
    expect(told(turned, work)[0][0].named).toBe(1);
  });

  test('it stays up while others move, and until it moves itself', () => {
    const below = openAfter(
      ({ columns, crib }, table) => table.move({ at: 0 }, columns[0], crib),
      turned,
    );
    expect(below.faceUp.columns[0]).toEqual([true, false]);
    const move =
      (faceUp) =>
      ({ columns }, table) =>
        table.move({ at: 1 }, columns[0], { pile: columns[1], faceUp });
    expect(openAfter(move(false), turned).faceUp.columns[1]).toEqual([false]);
    expect(openAfter(move(true), turned).faceUp.columns[1]).toEqual([true]);
    const shuffled = openAfter(({ columns }, table) => table.shuffle(columns[0]), turned);
    expect(shuffled.faceUp.columns[0]).toEqual([false, false, false]);
  });
});

describe('a change in the answer of sees', () => {
  const asked = [];
  const box = sandbox({
    schema: { fields: { open: z.boolean() } },
    rules: {
      initial: () => ({ open: false }),
      sees(state, player, ...rest) {
        asked.push(rest);
        return state.open || player === rest[0].player;
      },
    },
  });
  const start = box.begin(2, (_, table) => table.deal(2));
  const set = (open) => (state) => {
    state.open = open;
  };

  test('counts as a reveal, which is remembered', () => {
    const closed = box.perform(box.perform(start, set(true)), set(false));
    expect(box.game.view(start, 0).hands[1]).toEqual([null, null]);
    expect(box.game.view(closed, 0).hands[1]).toEqual([2, 4]);
    expect(box.game.view(closed, 0).remembered).toHaveLength(2);
  });

  test('is asked about a place, and never given a card', () => {
    expect(new Set(asked.map((rest) => JSON.stringify(rest)))).toEqual(
      new Set([0, 1].map((player) => JSON.stringify([hand(player)]))),
    );
  });
});

test('a house rule may spread the table and wrap a part of it', () => {
  const work = ({ hands, open }, table) => {
    const generous = { ...table, deal: (count) => table.deal(count + 1) };
    const { deal, move, random } = generous;
    deal(1);
    move(random.pick(hands[0]), hands[0], open);
  };
  expect(typesOf(told(begin(2), work)[0])).toEqual([...Array(4).fill('dealt'), 'moved']);
});

const scores = [0, 0, 0];

// biome-ignore format: a table
test.each([
  ['is sorted, so it has no positions', ({ hands, open }, table) => table.move({ at: 0 }, hands[0], open)],
  ['is sorted, so it has no positions', ({ hands, open }, table) => table.move({ top: 1 }, hands[0], open)],
  ['is sorted, so it has no positions', ({ hands }, table) => table.move(1, hands[0], { pile: hands[1], at: 0 })],
  ['is sorted, so it cannot be shuffled', ({ hands }, table) => table.shuffle(hands[0])],
  ['does not hold a card', ({ hands, open }, table) => table.move(2, hands[0], open)],
  ['does not hold a card', ({ hands, open }, table) => table.move([1, 1], hands[0], open)],
  ['does not hold a card', ({ open, own }, table) => table.move(own[0].at(-1), own[0], open)],
  ['stock cannot give 4 of its 3 cards', ({ stock, open }, table) => table.move({ top: 4 }, stock, open)],
  ['stock cannot give NaN of', ({ stock, open }, table) => table.move({ top: Number.NaN }, stock, open)],
  ['stock cannot give 0.5 of', (_, table) => table.deal(0.5)],
  ['table.deal needs a list of seats', (_, table) => table.deal(1, 0)],
  ['has no card at a position', ({ stock, open }, table) => table.move({ at: [0, 0] }, stock, open)],
  ['has no card at a position', ({ stock: pile }, table) => table.swap({ pile, at: 0 }, { pile, at: 3 })],
  ['not a copy', ({ hands, open }, table) => table.move(1, [...hands[0]], open)],
  ['table.draw was given a seat that is not at the table', (_, table) => table.draw(3)],
  ['is empty', (_, table) => table.deal(2)],
  ['must be turnable', ({ stock }, table) => table.turnUp({ top: 1 }, stock)],
  ['must be turnable', ({ hands, open }, table) => table.move(1, hands[0], { pile: open, faceUp: true })],
  ['a seat that is not at the table', ({ hands }, table) => table.reveal(1, hands[0], [3])],
  ['must be declared, with cards', ({ hands, open }, table) => table.moveAll(hands[0], open, { type: 'laid' })],
  ['cannot carry card or cards', (_, table) => table.emit({ type: 'laid', player: 0, card: 1 })],
  ['a pile changed by hand', ({ hands }) => hands[0].pop()],
  ['a pile changed by hand', (state) => Object.assign(state, { open: [] })],
  ['a pile changed by hand', ({ stock, open }) => open.push(stock.pop())],
  ['a pile changed by hand', ({ hands, open }, table) => open.push(table.draw(0) && hands[0].pop())],
  ['a pile changed by hand', ({ stock }) => stock.reverse()],
  ['a pile changed by hand', ({ hands }) => hands.reverse()],
  ['a pile changed by hand', ({ hands }, table) => table.draw(0) && hands[0].reverse()],
  ["must declare 'score'", (state) => Object.assign(state, { score: 1 })],
  ['a pile changed by hand', ({ hands }) => hands.push([])],
  ['changed the options', (state) => Object.assign(state, { options: { ...state.options } })],
  ['one of schema.endings', (_, table) => table.end({ winners: [] })],
  ['one finite score for each', (_, table) => table.end({ winners: [], reason: 'done' })],
  ['one finite score for each', (_, table) => table.end({ winners: [], scores: [0], reason: 'done' })],
  ['one finite score for each', (_, table) => table.end({ winners: [], scores: [0, 0, Number.NaN], reason: 'done' })],
  ['a seat that is not at the table', (_, table) => table.end({ winners: [3], scores, reason: 'done' })],
  ['needs a list of seats', (_, table) => table.end({ scores, reason: 'done' })],
])('rules that misuse the table are told: %s (%#)', (words, work) => {
  const error = thrown(() => perform(dealt, work));
  expect([error.code, error.message]).toEqual(['invalid-definition', expect.stringContaining(words)]);
  expect(game.step(dealt, doing(work))).toEqual({ ok: false, error });
});

describe('results', () => {
  test.each([
    ['nobody wins', 3, []],
    ['a team wins', 4, [1, 3]],
    ['the only player wins', 1, [0]],
    ['the only player loses', 1, []],
  ])('%s, and the state and its views can be read back', (_, players, winners) => {
    const result = { winners, scores: Array(players).fill(0), reason: 'done' };
    const state = game.parseState(json(begin(players, (_, table) => table.end(result))));
    expect([game.result(state), game.activePlayers(state)]).toEqual([result, []]);
    expect(game.result(game.sample(json(game.view(state, 0))))).toEqual(result);
  });
});
