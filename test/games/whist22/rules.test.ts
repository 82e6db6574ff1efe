import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { refusal } from '../../support/errors';
import { dealing, legalNow, playUntil, range, run, viewersOf } from '../../support/play';
import {
  bid,
  bidAll,
  declare,
  play,
  playBlind,
  playRound,
  roundWith,
  sweep,
  table,
} from '../../support/whist22';

const PAIRS = [
  [5, 'joker'],
  [1, 21],
  [9, 12],
];
const bidding = roundWith(PAIRS);
const playing = bidAll(bidding, [1, 1, 0]);

describe('rule 1: the deal', () => {
  test.each([
    [3, 7],
    [4, 5],
    [5, 4],
  ])('%i players start with %i cards each', (players, size) => {
    const view = table(whist22.setup({ players, seed: 1 }));
    expect(view).toMatchObject({ round: 1, handSize: size, stockCount: 22 - players * size });
    expect(view.hands).toEqual(Array(players).fill(Array(size).fill(null)));
  });

  test.each([
    [2, 9],
    [6, 3],
    [7, 3],
  ])('ruling: %i players start with %i cards each', (players, size) => {
    const { hands } = table(whist22.setup({ players, seed: 1 }));
    expect(hands).toEqual(Array(players).fill(Array(size).fill(null)));
  });

  test('cards go one at a time, clockwise from the first to bid, and the joker sorts last', () => {
    const stack = [['joker', 2, 3, 4, 5, 6, 10, 8, 9, 7, 11, 12, 1, 14, 15, 16, 17, 18]];
    const state = whist22.setup({ players: 6, firstPlayer: 4, stack, seed: 1 });
    expect(whist22.view(state, 4).hands[4]).toEqual([1, 10, 'joker']);
    expect(whist22.view(state, 5).hands[5]).toEqual([2, 8, 14]);
    expect(whist22.view(state, 0).hands[0]).toEqual([3, 9, 15]);
  });

  test('each round shuffles all 22, so played and undealt cards come back', () => {
    const stack = [sweep(6, 3), [1, 2, 3, 4, 5, 6, 'joker']];
    const state = playRound(whist22.setup({ players: 6, stack, seed: 1 }), [0, 0, 0, 0, 0, 3]);
    expect(whist22.view(state, 1).hands[1]).toEqual([1, 'joker']);
    expect(table(state).stockCount).toBe(10);
  });

  test('other hands and the undealt cards stay hidden', () => {
    const views = ['a', 'b'].map((seed) => {
      const mine = [[1, 2, 3], ...range(5).map((seat) => range(3, 4 + seat * 3))];
      if (seed === 'b') mine[3] = [20, 21, 'joker'];
      return whist22.view(whist22.setup({ players: 6, stack: [dealing(mine)], seed }), 0);
    });
    expect(JSON.stringify(views[0])).toBe(JSON.stringify(views[1]));
  });
});

describe('rule 2: the dealer', () => {
  test('ruling: sits before firstPlayer and moves one place clockwise each round', () => {
    let state = whist22.setup({ players: 4, firstPlayer: 2, startingPoints: 100, seed: 1 });
    const dealers = range(5, 1).map((number) => {
      state = playUntil(whist22, state, ({ round }) => round === number);
      return table(state).dealer;
    });
    expect(dealers).toEqual([1, 2, 3, 0, 1]);
  });
});

describe('rule 3: bids', () => {
  test("ruling: bidding starts on the dealer's left and ends with the dealer", () => {
    const start = roundWith(PAIRS, { first: 2 });
    const states = [[], [0], [0, 0]].map((bids) => bidAll(start, bids));
    expect(table(start).dealer).toBe(1);
    expect(states.map(whist22.activePlayers)).toEqual([[2], [0], [1]]);
  });

  test('a bid is from 0 to the hand size', () => {
    expect(legalNow(whist22, bidding)).toEqual([bid(0, 0), bid(0, 1), bid(0, 2)]);
    for (const tricks of [-1, 3, 1e9]) {
      expect(refusal(whist22, bidding, bid(0, tricks))).toMatchObject({
        code: 'bid-out-of-range',
        details: { min: 0, max: 2 },
      });
    }
  });

  test('bids are public, and null until made', () => {
    const state = bidAll(bidding, [2]);
    for (const viewer of viewersOf(3)) {
      expect(whist22.view(state, viewer).bids).toEqual([2, null, null]);
    }
  });

  test('nobody may pass', () => {
    expect(refusal(whist22, bidding, { type: 'pass', player: 0 }).code).toBe('invalid-action');
    expect(refusal(whist22, bidding, bid(0, null)).code).toBe('invalid-action');
  });
});

describe('rule 4: tricks', () => {
  test("the player on the dealer's left leads, whoever bid most", () => {
    const state = bidAll(roundWith(PAIRS, { first: 1 }), [0, 2, 0]);
    expect(table(state)).toMatchObject({ phase: 'playing', activePlayers: [1] });
  });

  test('any card in hand may be played, and no other', () => {
    const state = whist22.reduce(playing, play(0, 5));
    expect(legalNow(whist22, state)).toEqual([play(1, 1), play(1, 21)]);
    for (const card of [5, 9, 2]) {
      const error = refusal(whist22, state, play(1, card));
      expect([error.code, error.details]).toEqual(['card-not-in-hand', { card }]);
    }
  });

  test('the highest card wins the trick and leads the next', () => {
    const state = run(whist22, playing, [play(0, 5), play(1, 1), play(2, 12)]);
    const plays = [5, 1, 12].map((card, player) => ({ player, card, value: card }));
    expect(table(state)).toMatchObject({
      trick: [],
      completedTricks: [{ plays, winner: 2 }],
      tricksWon: [0, 0, 1],
      activePlayers: [2],
    });
  });
});

describe('rule 5: the joker', () => {
  const laid = whist22.reduce(playing, play(0, 'joker'));

  test('ruling: it is declared in a separate action, before anyone else acts', () => {
    expect(table(laid)).toMatchObject({
      phase: 'joker',
      activePlayers: [0],
      trick: [{ player: 0, card: 'joker', value: null }],
    });
    expect(legalNow(whist22, laid)).toEqual([declare(0, 0), declare(0, 22)]);
    expect(refusal(whist22, laid, play(1, 1)).code).toBe('not-your-turn');
    expect(refusal(whist22, laid, play(0, 5)).code).toBe('wrong-phase');
  });

  test('as 22 it beats the 21', () => {
    const state = run(whist22, laid, [declare(0, 22), play(1, 21), play(2, 9)]);
    expect(table(state).tricksWon).toEqual([1, 0, 0]);
  });

  test('as 0 it loses to the 1', () => {
    const hands = [
      [3, 'joker'],
      [1, 2],
    ];
    const actions = [play(0, 'joker'), declare(0, 0), play(1, 1)];
    const view = table(run(whist22, bidAll(roundWith(hands), [0, 0]), actions));
    expect(view.tricksWon).toEqual([0, 1]);
    expect(view.completedTricks[0].plays[0]).toEqual({ player: 0, card: 'joker', value: 0 });
  });

  test('played last, it holds the trick on the table until it is declared', () => {
    const start = bidAll(roundWith(PAIRS, { first: 1 }), [0, 0, 0]);
    const state = run(whist22, start, [play(1, 21), play(2, 9), play(0, 'joker')]);
    expect(table(state).trick).toHaveLength(3);
    expect(table(state).tricksWon).toEqual([0, 0, 0]);
    expect(table(whist22.reduce(state, declare(0, 22))).tricksWon).toEqual([1, 0, 0]);
  });
});

describe('rule 6: scoring', () => {
  test('each player loses the difference between bid and tricks, over or under', () => {
    const start = whist22.setup({ players: 3, stack: [sweep(3, 7)], seed: 1 });
    const view = table(playRound(start, [0, 2, 4]));
    const line = { bids: [0, 2, 4], tricksWon: [0, 0, 7], lost: [0, 2, 3], points: [14, 12, 11] };
    expect(view.points).toEqual([14, 12, 11]);
    expect(view.scoreSheet).toEqual([{ round: 1, handSize: 7, ...line }]);
    expect(view).toMatchObject({
      round: 2,
      bids: [null, null, null],
      tricksWon: [0, 0, 0],
      completedTricks: [],
    });
  });
});

function handSizes(rounds, options) {
  const start = whist22.setup({ startingPoints: 1000, seed: 1, ...options });
  const { scoreSheet } = table(playUntil(whist22, start, ({ round }) => round > rounds));
  return scoreSheet.map(({ handSize }) => handSize);
}

describe('rule 7: shorter rounds, and the blind round', () => {
  const blind = roundWith([[4], ['joker'], [21]]);
  const ready = bidAll(blind, [0, 1, 1]);

  test('each round has one card fewer', () => {
    expect(handSizes(5, { players: 4 })).toEqual([5, 4, 3, 2, 1]);
  });

  test('with one card, each player sees every card but their own', () => {
    expect(range(3).map((player) => whist22.view(blind, player).hands)).toEqual([
      [[null], ['joker'], [21]],
      [[4], [null], [21]],
      [[4], ['joker'], [null]],
    ]);
  });

  test('a spectator sees none', () => {
    expect(table(blind).hands).toEqual([[null], [null], [null]]);
  });

  test('the action names no card, and playing it shows the card to its owner', () => {
    expect(legalNow(whist22, ready)).toEqual([playBlind(0)]);
    const { trick } = whist22.view(whist22.reduce(ready, playBlind(0)), 0);
    expect(trick).toEqual([{ player: 0, card: 4, value: 4 }]);
  });

  test('guessing at the card gets one answer, right or wrong', () => {
    expect(refusal(whist22, ready, play(0, 4)).code).toBe('wrong-phase');
    expect(refusal(whist22, ready, play(0, 4))).toEqual(refusal(whist22, ready, play(0, 5)));
  });

  test.each([
    [22, [0, 1, 0]],
    [0, [0, 0, 1]],
  ])('the blind joker is declared once it is played, here as %i', (value, tricksWon) => {
    const before = whist22.reduce(ready, playBlind(0));
    expect(legalNow(whist22, before)).toEqual([playBlind(1)]);
    expect(refusal(whist22, before, declare(1, value)).code).toBe('wrong-phase');
    const laid = whist22.reduce(before, playBlind(1));
    expect(legalNow(whist22, laid)).toEqual([declare(1, 0), declare(1, 22)]);
    const state = run(whist22, laid, [declare(1, value), playBlind(2)]);
    expect(table(state).scoreSheet.at(-1).tricksWon).toEqual(tricksWon);
  });

  test('the last trick of a longer round is not blind', () => {
    const state = run(whist22, playing, [play(0, 5), play(1, 1), play(2, 12)]);
    expect(whist22.view(state, 2).hands).toEqual([[null], [null], [9]]);
    expect(legalNow(whist22, state)).toEqual([play(2, 9)]);
    expect(refusal(whist22, state, playBlind(2)).code).toBe('wrong-phase');
  });
});

describe('rule 8: after the blind round', () => {
  test('ruling: the sizes start again from the top', () => {
    expect(handSizes(7, { players: 6 })).toEqual([3, 2, 1, 3, 2, 1, 3]);
  });

  test("option cycle: 'bounce' climbs back up, and plays each end once", () => {
    expect(handSizes(8, { players: 6, cycle: 'bounce' })).toEqual([3, 2, 1, 2, 3, 2, 1, 2]);
    expect(handSizes(8, { players: 5, cycle: 'bounce' })).toEqual([4, 3, 2, 1, 2, 3, 4, 3]);
  });
});

describe('rule 9: the end', () => {
  const start = whist22.setup({ players: 3, startingPoints: 3, stack: [sweep(3, 7)], seed: 1 });

  test('play goes on while everyone has a point', () => {
    expect(whist22.result(playRound(start, [2, 2, 5]))).toBeNull();
  });

  test('it comes when anyone reaches 0, and the most points wins', () => {
    const result = { winners: [2], scores: [0, 2, 3], reason: 'out-of-points' };
    expect(whist22.result(playRound(start, [3, 1, 7]))).toEqual(result);
  });

  test('ruling: points may be negative, even the winning ones', () => {
    const state = playRound(start, [7, 4, 1]);
    expect(whist22.result(state)).toMatchObject({ winners: [1], scores: [-4, -1, -3] });
  });

  test('ruling: equal points share the win', () => {
    expect(whist22.result(playRound(start, [1, 5, 6])).winners).toEqual([0, 2]);
  });

  test('the final view shows the last round, with the trick empty', () => {
    const view = whist22.view(playRound(start, [3, 1, 7]), 0);
    expect(view).toMatchObject({
      phase: 'over',
      activePlayers: [],
      legalActions: [],
      round: 1,
      handSize: 7,
      dealer: 2,
      bids: [3, 1, 7],
      tricksWon: [0, 0, 7],
      trick: [],
    });
    expect([view.completedTricks.length, view.scoreSheet.length]).toEqual([7, 1]);
  });
});

describe('the order of codes', () => {
  const over = playUntil(whist22, whist22.setup({ players: 3, startingPoints: 1, seed: 1 }));

  test.each([
    ['invalid-action', 'game-over', over, play(0, 22)],
    ['game-over', 'not-your-turn', over, bid(1, 99)],
    ['not-your-turn', 'wrong-phase', bidding, play(1, 2)],
    ['wrong-phase', 'card-not-in-hand', bidding, play(0, 2)],
    ['wrong-phase', 'bid-out-of-range', playing, bid(0, 99)],
  ])('%s comes before %s', (code, _, state, action) => {
    expect(refusal(whist22, state, action).code).toBe(code);
  });

  test.each([bid(0, 0.5), bid(0, '1'), declare(0, 1), declare(0, '22'), play(0, 0), play(0, '5')])(
    '%j is invalid-action',
    (action) => {
      expect(refusal(whist22, bidding, action).code).toBe('invalid-action');
    },
  );
});
