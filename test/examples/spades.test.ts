import { concede, createMatch, defineGame, RANKS, SUITS, suitOf } from 'tapete';
import { describe, expect, test } from 'vitest';
import { spades } from '../../docs/examples/games/spades';
import { cards, sit } from './sitting';

// Seat 3 has all the spades, and so takes every trick.
const ONE_SUIT_EACH = SUITS.map((suit) => RANKS.map((rank) => rank + suit));
const MIXED = [
  '2C 3C 4C 5C 2D 3D 4D 2H 3H 4H 2S 3S 4S',
  '6C 7C 8C AC 5D 6D 7D 5H 6H 7H 5S 6S 7S',
  '9C TC JC QC KC 8D 9D 8H 9H TH 8S 9S TS',
  'TD JD QD KD AD JH QH KH AH JS QS KS AS',
].map(cards);

const dealt = (hands, options) =>
  sit(spades, { players: 4, stack: [{ hands }, { hands }], ...options });
function bid(table, bids) {
  const { dealer } = table.view();
  for (const step of [1, 2, 3, 4]) table.act('bid', { tricks: bids[(dealer + step) % 4] });
  return table;
}
/** Plays a round with these bids, by seat. */
function round(table, bids) {
  const { dealer } = bid(table, bids).view();
  table.playUntil((view) => view.dealer !== dealer);
  return table;
}
const scoreAfter = (bids) => round(dealt(ONE_SUIT_EACH, { floor: -1000 }), bids).view();

describe('the bidding', () => {
  test("goes once round from the dealer's left, who then leads", () => {
    const view = bid(dealt(MIXED), [1, 2, 3, 4]).view();
    expect(view).toMatchObject({ bids: [1, 2, 3, 4], phase: 'playing', turn: 0 });
    expect(scoreAfter([1, 2, 3, 4])).toMatchObject({ dealer: 0, phase: 'bidding', turn: 1 });
  });

  test('keeps a team to 13 tricks', () => {
    const table = dealt(MIXED);
    table.act('bid', { tricks: 9 });
    table.act('bid', { tricks: 13 });
    expect(table.legal().map(({ tricks }) => tricks)).toEqual([0, 1, 2, 3, 4]);
    expect(table.refusal('bid', { tricks: 5 })).toBe('bid-too-high');
  });

  test('is cautious, and not nil, for a player who runs out of time', () => {
    const table = dealt(MIXED);
    table.playUntil((view) => view.phase === 'playing');
    expect(table.view().bids).toEqual([1, 1, 1, 7]);
  });
});

describe('the play', () => {
  function afterPlays(text) {
    const table = bid(dealt(MIXED), [1, 1, 1, 1]);
    if (text) table.play(text);
    return table;
  }

  test('follows suit where it can, and need not trump where it cannot', () => {
    expect(afterPlays('2C').refusal('play', { card: '5S' })).toBe('must-follow');
    expect(afterPlays('2C AC 9C').legal()).toHaveLength(13);
  });

  test('gives the trick to the highest spade, or else to the suit led', () => {
    expect(afterPlays('2C AC 9C JS').view()).toMatchObject({ turn: 3, taken: [0, 0, 0, 1] });
    expect(afterPlays('2C AC 9C AD').view()).toMatchObject({ turn: 1, taken: [0, 1, 0, 0] });
  });

  test('leads no spade until one has been played', () => {
    expect(afterPlays().refusal('play', { card: '2S' })).toBe('spades-not-broken');
    expect(afterPlays('2C AC 9C JS').refusal('play', { card: 'AS' })).toBeUndefined();
  });

  test('shows a void, which every sample respects', () => {
    const held = afterPlays('2C AC 9C JS')
      .worlds(0)
      .flatMap(({ hands }) => hands[3].map(suitOf));
    expect(new Set(held)).toEqual(new Set(['D', 'H', 'S']));
  });
});

describe('the score', () => {
  test("is 10 a trick for the partners' bids together, won or lost, and 1 for a bag", () => {
    expect(scoreAfter([1, 4, 2, 6])).toMatchObject({ points: [-30, 103], bags: [0, 3] });
  });

  test("is 100 for nil, beside the partner's contract", () => {
    expect(scoreAfter([0, 0, 2, 13]).points).toEqual([80, 230]);
  });

  test('counts each of two nils', () => {
    expect(scoreAfter([0, 1, 0, 12]).points).toEqual([200, 130]);
  });

  test('loses 100 for a failed nil, whose tricks are bags and no help to the partner', () => {
    const points = [-20, -100 - 20 + 13 - 100];
    expect(scoreAfter([1, 2, 1, 0])).toMatchObject({ points, bags: [0, 3] });
  });

  test('carries bags over, and takes 100 for each ten', () => {
    const table = round(dealt(ONE_SUIT_EACH), [1, 1, 1, 6]);
    expect(table.view()).toMatchObject({ points: [-20, 76], bags: [0, 6] });
    expect(round(table, [1, 1, 1, 6]).view()).toMatchObject({ points: [-40, 52], bags: [0, 2] });
  });
});

describe('the end', () => {
  const resultAfter = (bids, options) => round(dealt(ONE_SUIT_EACH, options), bids).result();

  test('comes at the target, for both partners', () => {
    expect(resultAfter([1, 1, 1, 12], { target: 130 })).toEqual({
      winners: [1, 3],
      scores: [-20, 130, -20, 130],
      reason: 'target',
    });
    expect(resultAfter([1, 1, 1, 12], { target: 131 })).toBeNull();
  });

  test('goes to the higher total when both teams reach the target', () => {
    expect(resultAfter([0, 1, 0, 12], { target: 100 }).winners).toEqual([0, 2]);
  });

  test('comes when a team falls to the floor', () => {
    expect(resultAfter([1, 2, 1, 0])).toMatchObject({ winners: [0, 2], reason: 'floor' });
  });

  test('waits while the totals are tied', () => {
    const rules = spades.definition.rules;
    const level = defineGame({
      ...spades.definition,
      rules: { ...rules, initial: (options) => ({ ...rules.initial(options), points: [150, 0] }) },
    });
    const table = round(
      sit(level, { players: 4, target: 1, stack: [{ hands: ONE_SUIT_EACH }] }),
      [1, 1, 1, 12],
    );
    expect(table.view()).toMatchObject({ points: [130, 130], phase: 'bidding' });
  });

  test('gives the game to the other team when a player concedes', () => {
    const { state } = concede(spades, createMatch(spades, { players: 4 }), 3);
    expect(spades.result(state).winners).toEqual([0, 2]);
  });
});
