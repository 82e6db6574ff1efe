import { defineGame, highestSeats, integerFrom } from 'tapete';
import { compare, randomBot, simulate } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { thrown } from '../support/errors';
import { GALLERY } from '../support/gallery';
import { range } from '../support/play';
import { roads } from './toys';

/** Each player adds a number of their choice to their card. With `teams`, partners add theirs up. */
const boost = defineGame({
  schema: {
    id: 'boost',
    version: 1,
    cards: range(12, 1),
    players: { min: 1, max: 4 },
    options: { teams: z._default(z.boolean(), false) },
    phases: ['playing'],
    endings: ['done'],
    fields: { totals: z.array(z.int()) },
    actions: { add: { amount: integerFrom(0, 100) } },
  },
  rules: {
    initial: () => ({ totals: [] }),
    start(_, table) {
      table.shuffle();
      table.deal(1);
    },
    actions: {
      add: {
        choices: { amount: () => [0, 1, 2, 100] },
        apply(state, { player, amount }, table) {
          const { totals, options } = state;
          totals.push(state.hands[player][0] + amount);
          table.reveal(state.hands[player], state.hands[player]);
          state.turn = (player + 1) % options.players;
          if (state.turn > 0) return;
          const scores = totals.map((own, seat) => own + (options.teams ? totals[seat ^ 2] : 0));
          table.end({ winners: highestSeats(scores), scores, reason: 'done' });
        },
      },
    },
  },
});
const adding = (amount) => ({ choose: ({ viewer }) => ({ type: 'add', player: viewer, amount }) });

describe('compare', () => {
  test.each([1, 2, 3, 4])('takes the luck of the deal out, with %i players', (players) => {
    const report = compare(
      boost,
      { players },
      { bots: [adding(2), adding(0)], deals: 30, seed: 1 },
    );
    expect(report.games).toBe(30 * Math.max(2, players));
    for (const bound of Object.values(report.lead.score)) expect(bound).toBeCloseTo(2);
    expect(report.bots[1].score.low).toBeLessThan(6.5);
    expect(report.bots[1].score.high).toBeGreaterThan(6.5);
  });

  test('gives equal bots an even share', () => {
    const { bots } = compare(boost, { players: 4 }, { bots: [adding(1), adding(1)], seed: 1 });
    for (const { share } of bots) expect(share.mean).toBeCloseTo(0.25);
  });

  test('seats three bots, each in every seat', () => {
    const { bots } = compare(boost, { players: 4 }, { bots: [100, 2, 0].map(adding), seed: 1 });
    expect(bots.map(({ share }) => share.mean)).toEqual([1, 0, 0]);
    expect(bots[1].score.mean - bots[2].score.mean).toBeCloseTo(2);
  });

  test('gives a team its whole share, and is not sure that it always wins', () => {
    const teams = [
      [0, 2],
      [1, 3],
    ];
    const settings = { bots: [adding(100), adding(0)], deals: 30, seed: 1 };
    const { games, bots, lead, ...report } = compare(boost, { players: 4, teams: true }, settings);
    expect(report.teams).toEqual(teams);
    expect([games, bots[0].share.mean, bots[0].share.high]).toEqual([60, 1, 1]);
    expect(bots[0].share.low).toBeCloseTo(0.89, 1);
    expect(lead.score.mean).toBeCloseTo(200);
  });

  test.each(GALLERY)('finds the sides of $name', ({ name, game, options }) => {
    const sides = { euchre: '02 13', spades: '02 13', fireworks: '012' };
    const bots = [1, 2].map((seed) => randomBot(game, { seed }));
    const { teams } = compare(game, options, { bots, deals: 2, seed: 1 });
    expect(teams.map((seats) => seats.join('')).join(' ')).toBe(
      sides[name] ?? range(options.players).join(' '),
    );
  });

  test('has intervals that hold the truth about 95 times in 100', () => {
    const game = roads([{ chance: 70 }, { chance: 20 }]);
    const picking = (road) => ({ choose: () => ({ type: 'pick', player: 0, road }) });
    const hits = range(200).filter((seed) => {
      const { share } = compare(
        game,
        { players: 1 },
        { bots: [0, 1].map(picking), deals: 25, seed },
      ).bots[0];
      return share.low <= 0.7 && share.high >= 0.7;
    });
    expect(hits.length).toBeGreaterThan(183);
    expect(hits.length).toBeLessThan(200);
  });

  test('repeats itself for a seed, and reports its progress', () => {
    const bots = [1, 2].map((seed) => randomBot(knock, { seed }));
    const played = [];
    const onProgress = (progress) => played.push(progress.played);
    const first = compare(knock, { players: 2 }, { bots, deals: 3, seed: 5, onProgress });
    expect(compare(knock, { players: 2 }, { bots, deals: 3, seed: 5 })).toEqual(first);
    expect(played).toEqual([1, 2, 3]);
  });

  test.each([
    ['bots', { bots: [adding(0)] }],
    ['bots', { bots: [0, 1, 2].map(adding) }],
    ['bots[1]', { bots: [adding(0), {}] }],
    ['deals', { deals: 1 }],
    ['teams', { teams: [[0], [0]] }],
    ['teams[1][0]', { teams: [[0], [2]] }],
  ])('refuses a bad %s', (field, settings) => {
    const bots = [0, 1].map(adding);
    const { code, details } = thrown(() => compare(boost, { players: 2 }, { bots, ...settings }));
    expect([code, details.field]).toEqual(['invalid-argument', field]);
  });
});

test('simulate gives a partner in a team that always wins at most half of the wins', () => {
  const { shares } = simulate(roads([{ winners: [0, 2] }]), { players: 4 }, { games: 200 });
  expect(shares[0].share).toBe(0.5);
  expect(shares[0].high).toBeCloseTo(0.5, 9);
  expect(shares[0].low).toBeCloseTo(0.49, 2);
});
