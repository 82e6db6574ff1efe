// What `table.tell` tells, and how that follows the cards. random-table.test.ts has the properties.
import { couldBe, rankOf, ranksIn, setIn, standardDeck, suitOf } from 'tapete';
import { searchBot } from 'tapete/bots';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import { goFish } from '../../docs/examples/games/go-fish';
import { cards, dealing } from '../examples/sitting';
import { thrown } from '../support/errors';
import { chooser, json, range } from '../support/play';
import { sandbox } from '../support/sandbox';

const isHeart = (card) => suitOf(card) === 'H';
const isSeven = (card) => rankOf(card) === '7';
const piles = { row: {}, shown: { seenBy: 'all' } };
const { game, perform, told, begin } = sandbox({ schema: { cards: standardDeck(), piles } });

/** Player 0 holds 2C 3C 7H, and the next cards of the stock are 4H and 5S. */
function after(work) {
  const stack = [dealing(['2C 3C 7H', '8C 9C TC', 'JD QD KD'], '4H 5S')];
  return perform(
    begin(3, (_, table) => table.deal(3), stack),
    work,
  );
}

function worlds(state, viewer = 1, count = 100) {
  const view = game.view(state, viewer);
  return range(count).map((seed) => game.openView(game.sample(view, seed)));
}

const counts = (state, test, pile = ({ hands }) => hands[0]) =>
  [...new Set(worlds(state).map((world) => pile(world).filter(test).length))].sort();

test('a game that tells nothing has no trace of it in a state or a view', () => {
  const state = after((_, table) => table.draw(0));
  expect(state).not.toHaveProperty('told');
  expect(game.view(state, 0)).not.toHaveProperty('toldFacts');
});

test('a fact causes no event, and only its audience has it', () => {
  const work = ({ hands }, table) => table.tell(hands[0], { some: isSeven }, [1]);
  const state = after(work);
  expect(told(state, work).flat()).toEqual([]);
  expect(game.view(state, 1).toldFacts).toEqual([
    { place: { zone: 'hand', player: 0 }, among: cards('7C 7D 7H 7S'), atLeast: 1 },
  ]);
  for (const viewer of [0, 2, 'spectator']) {
    expect(game.view(state, viewer)).not.toHaveProperty('toldFacts');
  }
});

test('"a heart" and then "a seven" both hold, and one card may be both', () => {
  const state = after(({ hands }, table) => {
    table.tell(hands[0], { some: isHeart });
    table.tell(hands[0], { some: isSeven });
  });
  const hands = worlds(state, 1, 200).map(({ hands }) => hands[0]);
  expect(hands.every((hand) => hand.some(isHeart) && hand.some(isSeven))).toBe(true);
  const serving = hands.map((hand) => hand.filter((it) => isHeart(it) || isSeven(it)).length);
  expect(new Set(serving)).toEqual(new Set([1, 2, 3]));
});

test('samples have a second heart about as often as a fair deal with one has', () => {
  const state = after(({ hands }, table) => table.tell(hands[0], { some: isHeart }));
  const several = worlds(state, 1, 600).filter(({ hands }) => hands[0].filter(isHeart).length > 1);
  // Of the hands of 3 from 13 hearts and 36 others that have a heart, 27.4% have more.
  expect(several.length / 600).toBeCloseTo(0.274, 1);
});

describe('a void', () => {
  const isSpade = (card) => suitOf(card) === 'S';
  const withVoid = (work) =>
    after((state, table) => {
      table.tell(state.hands[0], { none: isSpade });
      work(state, table);
    });

  test('outlasts cards that leave, seen or unseen, and goes with an unseen one', () => {
    const state = withVoid(({ hands, shown, row }, table) => {
      table.move('2C', hands[0], shown);
      table.move('3C', hands[0], row);
    });
    expect(counts(state, isSpade)).toEqual([0]);
    expect(counts(state, isSpade, ({ row }) => row)).toEqual([0]);
  });

  test('allows one such card after a draw, and none once that has been played', () => {
    const drawn = withVoid(({ stock, shown }, table) => {
      table.move({ top: 1 }, stock, shown);
      table.draw(0);
    });
    expect(counts(drawn, isSpade)).toEqual([0, 1]);
    const played = perform(drawn, ({ hands, shown }, table) => table.move('5S', hands[0], shown));
    expect(counts(played, isSpade)).toEqual([0]);
  });

  test('is what couldBe gives for each hidden card', () => {
    const view = game.view(
      withVoid(({ hands }, table) => table.reveal('7H', hands[0])),
      1,
    );
    const others = standardDeck().filter((card) => !isSpade(card));
    expect(couldBe(view, view.hands[0], { zone: 'hand', player: 0 })).toEqual([
      null,
      others,
      others,
    ]);
  });

  test('lapses when the hand is empty, and when all cards are shuffled', () => {
    const played = withVoid(({ hands, shown }, table) => table.moveAll(hands[0], shown));
    expect(played).not.toHaveProperty('told');
    expect(withVoid((_, table) => table.shuffle())).not.toHaveProperty('told');
  });
});

test('a fact about a position follows the card into a hand, and through a shuffle', () => {
  const tellTop = ({ stock }, table) => table.tell(stock, { all: isHeart, at: stock.length - 1 });
  const drawn = after((state, table) => {
    tellTop(state, table);
    table.draw(0);
  });
  expect(counts(drawn, isHeart)[0]).toBe(1);
  const shuffled = after((state, table) => {
    tellTop(state, table);
    table.move({ top: 2 }, state.stock, state.row);
    table.shuffle(state.row);
  });
  expect(counts(shuffled, isHeart, ({ row }) => row)).toEqual([1, 2]);
  expect(counts(shuffled, isHeart, ({ row }) => [row[1]])).toEqual([0, 1]);
});

test.each([
  ['a false none', { none: isHeart }, 'is not as table.tell says'],
  ['a false all', { all: isHeart }, 'is not as table.tell says'],
  ['a false some', { some: isHeart, atLeast: 2 }, 'is not as table.tell says'],
  ['a position in a sorted pile', { all: isHeart, at: 2 }, 'is sorted'],
  ['two sets', { none: [], all: [] }, 'needs { none, at? }'],
  ['some with a position', { some: isHeart, at: 0 }, 'needs { none, at? }'],
  ['no fact', undefined, 'needs { none, at? }'],
  ['a suit in place of cards', { none: ['S'] }, "a list of the game's cards"],
  ['a card in place of a list', { none: '2S' }, "a list of the game's cards"],
  ['half a card', { some: isHeart, atLeast: 0.5 }, 'needs a whole number'],
])('%s is invalid-definition', (_, fact, words) => {
  const error = thrown(() => after(({ hands }, table) => table.tell(hands[0], fact)));
  expect(error).toMatchObject({
    code: 'invalid-definition',
    message: expect.stringContaining(words),
  });
});

describe('what was told, once stored', () => {
  const state = after(({ hands }, table) => table.tell(hands[0], { some: isSeven }));

  test.each([
    ['is false', (it) => it.counts.fill(2)],
    ['names no pile', (it) => Object.assign(it.place, { zone: 'nowhere' })],
    ['names no viewer', (it) => Object.assign(it, { viewers: 2 ** 40 })],
    ['has too few bits', (it) => it.sets.pop()],
    ['has a position in a sorted pile', (it) => it.positions.push([2])],
    ['is there twice', (it, all) => all.push(it)],
  ])('is refused in a state where it %s', (_, damage) => {
    const copy = json(state);
    damage(copy.told[0], copy.told);
    expect(thrown(() => game.parseState(copy)).code).toBe('invalid-state');
  });

  test.each([
    ['cannot be so', (fact) => Object.assign(fact, { atLeast: 4 })],
    ['names no pile', (fact) => Object.assign(fact.place, { player: 3 })],
    ['has a position in a sorted pile', (fact) => Object.assign(fact, { positions: [0] })],
  ])('is refused in a view where it %s', (_, damage) => {
    const view = json(game.view(state, 1));
    damage(view.toldFacts[0]);
    expect(thrown(() => game.sample(view, 1)).code).toBe('invalid-view');
  });
});

test('every view of a crowded game of Go Fish can be sampled', () => {
  const choose = chooser(1);
  let state = goFish.setup({ players: 6, seed: 1 });
  for (let moves = 0; !goFish.result(state); moves++) {
    const view = goFish.view(state, 'spectator');
    expect(goFish.view(goFish.sample(view, moves), 'spectator')).toEqual(view);
    state = goFish.reduce(state, choose(goFish.legalActions(state, view.turn)));
  }
});

test('the kit catches a view with a false fact', () => {
  const fact = { place: { zone: 'stock' }, among: ['2C'], atLeast: 2 };
  const view = (state, viewer) => ({ ...goFish.view(state, viewer), toldFacts: [fact] });
  expect(() => checkGame({ ...goFish, view }, { seed: 1, runs: 1 })).toThrow(/Broken law 'memory'/);
});

test('a policy reads what was told before its playout, and during it', () => {
  const read = new Set();
  const { game } = sandbox({
    rules: {
      start(state, table) {
        table.shuffle();
        table.tell(state.stock, { all: range(6, 1), at: 11 });
      },
      actions: {
        act: {
          apply({ stock, moves }, _, table) {
            table.tell(stock, { all: [stock[0]], at: 0 });
            table.emit({ type: 'told' });
            if (moves === 2) table.end({ winners: [], scores: [0], reason: 'done' });
          },
        },
        pass: { apply: (_, __, table) => table.emit({ type: 'told' }) },
      },
    },
    schema: { actions: { act: {}, pass: {} }, events: { told: {} } },
    hints: {
      policy({ stock }, player, _, couldBe) {
        const told = couldBe(stock);
        read.add(`${told[0]?.length} ${told[1]} ${told[11]?.length}`);
        return { type: 'act', player };
      },
    },
  });
  const view = game.view(game.setup({ players: 1, seed: 1, stack: [[1]] }), 0);
  searchBot(game, { seed: 1, iterations: 20 }).choose(view);
  expect(read).toContain('1 null 6');
});

test('ranksIn and setIn take cards in any order', () => {
  const hand = cards('KS 2C KD AH 2D KH');
  expect(ranksIn(hand)).toEqual(['K', '2', 'A']);
  expect([2, 3, 4].map((size) => setIn(hand, size))).toEqual(['K', 'K', undefined]);
});
