import { concede, createMatch } from 'tapete';
import { describe, expect, test } from 'vitest';
import { euchre } from '../../docs/examples/games/euchre';
import { cards, dealing, sit } from './sitting';

// Seat 3 deals, and turns up the 9 of hearts. Seat 0 has the five best hearts, bowers included.
const HANDS = ['JH JD AH KH QH', 'TH 9D TD 9C TC', 'QD KD AD 9S TS', 'JC QC KC JS QS'];
const dealt = (options, hands = HANDS) =>
  sit(euchre, { players: 4, stack: [dealing(hands, '9H')], ...options });
function pass(table, times) {
  for (let done = 0; done < times; done++) table.act('pass');
  return table;
}
function ordered({ by = 0, alone = false, discard = 'QS', hands = HANDS, ...options } = {}) {
  const table = pass(dealt(options, hands), by);
  table.act('call', { trump: 'H', alone });
  table.act('discard', { card: discard });
  return table;
}
const trumpsOffered = (table) => [...new Set(table.legal().flatMap(({ trump }) => trump ?? []))];
function pointsAfter(table) {
  table.playUntil((view) => view.dealer === 0);
  return table.view().points;
}

describe('the bidding', () => {
  test('offers the turned suit first, and then only the others', () => {
    expect(trumpsOffered(dealt())).toEqual(['H']);
    expect(trumpsOffered(pass(dealt(), 4))).toEqual(['C', 'D', 'S']);
  });

  test('sticks the dealer', () => {
    expect(pass(dealt(), 6).legalTypes()).toEqual(['pass', 'call']);
    expect(pass(dealt(), 7).legalTypes()).toEqual(['call']);
  });

  test('gives the dealer the turned card only in the first round', () => {
    expect(ordered().view(3).hands[3]).toContain('9H');
    const table = pass(dealt(), 5);
    table.act('call', { trump: 'C', alone: false });
    expect(table.view()).toMatchObject({ phase: 'playing', turn: 0, turned: ['9H'] });
  });

  test("leaves the turned card in the dealer's hand or buried, for all that the others know", () => {
    const table = ordered();
    expect(table.view(1)).toEqual(ordered({ discard: '9H' }).view(1));
    const places = table
      .worlds(1)
      .map(({ hands, buried }) => [hands[3], buried].findIndex((pile) => pile.includes('9H')));
    expect(new Set(places)).toEqual(new Set([0, 1]));
  });
});

describe('the play', () => {
  test('counts the other jack of the colour as a trump', () => {
    const table = ordered();
    table.play('JD');
    expect(table.legal().map(({ card }) => card)).toEqual(['TH']);
    expect(table.refusal('play', { card: '9D' })).toBe('must-follow');
  });

  test.each([
    ['the right bower over the left', 'JD JH 9S 9H', 1],
    ['the left bower over the ace of trumps', 'JD AH 9S 9H', 0],
    ['a trump over the suit led', 'AS TH 9S JS', 1],
    ['the suit led over any other', 'AS 9C TS JS', 0],
  ])('ranks %s', (_, trick, winner) => {
    const table = ordered({ hands: ['JD AS KH QH TC', 'JH AH TH 9D 9C', HANDS[2], HANDS[3]] });
    expect(table.play(trick).at(-1)).toMatchObject({ type: 'trickWon', player: winner });
  });

  test('shows a void in trumps, which rules out the left bower', () => {
    const table = ordered();
    table.play('JH TH 9S');
    const held = new Set(table.worlds(3).flatMap(({ hands }) => hands[2]));
    expect(cards('JD AH KH QH AD').filter((card) => held.has(card))).toEqual(['AD']);
  });

  test("leaves out a lone caller's partner, even from the lead", () => {
    const table = ordered({ by: 2, alone: true });
    const played = table.play('9D AD 9H').filter(({ type }) => type === 'played');
    expect(played.map(({ player }) => player)).toEqual([1, 2, 3]);
    expect(table.view()).toMatchObject({ turn: 3, tricks: [0, 1] });
  });
});

describe('the score', () => {
  test('is 2 for all five tricks, and 4 alone', () => {
    expect(pointsAfter(ordered())).toEqual([2, 0]);
    expect(pointsAfter(ordered({ alone: true, discard: '9H' }))).toEqual([4, 0]);
  });

  test('is 1 for three or four', () => {
    const table = ordered({ hands: ['JH JD AH KH 9C', 'TH 9D TD AC TC', HANDS[2], HANDS[3]] });
    expect(pointsAfter(table)).toEqual([1, 0]);
  });

  test('is 2 to the others when the callers fail', () => {
    expect(pointsAfter(ordered({ by: 1 }))).toEqual([2, 0]);
  });

  test('makes both partners winners at the target', () => {
    const table = ordered({ target: 2 });
    table.playUntil();
    expect(table.result()).toEqual({ winners: [0, 2], scores: [2, 0, 2, 0], reason: 'target' });
  });

  test('gives the game to the other team when a player concedes', () => {
    const { state } = concede(euchre, createMatch(euchre, { players: 4 }), 2);
    expect(euchre.result(state).winners).toEqual([1, 3]);
  });
});
