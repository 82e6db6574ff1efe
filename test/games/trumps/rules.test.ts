import { createTrumps, trumps } from 'tapete/trumps';
import { describe, expect, test } from 'vitest';
import { refusal } from '../../support/errors';
import { dealing, legalNow, playUntil, range, run } from '../../support/play';
import { deckOf, lead, play } from '../../support/trumps';

const game = createTrumps(deckOf(52));
const small = createTrumps(deckOf(8));

const table = (state, of = game) => of.view(state, 'spectator');
const setup = (players, top, options = {}) =>
  game.setup({ players, stack: [top], seed: 1, ...options });

/** Leads the leader's card on `size`, so that the highest number wins, `count` times. */
function tricks(start, count, of = game) {
  return range(count).reduce((state) => {
    const [player] = of.activePlayers(state);
    return of.reduce(state, lead(player, of.view(state, player).hands[player][0]));
  }, start);
}

describe('rule 1: the lead and the call', () => {
  const state = setup(3, [7, 9, 4]);

  test("the leader plays a card and calls any category, with 'more' or 'less'", () => {
    expect(legalNow(game, state)).toEqual(
      ['size', 'age', 'legs'].flatMap((id) => [lead(0, 7, id, 'more'), lead(0, 7, id, 'less')]),
    );
  });

  test('the card must be in hand, and the answer does not say where it is', () => {
    for (const card of [9, 50]) {
      const error = refusal(game, state, lead(0, card));
      expect([error.code, error.details]).toEqual(['card-not-in-hand', { card }]);
    }
  });
});

describe('rule 2: who takes the trick', () => {
  const winner = (top, category, direction) => {
    const state = game.reduce(setup(top.length, top), lead(0, top[0], category, direction));
    return table(state).lastTrick.winner;
  };

  test.each([
    ['size', 'more', 1],
    ['size', 'less', 2],
    ['age', 'more', 2],
    ['age', 'less', 1],
  ])('the best value takes it: %s, %s', (category, direction, seat) => {
    expect(winner([7, 9, 4], category, direction)).toBe(seat);
  });

  test("a tie on 'more' goes to the higher number among the best", () => {
    expect(winner([2, 51, 10, 4], 'legs', 'more')).toBe(2);
  });

  test("a tie on 'less' goes to the lower number among the best", () => {
    expect(winner([11, 2, 13, 9], 'legs', 'less')).toBe(3);
  });

  test('the built-in deck is played by its figures', () => {
    const state = trumps.setup({ players: 2, stack: [[31, 23]], seed: 1 });
    const won = (category) => table(trumps.reduce(state, lead(0, 31, category)), trumps).tricksWon;
    expect([won('hotels'), won('population')]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });
});

describe('rule 3: the lead moves on', () => {
  test('one place clockwise, whoever won; the trick is counted and its cards stay out', () => {
    const view = table(tricks(setup(3, [7, 4, 9]), 1));
    expect(view).toMatchObject({
      leader: 1,
      activePlayers: [1],
      call: null,
      trick: [],
      tricksWon: [0, 0, 1],
      shown: [7, 4, 9],
      stockCount: 46,
    });
    expect(view.lastTrick).toEqual({
      call: { category: 'size', direction: 'more' },
      plays: [7, 4, 9].map((card, player) => ({ player, card })),
      winner: 2,
    });
  });

  test('ruling: it carries on across a shuffle', () => {
    const start = small.setup({ players: 3, variant: 2, seed: 1 });
    expect(table(tricks(start, 2, small), small)).toMatchObject({ round: 2, leader: 2 });
  });

  test("option nextLeader: 'winner' gives it to the winner, who then draws first", () => {
    const state = tricks(setup(3, [7, 4, 9, 20], { nextLeader: 'winner' }), 1);
    expect(game.view(state, 2)).toMatchObject({ leader: 2, hands: [[null], [null], [20]] });
  });
});

describe('rule 4: rounds', () => {
  test('each starts with a shuffle of all the cards, from the next stack entry', () => {
    const start = small.setup({ players: 4, variant: 2, stack: [[1], [1]], seed: 1 });
    expect(table(start, small)).toMatchObject({ round: 1, shown: [], scoreSheet: [] });
    const view = small.view(tricks(start, 2, small), 2);
    expect(view).toMatchObject({ round: 2, shown: [], stockCount: 4 });
    expect(view.hands[2]).toEqual([1]);
  });
});

describe.each([1, 2])('rule 5: drawing in variant %i', (variant) => {
  const state = setup(3, [7, 9, 4], { variant, firstPlayer: 2 });

  test('each player draws, the leader first, and all cards are turned up on the call', () => {
    expect(table(game.reduce(state, lead(2, 7))).lastTrick.plays).toEqual([
      { player: 2, card: 7 },
      { player: 0, card: 9 },
      { player: 1, card: 4 },
    ]);
  });

  test('ruling: only the leader looks at their card', () => {
    expect(game.view(state, 2).hands).toEqual([[null], [null], [7]]);
    for (const viewer of [0, 1, 'spectator']) {
      expect(game.view(state, viewer).hands).toEqual([[null], [null], [null]]);
    }
  });
});

describe('rule 6: the target', () => {
  // The seats take turns to lead, and seat 0 always draws the higher card.
  const top = [52, 1, 2, 51, 50, 3];

  test('the first to three tricks wins, and no more cards are drawn', () => {
    expect(game.result(tricks(setup(2, top), 2))).toBeNull();
    expect(table(tricks(setup(2, top), 3))).toMatchObject({
      phase: 'over',
      result: { winners: [0], scores: [3, 0], reason: 'target' },
      hands: [[], []],
      stockCount: 46,
      scoreSheet: [[3, 0]],
    });
  });

  test('option tricksToWin sets the target', () => {
    expect(game.result(tricks(setup(2, top, { tricksToWin: 1 }), 1)).scores).toEqual([1, 0]);
  });

  test.each([
    [2, 13],
    [3, 6],
    [4, 4],
  ])('the stock lasts the longest game of %i players to %i', (players, tricksToWin) => {
    // With the cards in falling order, each leader wins their own trick.
    const start = setup(players, range(52, 1).reverse(), { tricksToWin });
    const view = table(tricks(start, players * (tricksToWin - 1) + 1));
    expect(view.round).toBe(1);
    expect(view.result.scores).toEqual([tricksToWin, ...Array(players - 1).fill(tricksToWin - 1)]);
  });
});

describe("rule 7: variant 2's reshuffle", () => {
  test.each([
    [2, 26, 0],
    [3, 17, 1],
    [5, 10, 2],
    [9, 5, 7],
    [10, 5, 2],
  ])('ruling: %i players reshuffle after %i tricks, leaving %i', (players, count, left) => {
    const last = tricks(setup(players, [], { variant: 2, tricksToWin: 1000 }), count - 1);
    expect(table(last)).toMatchObject({ round: 1, stockCount: left });
    expect(table(tricks(last, 1))).toMatchObject({ round: 2, stockCount: 52 - players });
  });

  test('tricks won are kept, and so is the last trick', () => {
    const stack = [
      [8, 1, 2, 3, 4, 7],
      [1, 8, 2],
    ];
    const start = small.setup({ players: 3, variant: 2, stack, seed: 1 });
    expect(table(tricks(start, 2, small), small)).toMatchObject({
      tricksWon: [2, 0, 0],
      roundTricks: [0, 0, 0],
      scoreSheet: [[2, 0, 0]],
      lastTrick: { winner: 0 },
    });
    expect(table(tricks(start, 3, small), small)).toMatchObject({
      result: { winners: [0], scores: [3, 0, 0], reason: 'target' },
      scoreSheet: [
        [2, 0, 0],
        [1, 0, 0],
      ],
    });
  });
});

const HANDS = [
  [30, 10, 20],
  [11, 21, 31],
  [12, 22, 32],
];
const third = setup(3, [...dealing(HANDS), 15, 41, 42, 43], { variant: 3 });
const following = game.reduce(third, lead(0, 20, 'age', 'less'));

describe("rule 8: variant 3's deal", () => {
  test('each player is dealt three cards, and sees only those', () => {
    const hidden = (count) => Array(count).fill(null);
    expect(game.view(third, 1).hands).toEqual([hidden(4), [11, 21, 31], hidden(3)]);
    expect(table(third).hands).toEqual([hidden(4), hidden(3), hidden(3)]);
  });
});

describe("rule 9: variant 3's turns", () => {
  test('ruling: a player draws as their turn begins, with no action', () => {
    expect(game.view(third, 0)).toMatchObject({ moves: 0, stockCount: 42 });
    expect(game.view(third, 0).hands[0]).toEqual([10, 15, 20, 30]);
    expect(table(following).hands.map(({ length }) => length)).toEqual([3, 4, 3]);
  });

  test('ruling: they play any of their four cards, face up', () => {
    expect(legalNow(game, third)).toHaveLength(4 * 3 * 2);
    expect(legalNow(game, following)).toEqual([11, 21, 31, 41].map((card) => play(1, card)));
    expect(table(game.reduce(following, play(1, 41)))).toMatchObject({
      phase: 'following',
      call: { category: 'age', direction: 'less' },
      trick: [
        { player: 0, card: 20 },
        { player: 1, card: 41 },
      ],
      shown: [20, 41],
    });
  });

  test('the last card settles the trick, and the next leader draws', () => {
    const view = game.view(run(game, following, [play(1, 11), play(2, 32)]), 1);
    expect(view).toMatchObject({ phase: 'leading', leader: 1, tricksWon: [0, 0, 1] });
    expect(view.hands[1]).toEqual([21, 31, 41, 43]);
  });
});

describe("rule 10: the end of variant 3's round", () => {
  test.each([
    [2, 23, 0],
    [3, 14, 1],
    [4, 10, 0],
    [5, 7, 2],
    [6, 5, 4],
  ])('ruling: %i players play %i tricks, leaving %i undrawn', (players, count, left) => {
    const start = setup(players, [], { variant: 3 });
    const last = playUntil(game, start, ({ moves }) => moves === players * count - 1);
    expect(table(last)).toMatchObject({ round: 1, stockCount: left });
    const view = table(game.reduce(last, legalNow(game, last)[0]));
    expect(view).toMatchObject({ round: 2, leader: count % players, stockCount: 51 - 3 * players });
    expect(view.scoreSheet[0].reduce((sum, won) => sum + won)).toBe(count);
  });
});

// With eight cards, a round of two players is a single trick, and seat 0 is dealt the 8.
const ROUND = [8, 1, 2, 3, 4, 5, 6, 7];

describe('rule 11: most tricks', () => {
  test('wins after the last round, and the hands stay unseen', () => {
    const start = small.setup({ players: 2, variant: 3, rounds: 1, stack: [ROUND], seed: 1 });
    expect(table(run(small, start, [lead(0, 8), play(1, 7)]), small)).toMatchObject({
      result: { winners: [0], scores: [1, 0], reason: 'most-tricks' },
      hands: [Array(3).fill(null), Array(3).fill(null)],
      tieBreakCards: [],
    });
  });

  test.each([
    [undefined, 5],
    [3, 3],
    [100, 100],
  ])('option rounds: %s plays %i', (rounds, played) => {
    const start = small.setup({ players: 2, variant: 3, rounds, seed: 1 });
    expect(table(playUntil(small, start), small).scoreSheet).toHaveLength(played);
  });
});

describe('rule 12: the tie-break', () => {
  const twelve = createTrumps(deckOf(12));

  /** Seats 2 and 0 each lead and win a round of one trick. */
  function tied(top) {
    const stack = [range(12, 1).reverse(), range(12, 1).reverse(), top];
    const start = twelve.setup({
      players: 3,
      variant: 3,
      rounds: 2,
      firstPlayer: 2,
      stack,
      seed: 1,
    });
    const actions = [lead(2, 12), play(0, 2), play(1, 1), lead(0, 12), play(1, 2), play(2, 1)];
    return table(run(twelve, start, actions), twelve);
  }

  test('ruling: only the tied players take a card of the next shuffle, lowest seat first', () => {
    expect(tied([3, 9, 12])).toMatchObject({
      tieBreakCards: [
        { player: 0, card: 3 },
        { player: 2, card: 9 },
      ],
      shown: [3, 9],
      stockCount: 10,
    });
  });

  test.each([
    [[3, 9], 2],
    [[10, 9], 0],
  ])('the highest number wins: %j', (top, winner) => {
    expect(tied(top).result).toEqual({ winners: [winner], scores: [1, 0, 1], reason: 'tie-break' });
  });

  test('its shuffle is not a round, and the last trick is kept', () => {
    expect(tied([3, 9])).toMatchObject({ round: 2, lastTrick: { winner: 0 } });
  });
});

describe('a deck whose cards are listed out of order', () => {
  const deck = deckOf(12);
  const listed = [7, 12, 1, 4, 9, 2, 11, 6, 3, 10, 5, 8];
  const jumbled = createTrumps({ ...deck, cards: listed.map((number) => deck.cards[number - 1]) });

  // The odd cards all have two legs. 9 is listed first of these, and 5 last.
  test.each([
    ['more', 1],
    ['less', 2],
  ])("rule 2: a tie on '%s' goes by the numbers, and not by the listing", (direction, winner) => {
    const start = jumbled.setup({ players: 3, stack: [[5, 9, 3]], seed: 1 });
    const state = jumbled.reduce(start, lead(0, 5, 'legs', direction));
    expect(table(state, jumbled).lastTrick.winner).toBe(winner);
  });

  test.each([
    [[12, 8], 0],
    [[5, 7], 2],
  ])('rule 12: so does the tie-break, with %j drawn', (drawn, winner) => {
    const round = range(12, 1).reverse();
    const options = { players: 3, variant: 3, rounds: 2, firstPlayer: 2, seed: 1 };
    const start = jumbled.setup({ ...options, stack: [round, round, drawn] });
    const actions = [lead(2, 12), play(0, 2), play(1, 1), lead(0, 12), play(1, 2), play(2, 1)];
    expect(jumbled.result(run(jumbled, start, actions))).toMatchObject({
      winners: [winner],
      reason: 'tie-break',
    });
  });
});

describe('the order of codes', () => {
  const over = playUntil(game, setup(2, []));

  test.each([
    ['invalid-action', 'game-over', over, lead(0, 53)],
    ['invalid-action', 'not-your-turn', third, lead(1, 11, 'wings')],
    ['invalid-action', 'wrong-phase', following, lead(1, 11, 'size', 'most')],
    ['game-over', 'not-your-turn', over, play(1, 1)],
    ['not-your-turn', 'wrong-phase', third, play(1, 11)],
    ['wrong-phase', 'card-not-in-hand', third, play(0, 11)],
    ['wrong-phase', 'card-not-in-hand', following, lead(1, 10)],
    ['wrong-phase', 'card-not-in-hand', setup(2, [1, 2]), play(0, 2)],
  ])('%s comes before %s', (code, _, state, action) => {
    expect(refusal(game, state, action).code).toBe(code);
  });
});
