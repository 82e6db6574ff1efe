// Who wins when a player of a team concedes.
import * as t from 'tapete';
import { checkGame } from 'tapete/testing';
import { describe, expect, test } from 'vitest';
import { euchre } from '../../docs/examples/games/euchre';
import { fireworks } from '../../docs/examples/games/fireworks';
import { spades } from '../../docs/examples/games/spades';
import { played, revised } from '../support/matches';
import { json } from '../support/play';
import { gameOf, schemaFor } from '../tricks/games';

const winnersAfter = (game, match, player) =>
  game.result(t.concede(game, match, player).state).winners;
const withoutRule = (game, changes) =>
  revised(game, { rules: { conceded: undefined }, ...changes });
const tricksFor = (players, tricks, rules) =>
  gameOf(schemaFor('teams', t.standardDeck(), players, ['must-follow']), 3, tricks, rules);

test('nobody wins Fireworks when one of the team concedes', () => {
  const match = t.createMatch(fireworks, { players: 3, seed: 1 });
  expect(winnersAfter(fireworks, match, 1)).toEqual([]);
});

describe("with the trick kit's teamOf", () => {
  test.each([
    ['Euchre', euchre],
    ['Spades', spades],
  ])('the other team wins %s, which needs no rule for it', (_, original) => {
    const game = withoutRule(original);
    const match = t.createMatch(game, { players: 4, seed: 1 });
    expect([0, 3].map((player) => winnersAfter(game, match, player))).toEqual([
      [1, 3],
      [0, 2],
    ]);
  });

  test('teams may follow from the options, and all the other teams win', () => {
    const game = tricksFor(6, { teamOf: ({ options }, seat) => seat % (options.players / 2) });
    expect(winnersAfter(game, played(game, { players: 6 }, 2), 4)).toEqual([0, 2, 3, 5]);
  });

  test('isOut and conceded still count', () => {
    const teamOf = (_, seat) => seat % 2;
    const out = tricksFor(4, { teamOf }, { isOut: (_, seat) => seat === 3 });
    expect(winnersAfter(out, t.createMatch(out, { players: 4 }), 0)).toEqual([1]);
    const own = tricksFor(4, { teamOf }, { conceded: () => ({ winners: [2] }) });
    expect(winnersAfter(own, t.createMatch(own, { players: 4 }), 0)).toEqual([2]);
  });

  test('sides that depend on play are not taken for teams', () => {
    const game = tricksFor(4, { teamOf: (state, seat) => Number(seat === state.turn) });
    expect(winnersAfter(game, t.createMatch(game, { players: 4 }), 1)).toEqual([0, 2, 3]);
  });
});

describe('a concession that was stored with the partner among its winners', () => {
  const allOthers = revised(spades, { rules: { conceded: () => ({ winners: [1, 2, 3] }) } });
  const stored = json(t.concede(allOthers, played(allOthers, { players: 4, seed: 1 }, 6), 0));

  test.each([
    ['the default', withoutRule(spades)],
    ['a rule that was added', spades],
  ])('keeps them, and its replay, under %s', (_, game) => {
    expect([...t.replay(game, stored, 0)]).toEqual([...t.replay(allOthers, stored, 0)]);
    expect(t.feed(game, stored, 0, { since: 7 }).reset).toBe(false);
    expect(t.loadMatch(game, t.saveMatch(stored))).toEqual(stored);
  });

  test('keeps its past across a migration', () => {
    const version = spades.version + 1;
    const next = withoutRule(spades, { schema: { version }, migrations: { [version]: {} } });
    expect([...t.replay(next, stored, 0)].at(-1).event.winners).toEqual([1, 2, 3]);
  });
});

describe("the law 'concession'", () => {
  /** Each player draws a card, and `winners` says who has then won. */
  const drawing = (winners, rules) =>
    t.defineGame({
      schema: {
        id: 'drawing',
        version: 1,
        cards: [1, 2, 3, 4, 5, 6, 7, 8],
        players: { min: 4, max: 4 },
        phases: ['drawing'],
        endings: ['drawn'],
        actions: { draw: {} },
      },
      rules: {
        start: (_, table) => table.shuffle(),
        actions: {
          draw: {
            apply(state, { player }, table) {
              table.draw(player);
              state.turn = (player + 1) % 4;
              if (player < 3) return;
              const scores = state.hands.flat();
              table.end({ winners: winners(scores), scores, reason: 'drawn' });
            },
          },
        },
        ...rules,
      },
    });
  const check = (game) => checkGame(game, { seed: 1, runs: 8 });
  const crosswise = ([a, b]) => (a > b ? [0, 2] : [1, 3]);
  const together = ([a, b]) => (a > b ? [0, 1, 2, 3] : []);

  test.each([
    ['teams that are declared nowhere', drawing(crosswise)],
    ['a game that all win or lose together', drawing(together)],
    [
      'a rule that gives only scores',
      drawing(crosswise, { conceded: () => ({ scores: [0, 0, 0, 0] }) }),
    ],
    [
      'sides that depend on play',
      tricksFor(4, { teamOf: (state, seat) => Number(seat === state.turn) }),
    ],
  ])('is broken by %s', (_, game) => {
    expect(() => check(game)).toThrow(/Broken law 'concession'.*rules\.conceded/s);
  });

  const conceded = (_, player) => ({ winners: player % 2 === 0 ? [1, 3] : [0, 2] });
  test.each([
    ['teams with a rule', drawing(crosswise, { conceded })],
    ['ties', drawing((cards) => t.highestSeats(cards.map((card) => card % 3)))],
    ['a game that is always drawn', drawing(() => [0, 1, 2, 3])],
    [
      'a game with one loser',
      drawing((cards) => [0, 1, 2, 3].filter((seat) => cards[seat] > Math.min(...cards))),
    ],
  ])('is kept by %s', (_, game) => {
    expect(check(game).runs).toBe(8);
  });

  test("is kept by the kit's teams with no rule", () => {
    const options = { players: 4, target: 1 };
    expect(checkGame(withoutRule(euchre), { seed: 1, runs: 1, options }).runs).toBe(1);
  });
});
