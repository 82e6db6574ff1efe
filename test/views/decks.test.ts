// Several decks, piles that are traded whole, and piles that views do not count.
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import { thrown } from '../support/errors';
import { range } from '../support/play';
import { sandbox } from '../support/sandbox';

const samples = (game, state, viewer) =>
  range(60).map((seed) => game.openView(game.sample(game.view(state, viewer), seed)));
const ascending = (cards) => cards.toSorted((a, b) => a - b);

describe('a second deck', () => {
  const CHEQUES = range(6, 7);
  const isCheque = (card) => card >= 7;
  const { game, begin, told } = sandbox({ schema: { piles: { cheques: { deck: CHEQUES } } } });

  test('is gathered and shuffled apart, with an event and a stack entry of its own', () => {
    const state = begin(2, undefined, [[3], [9, 8]]);
    const { stock, cheques } = game.openView(state);
    expect([ascending(stock), ascending(cheques)]).toEqual([range(6, 1), CHEQUES]);
    expect([stock.at(-1), ...cheques.slice(-2)]).toEqual([3, 8, 9]);
    expect(told(state, (_, table) => table.shuffle())[0]).toEqual([
      { type: 'shuffled' },
      { type: 'shuffled', pile: { zone: 'cheques' } },
    ]);
  });

  test('stays apart in samples, also in a hand that has cards of both', () => {
    const state = begin(
      2,
      ({ cheques, hands }, table) => {
        table.deal(2);
        table.move({ top: 1 }, cheques, hands[0]);
      },
      [],
    );
    for (const { stock, cheques, hands } of samples(game, state, 1)) {
      expect([stock.some(isCheque), cheques.every(isCheque)]).toEqual([false, true]);
      expect(hands[0].filter(isCheque)).toHaveLength(1);
    }
  });

  test('leaves the hands that stack chose to be dealt from the stock', () => {
    const start = (_, table) => {
      table.shuffle();
      table.deal(1);
    };
    const { game } = sandbox({
      schema: { piles: { cheques: { deck: CHEQUES } } },
      rules: { start },
    });
    const state = game.setup({ players: 2, stack: [{ hands: [[2], [5]] }] });
    expect(game.openView(state).hands).toEqual([[2], [5]]);
  });

  test("names the stock's entry of stack if its hands cannot be dealt", () => {
    const { message } = thrown(() => game.setup({ players: 2, stack: [{ hands: [[2], []] }] }));
    expect(message).toContain('stack[0].hands[0]');
  });

  test('may be turnable, and pass checkGame', () => {
    const turn = ({ cheques }, _, table) => {
      table.turnUp({ top: 1 }, cheques);
      table.end({ winners: [0], scores: [0, 0], reason: 'done' });
    };
    const { game } = sandbox({
      schema: { piles: { cheques: { deck: CHEQUES, turnable: true } } },
      rules: { actions: { act: { apply: turn } } },
    });
    expect(checkGame(game, { seed: 1, runs: 8, options: { players: 2 } }).untold).toEqual([]);
  });

  test('may have copies of the cards of the stock', () => {
    const schema = { cards: [1, 1, 2, 2, 3, 3], piles: { prizes: { deck: [1, 2, 3] } } };
    const { game } = sandbox({ schema });
    for (const { prizes } of samples(game, game.setup({ players: 1, seed: 1 }), 0)) {
      expect(ascending(prizes)).toEqual([1, 2, 3]);
    }
  });

  test.each([
    ['a card that the game lacks', { a: { deck: [13] } }],
    ["another deck's card", { a: { deck: [1] }, b: { deck: [1] } }],
    ['an owner', { a: { deck: [1], per: 'player' } }],
    ['no order', { a: { deck: [1], sorted: true } }],
    ["the stock's name", { stock: { deck: [1] } }],
  ])('cannot have %s', (_, piles) => {
    expect(thrown(() => sandbox({ schema: { piles } })).code).toBe('invalid-definition');
  });
});

describe('exchange', () => {
  const { game, begin, perform, told } = sandbox({ schema: { piles: { widow: {} } } });
  const dealt = begin(3, (state, table) => {
    table.deal(2);
    table.move({ top: 3 }, state.stock, state.widow);
    table.reveal(1, state.hands[0]);
    table.tell(state.hands[1], { none: [12] });
  });
  const passLeft = ({ hands }, table) => table.exchange(hands);

  test('gives each pile to the next, and shows a hand only to those who had it or get it', () => {
    expect(game.openView(perform(dealt, passLeft)).hands).toEqual([
      [3, 6],
      [1, 4],
      [2, 5],
    ]);
    expect(told(dealt, passLeft)[0].map(({ cards }) => cards)).toEqual([
      [1, 4],
      [null, null],
      [3, 6],
    ]);
  });

  test('takes along what was remembered and what was told', () => {
    const state = perform(dealt, passLeft);
    expect(game.view(state, 0).hands).toEqual([
      [3, 6],
      [1, 4],
      [null, null],
    ]);
    expect(game.view(state, 'spectator').hands[1]).toEqual([1, null]);
    expect(samples(game, state, 0).some(({ hands }) => hands[2].includes(12))).toBe(false);
  });

  test('trades a sorted hand for an ordered pile of another size', () => {
    const state = perform(dealt, ({ hands, widow }, table) => table.exchange([hands[0], widow]));
    expect(game.view(state, 0)).toMatchObject({ widow: [1, 4] });
    expect(game.view(state, 0).hands[0]).toEqual([7, 8, 9]);
    expect(game.view(state, 1).remembered).toEqual([{ card: 1, places: [{ zone: 'widow' }] }]);
  });

  test.each([
    ['one pile', ({ hands }) => [hands[0]]],
    ['a pile twice', ({ hands }) => [hands[0], hands[0]]],
    ['a copy', ({ hands }) => [hands[0], [...hands[1]]]],
    ['no list', () => undefined],
  ])('refuses %s', (_, pilesIn) => {
    const work = (state, table) => table.exchange(pilesIn(state));
    expect(thrown(() => perform(dealt, work)).code).toBe('invalid-definition');
  });
});

test('a pile with remembered: false shows its cards on the way, and in no view afterwards', () => {
  const piles = { captures: { remembered: false }, others: {} };
  const { game, begin, perform, told } = sandbox({ schema: { piles } });
  const capture = ({ stock, captures, others }, table) => {
    table.move({ top: 2 }, stock, { pile: captures, shown: true });
    table.move({ top: 1 }, stock, { pile: others, shown: true });
  };
  expect(told(begin(2), capture)[0][0].cards).toEqual([2, 1]);
  const view = game.view(perform(begin(2), capture), 0);
  expect(view).toMatchObject({ captures: [null, null], others: [3], remembered: [{ card: 3 }] });
});
