import { standardDeck } from 'tapete';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test, vi } from 'vitest';
import { playUntil, range } from '../support/play';

/** Every hand, as its owner sees it. */
const handsOf = (game, state, players) =>
  range(players).map((player) => game.view(state, player).hands[player]);

const dealOf = (seed) => handsOf(knock, knock.setup({ players: 8, seed }), 8);

/** How many cards two deals give to the same seat. */
const overlap = (a, b) => a.flatMap((hand, seat) => hand.filter((c) => b[seat].includes(c))).length;

// Unrelated deals of 40 cards to eight seats share about 4, and 14 less than once in 50,000.
const UNRELATED = 14;

function chiSquare(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
}

describe('seeds', () => {
  test('the same seed gives the same state, and a number means its decimal string', () => {
    for (const seed of [0, 42, -7, Number.MAX_SAFE_INTEGER]) {
      expect(knock.setup({ players: 2, seed })).toEqual(
        knock.setup({ players: 2, seed: `${seed}` }),
      );
    }
  });

  test('seeds that look alike give unrelated deals', () => {
    const long = 'x'.repeat(5000);
    const seeds = [
      ...['', ' ', '\0', '\0\0', '1', '11', '111', '01', '1\0', '1.0', 'ab', 'abab', 'ba'],
      ...['A', 'Ł', 'a', '%41', 'é', 'e\u0301', '"', '\\"'],
      ...['\ud800', '\ud801', '\udc00', '\ufffd', '\\ud800', '\ud800\udc00'],
      ...[long, `${long}x`, `${long}y`, `y${long}`, `${long}y${long}`, `${long}z${long}`],
      ...[59, 60, 61, 62, 63, 64, 255, 256, 257, 512].map((length) => long.slice(0, length)),
    ];
    const deals = seeds.map(dealOf);
    const related = deals.flatMap((deal, first) =>
      range(first).flatMap((second) =>
        overlap(deal, deals[second]) < UNRELATED ? [] : [[first, second]],
      ),
    );
    expect(related).toEqual([]);
  });

  test('with no seed, 256 bits come from crypto, and never from Math.random', () => {
    const secure = vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(7));
    const weak = vi.spyOn(Math, 'random');
    try {
      expect(knock.setup({ players: 2 })).toEqual(knock.setup({ players: 2 }));
      expect(secure.mock.calls.map(([words]) => words.byteLength)).toEqual([32, 32]);
      const first = dealOf(undefined);
      secure.mockImplementation((words) => words.fill(7).fill(8, -1));
      expect(overlap(dealOf(undefined), first)).toBeLessThan(UNRELATED);
      expect(weak).not.toHaveBeenCalled();
    } finally {
      vi.restoreAllMocks();
    }
  });

  test('each shuffle of a game is another, and does not depend on the stack before it', () => {
    const roundOf = (number, stack) => {
      const start = whist22.setup({ players: 7, startingPoints: 100, seed: 'rounds', stack });
      const state = playUntil(whist22, start, ({ round }) => round === number);
      return handsOf(whist22, state, 7).map(String).sort();
    };
    expect(roundOf(4)).not.toEqual(roundOf(1));
    expect(roundOf(4, [[1, 2, 3]])).toEqual(roundOf(4));
  });
});

describe('shuffles are uniform', () => {
  const deck = standardDeck();

  test('each card is as likely to be turned up, or to go to any seat', () => {
    const turnedUp = deck.map(() => 0);
    const seated = Array(52 * 2).fill(0);
    for (const seed of range(1500)) {
      const state = knock.setup({ players: 2, seed });
      const { discards, hands } = knock.view(state, 1);
      turnedUp[deck.indexOf(discards[0])]++;
      for (const card of hands[1]) seated[deck.indexOf(card)]++;
      for (const card of knock.view(state, 0).hands[0]) seated[52 + deck.indexOf(card)]++;
    }
    // The 99.9% points for 51 and 103 degrees of freedom.
    expect(chiSquare(turnedUp)).toBeLessThan(88);
    expect(chiSquare(seated)).toBeLessThan(153.1);
  });

  test('each order of the cards that a stack leaves is as likely', () => {
    const counts = new Map();
    for (const seed of range(720)) {
      const state = whist22.setup({ players: 7, stack: [range(18, 1)], seed });
      const order = String([4, 5, 6].map((seat) => whist22.view(state, seat).hands[seat][2]));
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(24);
    // The 99.9% point for 23 degrees of freedom.
    expect(chiSquare([...counts.values()])).toBeLessThan(49.7);
  });
});

describe('sample', () => {
  const viewOf = (seed) => knock.view(knock.setup({ players: 8, seed }), 'spectator');

  test('does not find the deal when it is given the seed of the deal', () => {
    const shared = range(50).map((seed) =>
      overlap(dealOf(seed), handsOf(knock, knock.sample(viewOf(seed), seed), 8)),
    );
    expect(Math.max(...shared)).toBeLessThan(UNRELATED);
    // Chance alone gives 40 × 5 / 51 a deal, so about 196 ± 13 in all.
    expect(Math.abs(shared.reduce((sum, count) => sum + count) - 196)).toBeLessThan(50);
  });

  test('does not find the later deals either, nor keep the stack', () => {
    const start = whist22.setup({ players: 7, stack: [[], range(14, 1)], seed: 5 });
    const hands = (state) =>
      handsOf(
        whist22,
        playUntil(whist22, state, ({ round }) => round === 2),
        7,
      );
    const sampled = hands(whist22.sample(whist22.view(start, 0), 5));
    expect(overlap(sampled, hands(start))).toBeLessThan(7);
    expect(overlap(sampled, hands(whist22.setup({ players: 7, seed: 5 })))).toBeLessThan(7);
  });

  test('is fixed by its seed', () => {
    expect(knock.sample(viewOf(1), 'a')).toEqual(knock.sample(viewOf(1), 'a'));
    expect(knock.sample(viewOf(1), 'a')).not.toEqual(knock.sample(viewOf(1), 'b'));
  });
});
