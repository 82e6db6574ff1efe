// What a viewer knows is worked out from what they were shown. The stock starts with 1 on top.
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { json, range } from '../support/play';
import { sandbox } from '../support/sandbox';

const piles = { kitty: {}, crib: { sorted: true }, open: { seenBy: 'all' } };
const hand = (player) => ({ zone: 'hand', player });
const [stock, kitty, crib] = ['stock', 'kitty', 'crib'].map((zone) => ({ zone }));

describe('without copies', () => {
  const { game, begin, perform, doing } = sandbox({ schema: { piles } });
  /** Hands of 1 4, 2 5 and 3 6, and 9 8 7 in the kitty. */
  const dealt = begin(3, (state, table) => {
    table.deal(2);
    table.move({ top: 3 }, state.stock, state.kitty);
  });
  const sawFive = perform(dealt, ({ hands }, table) => table.reveal(5, hands[1], [0]));
  const sawEight = perform(dealt, ({ kitty }, table) => table.reveal({ at: 1 }, kitty, [0]));
  const viewAfter = (state, work) => game.view(perform(state, work), 0);

  test('a card that is revealed is remembered by its audience alone, apart from what is seen', () => {
    expect(game.view(sawFive, 0)).toMatchObject({
      hands: [
        [1, 4],
        [5, null],
        [null, null],
      ],
      remembered: [{ card: 5, places: [hand(1)] }],
    });
    for (const viewer of [1, 2, 'spectator'])
      expect(game.view(sawFive, viewer).remembered).toEqual([]);
  });

  test('a card seen in a move is remembered at its new place, and not once it is in sight', () => {
    const buried = perform(dealt, ({ hands, kitty }, table) => table.move(4, hands[0], kitty));
    expect(game.view(buried, 0).remembered).toEqual([{ card: 4, places: [kitty], position: 3 }]);
    const back = viewAfter(buried, ({ kitty, open }, table) => table.move({ top: 1 }, kitty, open));
    expect([back.open, back.remembered]).toEqual([[4], []]);
  });

  test('a card that is passed face down is not given away by one that was seen', () => {
    const [five, two] = [5, 2].map((card) =>
      game.frames(
        sawFive,
        doing(({ hands }, table) => table.move(card, hands[1], hands[2])),
        0,
      ),
    );
    expect(JSON.stringify(five)).toBe(JSON.stringify(two));
    expect(five.at(-1).view).toMatchObject({
      hands: [[1, 4], [null], [null, null, null]],
      remembered: [{ card: 5, places: [hand(1), hand(2)] }],
    });
  });

  test("Euchre's dealer takes the turned card, and discards face down", () => {
    const view = viewAfter(dealt, ({ hands, kitty }, table) => {
      table.reveal({ top: 1 }, kitty);
      table.move({ top: 1 }, kitty, hands[1]);
      table.move(2, hands[1], kitty);
    });
    expect(view.remembered).toEqual([{ card: 7, places: [hand(1), kitty] }]);
  });

  test('a source that is left empty is ruled out', () => {
    const view = viewAfter(sawFive, ({ hands, crib }, table) => table.moveAll(hands[1], crib));
    expect([view.crib, view.remembered]).toEqual([[5, null], [{ card: 5, places: [crib] }]]);
  });

  test('a set of every hidden pile is dropped, but not if its source is ruled out', () => {
    const two = sandbox();
    const seen = two.begin(2, ({ hands }, table) => {
      table.deal(2);
      table.reveal(4, hands[1]);
    });
    const remembered = (cards) =>
      two.game.view(
        two.perform(seen, (state, table) => table.move(cards, state.hands[1], state.stock)),
        0,
      ).remembered;
    expect(remembered([2])).toEqual([]);
    expect(remembered([2, 4])).toEqual([{ card: 4, places: [stock] }]);
  });

  test('a move by position carries memory with it exactly', () => {
    const kittyAfter = (work) =>
      viewAfter(sawEight, (state, table) => work(state, table, state.kitty)).kitty;
    expect(kittyAfter(({ crib }, table, pile) => table.move({ at: 0 }, pile, crib))).toEqual([
      8,
      null,
    ]);
    expect(
      kittyAfter(({ stock }, table, pile) => table.move({ top: 1 }, stock, { pile, at: 1 })),
    ).toEqual([null, null, 8, null]);
    expect(kittyAfter((_, table, pile) => table.swap({ pile, at: 1 }, { pile, at: 2 }))).toEqual([
      null,
      null,
      8,
    ]);
    const taken = viewAfter(sawEight, ({ kitty, hands }, table) =>
      table.move({ at: 1 }, kitty, hands[2]),
    );
    expect(taken.hands[2]).toEqual([8, null, null]);
  });

  test('shuffling a pile forgets positions, but not which cards it holds', () => {
    const view = viewAfter(sawEight, ({ kitty }, table) => table.shuffle(kitty));
    expect([view.kitty, view.remembered]).toEqual([
      [null, null, null],
      [{ card: 8, places: [kitty] }],
    ]);
    const places = range(40).map((seed) => game.openView(game.sample(view, seed)).kitty.indexOf(8));
    expect(new Set(places)).toEqual(new Set([0, 1, 2]));
  });

  test('shuffling all drops everything', () => {
    expect(viewAfter(sawFive, (_, table) => table.shuffle()).remembered).toEqual([]);
  });

  const five = { card: 5, places: [hand(1)] };

  test.each([
    ['in the wrong pile', [{ ...five, places: [hand(2)] }]],
    ['in no pile', [{ ...five, places: [] }]],
    ['in a pile that does not exist', [{ ...five, places: [hand(3)] }]],
    ['at a position in a sorted pile', [{ ...five, position: 0 }]],
    ['twice', [five, five]],
    ['twice, vaguely', [five, { ...five, places: [hand(1), crib] }]],
    ['in plain sight', [five, { card: 1, places: [hand(0)] }]],
  ])('a state or a view that remembers a card %s is refused', (_, remembered) => {
    const state = { ...sawFive, memory: sawFive.memory.with(0, remembered) };
    expect(thrown(() => game.parseState(state)).code).toBe('invalid-state');
    const view = { ...game.view(sawFive, 0), remembered };
    expect(thrown(() => game.sample(view)).code).toBe('invalid-view');
  });

  test('openView has the shape of a view, with everything shown, and is no viewer’s', () => {
    const open = game.openView(sawFive);
    expect(open).toEqual({
      ...game.view(sawFive, 'spectator'),
      hands: [
        [1, 4],
        [2, 5],
        [3, 6],
      ],
      kitty: [9, 8, 7],
      stock: [12, 11, 10],
    });
    expect(game.schemas.view.safeParse(open).success).toBe(true);
    expect(thrown(() => game.sample(open)).code).toBe('invalid-view');
  });
});

describe('with copies', () => {
  const { game, begin, perform } = sandbox({
    schema: { piles, cards: [7, 7, 7, 1, 2, 3, 4, 5, 6] },
  });
  /** Seat 1 holds all three 7s and the 1. */
  const dealt = begin(3, (_, table) => table.deal(4, [1]));
  const viewAfter = (work) => game.view(perform(dealt, work), 0);
  const seven = (...places) => ({ card: 7, places });

  test('a reveal proves only that at least so many lie there', () => {
    const handAfter = (...reveals) =>
      viewAfter(({ hands }, table) => {
        for (const cards of reveals) table.reveal(cards, hands[1]);
      }).hands[1];
    expect(handAfter([7], [7], [7])).toEqual([7, null, null, null]);
    expect(handAfter([7], [7, 7], [7])).toEqual([7, 7, null, null]);
  });

  /** Seat 0 knows of a 7 that may have gone from the kitty to seat 1, and likewise from the crib. */
  const vague = perform(dealt, ({ hands, kitty, crib, stock }, table) => {
    for (const pile of [kitty, crib]) {
      table.move({ top: 1 }, stock, pile);
      table.move(7, hands[1], { pile, shown: true });
    }
    table.shuffle(kitty);
    table.move(
      kitty.filter((card) => card !== 7),
      kitty,
      hands[1],
    );
    table.move(7, crib, hands[1]);
  });
  const playSeven = ({ hands, open }, table) => table.move(7, hands[1], open);
  const recordsIn = (state) => game.view(state, 0).remembered;

  test('a copy that is shown takes over a record, whose places the others gain', () => {
    expect(recordsIn(vague)).toEqual([seven(hand(1), kitty), seven(hand(1), crib)]);
    expect(recordsIn(perform(vague, playSeven))).toEqual([seven(hand(1), kitty, crib)]);
  });

  test('it takes the narrowest record that fits', () => {
    const three = perform(vague, ({ hands, stock }, table) => {
      table.move(7, hands[1], stock);
      table.move({ top: 1 }, stock, { pile: hands[1], shown: true });
    });
    expect(recordsIn(three).at(-1)).toEqual(seven(hand(1)));
    expect(recordsIn(perform(three, playSeven))).toEqual(recordsIn(three).slice(0, -1));
  });

  test('copies have no identity: moving one or another leaves equal states', () => {
    const start = begin(1, ({ stock, kitty }, table) => table.move({ top: 2 }, stock, kitty));
    const [first, second] = [0, 1].map((at) =>
      perform(start, ({ kitty, open }, table) => table.move({ at }, kitty, open)),
    );
    expect(first).toEqual(second);
  });
});

describe('sample', () => {
  const isOdd = (card) => card % 2 === 1;
  const isLow = (card) => card < 3;
  /** The spectator's samples of a hand of 1 2 and a kitty of 4 3, from six cards. */
  function sampled(pile, definition) {
    const schema = { cards: range(6, 1), piles: { kitty: {} }, ...definition.schema };
    const { game, begin } = sandbox({ ...definition, schema });
    const state = begin(2, ({ stock, kitty }, table) => {
      table.deal(2, [0]);
      table.move({ top: 2 }, stock, kitty);
    });
    const view = json(game.view(state, 'spectator'));
    const found = range(150).map((seed) => pile(game.openView(game.sample(view, seed))).join(''));
    return [...new Set(found)].sort();
  }
  const inHand = ({ hands }) => hands[0];
  const inKitty = ({ kitty }) => kitty;

  test('obeys mayHold for hands, and by name for any hidden pile', () => {
    expect(sampled(inHand, { rules: { mayHold: () => isOdd } })).toEqual(['13', '15', '35']);
    expect(sampled(inKitty, { rules: { mayHold: { kitty: () => isLow } } })).toEqual(['12', '21']);
  });

  test('takes a list of tests by position in an ordered pile, and in any matching in a sorted one', () => {
    const tests = () => [isOdd, isLow];
    expect(sampled(inKitty, { rules: { mayHold: { kitty: tests } } })).toEqual([
      '12',
      '31',
      '32',
      '51',
      '52',
    ]);
    expect(sampled(inHand, { rules: { mayHold: tests } })).toEqual(['12', '13', '15', '23', '25']);
  });

  test('lets a test lapse by a public field', () => {
    const rules = (fresh) => ({
      initial: () => ({ fresh }),
      mayHold: (view) => (view.fresh ? isLow : () => true),
    });
    const schema = { fields: { fresh: z.boolean() } };
    expect(sampled(inHand, { schema, rules: rules(true) })).toEqual(['12']);
    expect(sampled(inHand, { schema, rules: rules(false) })).toHaveLength(15);
  });

  test('obeys the invariants', () => {
    const invariants = { 'the kitty adds up to 7': ({ kitty }) => kitty[0] + kitty[1] === 7 };
    expect(sampled(inKitty, { invariants })).toEqual(['16', '25', '34', '43', '52', '61']);
  });

  test('tries 1,000 deals against them, and then throws', () => {
    let deals = 0;
    const { game, begin } = sandbox({ invariants: { 'pigs fly': () => ++deals < 0 } });
    expect(thrown(() => game.sample(game.view(begin(2), 0), 1))).toMatchObject({
      code: 'invalid-view',
      message: expect.stringContaining('pigs fly'),
    });
    expect(deals).toBe(1000);
  });

  test('throws if mayHold allows no deal', () => {
    const rules = { mayHold: () => (card) => card === 1 };
    expect(thrown(() => sampled(inHand, { rules })).code).toBe('invalid-view');
  });
});
