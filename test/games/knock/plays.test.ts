import { knock } from 'tapete/knock';
import { describe, expect, test } from 'vitest';
import { refusal } from '../../support/errors';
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
import { legalNow, range } from '../../support/play';

const OTHER = '3D 4D 8D 9D TD';

const plays = (state) =>
  legalNow(knock, state).flatMap((action) => (action.cards ? [action.cards.join(' ')] : []));
const codeOf = (state, action) => refusal(knock, state, action).code;
const onTop = (state, count) => table(state).discards.slice(-count).join(' ');

describe('rule 1: the deal', () => {
  const state = dealt(['AS 2C TH TC 5D', OTHER], '7H');

  test('each player has five cards that only they see, sorted by rank, then suit', () => {
    const hidden = Array(5).fill(null);
    expect(knock.view(state, 0).hands).toEqual([cards('2C 5D TC TH AS'), hidden]);
    expect(knock.view(state, 1).hands).toEqual([hidden, cards(OTHER)]);
    expect(table(state).hands).toEqual([hidden, hidden]);
  });

  test('ruling: the next card starts the discards, and the rest is the stock', () => {
    expect(table(state)).toMatchObject({
      discards: ['7H'],
      stockCount: 41,
      knocker: null,
      log: [],
    });
  });
});

describe('rule 2: a turn', () => {
  test('is one action, and then the next player is up', () => {
    const state = turns(dealt(['3H 4H 5H 6H 8H', OTHER, '3S 4S 5S 6S 8S'], '7H'), '5H');
    expect(codeOf(state, play(0, '6H'))).toBe('not-your-turn');
    expect(codeOf(state, knocks(0))).toBe('not-your-turn');
    const later = turns(state, 'draw, 5S');
    expect(table(later)).toMatchObject({
      activePlayers: [0],
      log: [play(0, '5H'), draw(1), play(2, '5S')],
    });
  });
});

describe('rule 3: single cards', () => {
  const state = dealt(['2C 7S 9H KC AS', '3C 4H 7D 9S 2D'], '7H');

  test('a card needs the rank or the suit of the top discard, or is a 2', () => {
    expect(plays(state)).toEqual(['2C', '7S', '9H']);
    expect(refusal(knock, state, play(0, 'KC'))).toMatchObject({
      code: 'no-match',
      details: { cards: ['KC'], top: '7H' },
    });
  });

  test.each(['3H', 'KS'])("the text's example: a 2 matches %s", (top) => {
    expect(plays(dealt(['2C 5C 6C 7C 8C', OTHER], top))).toEqual(['2C']);
  });

  test('ruling: the card after a 2 follows what is printed on the 2', () => {
    expect(plays(turns(state, '2C'))).toEqual(['2D', '3C']);
  });
});

describe('rule 4: sets', () => {
  test('a set is laid in the order given, so its last card is on top', () => {
    const state = dealt(['7C 7S 9H KC AS', OTHER], '7H');
    expect(table(turns(state, '7S 7C')).discards).toEqual(cards('7H 7S 7C'));
    expect(table(turns(state, '7C 7S')).discards).toEqual(cards('7H 7C 7S'));
  });

  test.each([
    ['a queen and a jack', 'QH', 'JH'],
    ['a jack and a queen', 'JH', 'QH'],
  ])("the text's example: two queens go on %s", (_, under, top) => {
    const state = turns(dealt([`${top} 3C 4C 5C 6C`, 'QC QS 8D 8S 9S'], under), top);
    expect(onTop(turns(state, 'QC QS'), 4)).toBe(`${under} ${top} QC QS`);
    expect(codeOf(state, play(1, '8D 8S'))).toBe('no-match');
  });

  test("the text's example: two queens go on the other two queens", () => {
    const start = dealt(['QD 3C 4C 5C 6C', 'QC QS 8D 8S 9S'], 'QH');
    expect(onTop(turns(start, 'QD, QC QS'), 4)).toBe('QH QD QC QS');
  });

  test.each(['6', 'J'])("the text's example: three 5s go on three of rank %s", (rank) => {
    const start = dealt([`${rank}C ${rank}D 3C 4C 8C`, '5C 5D 5S 9S TS'], `${rank}H`);
    const state = turns(start, `${rank}C ${rank}D, 5S 5C 5D`);
    expect(onTop(state, 4)).toBe(`${rank}D 5S 5C 5D`);
  });

  test("the text's example: four queens go on four 2s", () => {
    const state = turns(dealt(['2C 2D 2H 2S 8C', 'QC QD QH QS 9S'], '7H'), '2C 2D 2H 2S');
    expect(onTop(turns(state, 'QS QH QD QC'), 5)).toBe('2S QS QH QD QC');
  });

  test("the text's example: four queens go on four kings", () => {
    const start = dealt(['KC KD 3C 4C 8C', 'KS 3D 4D 8D 9D', 'QC QD QH QS 9S'], 'KH');
    expect(onTop(turns(start, 'KC KD, KS, QC QD QH QS'), 5)).toBe('KS QC QD QH QS');
  });

  test('ruling: the discards of one rank may come from anyone, and may outnumber the set', () => {
    const start = dealt(['6C 3C 4C 8C 9C', '6D 3D 4D 8D 9D', '5H 5S 5C 9S TS'], '6H');
    const state = turns(start, '6C, 6D');
    expect(plays(state)).toEqual(expect.arrayContaining(['5H 5S', '5H 5S 5C']));
  });

  test('a set needs as many discards of one rank as it has cards', () => {
    const state = turns(dealt(['6C 3C 4C 8C 9C', '5H 5S 5C 9S TS'], '6H'), '6C');
    expect(plays(state)).toContain('5H 5S');
    expect(codeOf(state, play(1, '5C 5H 5S'))).toBe('no-match');
  });

  test('ruling: a pair goes on the only discard if that has its rank, and three do not', () => {
    const state = dealt(['7C 7D 7S 9H 9S', OTHER], '7H');
    expect(plays(state)).toContain('7C 7D');
    expect(codeOf(state, play(0, '7C 7D 7S'))).toBe('no-match');
    expect(codeOf(state, play(0, '9H 9S'))).toBe('no-match');
  });

  test("a pair's rank does not count from the third discard down", () => {
    const start = dealt(['JH QC QS 5C 6C', '9H 3D 4D 8D TD'], 'QH');
    expect(codeOf(turns(start, 'JH, 9H'), play(0, 'QC QS'))).toBe('no-match');
  });

  test.each(['2C 2D', '2C 2D 2H', '2C 2D 2H 2S'])('ruling: %s go on anything', (set) => {
    expect(table(turns(dealt(['2C 2D 2H 2S 8C', OTHER], 'KH'), set)).discards).toEqual(
      cards(`KH ${set}`),
    );
  });

  test('legalActions lists every order of every set, once', () => {
    const listed = plays(dealt(['2C 2D 2H 2S 8C', OTHER], 'KH'));
    const ofSize = (size) => new Set(listed.filter((text) => cards(text).length === size)).size;
    expect(range(4, 1).map(ofSize)).toEqual([4, 12, 24, 24]);
    expect(listed).toHaveLength(64);
  });

  test("option sets: 'open' also allows a set whose first card could go alone", () => {
    const hands = ['9C 9H 9S KC KS', OTHER];
    expect(plays(dealt(hands, '7H'))).toEqual(['9H']);
    expect(plays(dealt(hands, '7H', { sets: 'open' })).sort()).toEqual([
      '9H',
      '9H 9C',
      '9H 9C 9S',
      '9H 9S',
      '9H 9S 9C',
    ]);
  });

  test("option sets: 'open' keeps every strict set", () => {
    const start = dealt(['6C 3C 4C 8C 9C', '5H 5S 7D 9S TS'], '6H', { sets: 'open' });
    expect(plays(turns(start, '6C'))).toEqual(['5H 5S', '5S 5H']);
  });
});

describe('rule 5: drawing and passing', () => {
  const stuck = dealt(['3C 4C 5C 6C 8C', OTHER], '7H 9H');

  test('a player with no playable card draws one, and the turn ends even if it matches', () => {
    expect(legalNow(knock, stuck)).toEqual([draw(0), knocks(0)]);
    const view = knock.view(knock.reduce(stuck, draw(0)), 0);
    expect(view.hands[0]).toEqual(cards('3C 4C 5C 6C 8C 9H'));
    expect(view).toMatchObject({ activePlayers: [1], stockCount: 40 });
  });

  test.each(['7C', '9H', '2S'])('a player who could play %s may not draw or pass', (card) => {
    const state = dealt([`3C 4C 5C 6C ${card}`, OTHER], '7H');
    const error = { code: 'must-play', details: { card } };
    expect(refusal(knock, state, draw(0))).toMatchObject(error);
    expect(refusal(knock, state, pass(0))).toMatchObject(error);
  });

  test('ruling: a player passes only when the stock is empty', () => {
    expect(codeOf(stuck, pass(0))).toBe('must-draw');
    expect(codeOf(deadEnd(), draw(2))).toBe('stock-empty');
    expect(knock.activePlayers(knock.reduce(deadEnd(), pass(2)))).toEqual([3]);
  });

  test('ruling: a playable set alone forces nothing', () => {
    const state = turns(dealt(['6C 3C 4C 8C 9C', '5H 5S 7D 9S TS'], '6H'), '6C');
    expect(legalNow(knock, state)).toEqual([
      play(1, '5H 5S'),
      play(1, '5S 5H'),
      draw(1),
      knocks(1),
    ]);
  });
});

describe('the order of codes', () => {
  const state = dealt(['3C 3S 5C 6C 8H', OTHER], '7H');
  const over = knock.reduce(state, knocks(0));

  test.each([
    ['invalid-action', 'game-over', over, play(0, '1C')],
    ['game-over', 'not-your-turn', over, draw(1)],
    ['not-your-turn', 'card-not-in-hand', state, play(1, 'AS')],
    ['card-not-in-hand', 'not-a-set', state, play(0, '3C 5C AS')],
    ['not-a-set', 'no-match', state, play(0, '3C 5C')],
    ['must-play', 'must-draw', state, pass(0)],
  ])('%s comes before %s', (code, _, at, action) => {
    expect(codeOf(at, action)).toBe(code);
  });

  test('must-play comes before stock-empty', () => {
    const steps = longGame();
    const { state: dry, action } = steps.find(
      (step) => table(step.state).stockCount === 0 && step.action.cards?.length === 1,
    );
    expect(codeOf(dry, draw(action.player))).toBe('must-play');
  });

  test.each(['', '3C 3C', '2C 2D 2H 2S 3C', '10H', '8h'])('playing "%s" is invalid', (text) => {
    expect(codeOf(state, play(0, text))).toBe('invalid-action');
  });
});
