import { knock } from 'tapete/knock';
import { describe, expect, test } from 'vitest';
import { refusal, thrown } from '../../support/errors';
import {
  cards,
  deadEnd,
  dealt,
  draw,
  knocks,
  longGame,
  pass,
  play,
  table,
  turns,
} from '../../support/knock';
import { legalNow, run, typesOf, viewersOf } from '../../support/play';

const LOW = '3C 4C 5C 6C 8C';
const HEARTS = '3H 4H 5H 6H 8H';
const TWOS = '2C 2D 2H 2S 9S';
const ALL_PASS = [2, 3, 4, 5, 6, 7, 0, 1].map(pass);

const resultOf = (state, ...actions) => knock.result(run(knock, state, actions));

describe('rule 6: going out', () => {
  test('the last card wins at once', () => {
    const state = turns(dealt([TWOS, HEARTS], '7H KD'), '2C 2D 2H 2S, draw, 9S');
    expect(knock.result(state)).toEqual({ winners: [0], scores: [0, 6], reason: 'went-out' });
  });

  test('so does a last set', () => {
    const state = turns(dealt([TWOS, HEARTS], '7S KD'), '9S, draw, 2S 2H 2D 2C');
    expect(knock.result(state)).toMatchObject({ winners: [0], reason: 'went-out' });
  });
});

describe('rule 7: knocking, and a blocked game', () => {
  const ahead = turns(dealt([HEARTS, LOW], '7H KD'), '3H, 3C');

  test('a knock ends the game, and the fewest cards wins', () => {
    const state = turns(dealt([HEARTS, '3C 4C 5C 6C 9C'], '7H KD'), '8H, draw');
    expect(resultOf(state, knocks(0))).toEqual({ winners: [0], scores: [4, 6], reason: 'knock' });
  });

  test('a knocker who has more cards loses', () => {
    const state = turns(dealt([HEARTS, LOW], '7H'), '8H');
    expect(resultOf(state, knocks(1))).toEqual({ winners: [0], scores: [4, 5], reason: 'knock' });
  });

  test('a player may knock although they could play', () => {
    const state = turns(ahead, 'draw');
    expect(typesOf(legalNow(knock, state))).toEqual(['play', 'play', 'play', 'play', 'knock']);
  });

  test('ruling: when all pass in a row, the fewest cards wins', () => {
    const state = deadEnd({ tieBreak: 'shared' });
    expect(resultOf(state, ...ALL_PASS.slice(0, 7))).toBeNull();
    expect(resultOf(state, ...ALL_PASS)).toEqual({
      winners: [2, 3, 4, 5, 6],
      scores: [5, 5, 4, 4, 4, 4, 4, 6],
      reason: 'blocked',
    });
  });

  test('passes with plays between them do not block the game', () => {
    const steps = longGame();
    const { log, result } = table(steps.at(-1).next);
    expect(log.filter(({ type }) => type === 'pass').length).toBeGreaterThanOrEqual(8);
    expect(result.reason).toBe('went-out');
  });
});

describe('rule 8: ties', () => {
  const winners = (hands, options) => resultOf(dealt(hands, '7H', options), knocks(0)).winners;
  const BEST = 'AC AD AH KC KD';

  test('ruling: the knocker loses a tie, whatever their cards', () => {
    expect(winners([BEST, LOW])).toEqual([1]);
  });

  test('ruling: among the rest the highest card wins, and aces are high', () => {
    expect(winners([BEST, '9S TS JS QS KS', '3D 3H 4D 4H AS'])).toEqual([2]);
  });

  test('ruling: equal highest cards pass the matter down, to the last card', () => {
    expect(winners([BEST, '3C 4C 5C JC QC', '8D 9D TD TH QD'])).toEqual([1]);
    expect(winners([BEST, '2S 5C 6C 8C 9C', '3D 5D 6D 8D 9D'])).toEqual([2]);
  });

  test('ruling: hands of equal ranks share, whatever their suits', () => {
    expect(winners([BEST, LOW, '2S 4S 5S 6S 8S', HEARTS])).toEqual([1, 3]);
  });

  test('high cards do not help a player who has more cards', () => {
    const state = turns(dealt([HEARTS, '3S 4S 5S 6S 8S', BEST], '7H'), '3H, 3S');
    expect(resultOf(state, knocks(2)).winners).toEqual([0, 1]);
  });

  test('ruling: a blocked game is settled by high cards too', () => {
    const over = run(knock, deadEnd(), ALL_PASS);
    expect(table(over).hands.slice(2, 7)).toEqual(
      ['4D 6S 9H QH', '4H 7D 9S QS', '4S 7H TD KD', '5D 7S TH KH', '5H 8D TS KS'].map(cards),
    );
    expect(knock.result(over).winners).toEqual([6]);
  });

  test("option tieBreak: 'shared' lets all with the fewest win, the knocker too", () => {
    expect(winners([LOW, BEST, HEARTS], { tieBreak: 'shared' })).toEqual([0, 1, 2]);
  });
});

describe('rule 9: what is shown', () => {
  const state = turns(dealt([HEARTS, '3C 4C 5C 6C 9C'], '7H KD'), '8H, draw');

  test('ruling: the number of cards in each hand is always public', () => {
    expect(table(state).hands).toEqual([Array(4).fill(null), Array(6).fill(null)]);
  });

  test.each(viewersOf(2))('viewer %s sees every hand once the game is over', (viewer) => {
    const { hands } = knock.view(knock.reduce(state, knocks(0)), viewer);
    expect(hands).toEqual([cards('3H 4H 5H 6H'), cards('3C 4C 5C 6C 9C KD')]);
  });
});

describe('option knockLimit', () => {
  test('a player may knock only with at most that many cards', () => {
    const start = dealt([HEARTS, LOW], '7H', { knockLimit: 4 });
    expect(refusal(knock, start, knocks(0))).toMatchObject({
      code: 'knock-not-allowed',
      details: { reason: 'too-many-cards', limit: 4 },
    });
    expect(resultOf(turns(start, '3H, 3C'), knocks(0)).reason).toBe('knock');
  });

  test('0 forbids knocking', () => {
    const state = turns(dealt([TWOS, HEARTS], '7H KD', { knockLimit: 0 }), '2C 2D 2H 2S, draw');
    expect(legalNow(knock, state)).toEqual([play(0, '9S')]);
    expect(refusal(knock, state, knocks(0)).details).toEqual({ reason: 'forbidden', limit: 0 });
  });
});

describe('option lastTurns', () => {
  const start = dealt([HEARTS, '3S 4S 5S 6S 9C', LOW], '7H KD QD JD', { lastTurns: true });
  const knocked = knock.reduce(turns(start, '8H, draw, 8C'), knocks(0));

  test('after a knock each other player has one more turn, with hands still hidden', () => {
    expect(table(knocked)).toMatchObject({ knocker: 0, result: null, activePlayers: [1] });
    expect(new Set(table(knocked).hands.flat())).toEqual(new Set([null]));
    expect(knock.result(turns(knocked, '9C'))).toBeNull();
    const result = { winners: [2], scores: [4, 5, 3], reason: 'knock' };
    expect(knock.result(turns(knocked, '9C, 3C'))).toEqual(result);
  });

  test('nobody may knock in those turns', () => {
    expect(refusal(knock, knocked, knocks(1))).toMatchObject({
      code: 'knock-not-allowed',
      details: { reason: 'already-knocked' },
    });
  });

  test('ruling: the knocker loses a tie that the last turns bring about', () => {
    // Seat 1 knocks with four cards against five, and holds the higher ones.
    const hands = ['3C 4C 5C 8C 9D', '9C TH QH KH AH'];
    const state = turns(dealt(hands, '7H 8H', { lastTurns: true }), 'draw, TH, 8H');
    expect(table(state).hands.map(({ length }) => length)).toEqual([5, 4]);
    const result = { winners: [0], scores: [4, 4], reason: 'knock' };
    expect(resultOf(state, knocks(1), play(0, '8C'))).toEqual(result);
  });

  test('going out in the last turn wins', () => {
    const state = turns(dealt([TWOS, HEARTS], '7H', { lastTurns: true }), '2C 2D 2H 2S');
    const result = { winners: [0], scores: [0, 5], reason: 'went-out' };
    expect(resultOf(state, knocks(1), play(0, '9S'))).toEqual(result);
  });

  test('passes in those turns never block the game', () => {
    const state = run(knock, deadEnd({ lastTurns: true }), [...ALL_PASS.slice(0, 7), knocks(1)]);
    expect(resultOf(state, ...ALL_PASS.slice(0, 6))).toBeNull();
    expect(resultOf(state, ...ALL_PASS.slice(0, 7)).reason).toBe('knock');
  });
});

test('defaultAction plays, draws or passes, and never knocks', () => {
  const states = [dealt([HEARTS, LOW], '7H'), dealt([LOW, HEARTS], '7H'), deadEnd()];
  const chosen = states.map((state) =>
    knock.defaultAction(knock.view(state, knock.activePlayers(state)[0])),
  );
  expect(chosen).toEqual([expect.objectContaining({ type: 'play' }), draw(0), pass(2)]);
});

test('option firstPlayer: that seat gets the first card and the first turn', () => {
  const view = knock.view(dealt([HEARTS, LOW, TWOS], '7H', { firstPlayer: 2 }), 2);
  expect([view.activePlayers, view.hands[2]]).toEqual([[2], cards(TWOS)]);
});

test('the default options', () => {
  expect(table(dealt([HEARTS, LOW], '7H')).options).toStrictEqual({
    players: 2,
    firstPlayer: 0,
    knockLimit: null,
    lastTurns: false,
    sets: 'strict',
    tieBreak: 'high-card',
  });
});

test.each([
  ['players', 1, { min: 2, max: 8 }],
  ['players', 9, { min: 2, max: 8 }],
  ['knockLimit', -1, { min: 0, max: 52 }],
  ['knockLimit', 53, { min: 0, max: 52 }],
  ['lastTurns', null, { values: [true, false] }],
  ['sets', 'loose', { values: ['strict', 'open'] }],
  ['tieBreak', 'low', { values: ['high-card', 'shared'] }],
])('option %s refuses %j, and says what it allows', (field, value, allowed) => {
  expect(thrown(() => knock.setup({ players: 3, [field]: value }))).toMatchObject({
    code: 'invalid-options',
    details: { field, ...allowed },
  });
});
