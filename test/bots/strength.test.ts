// Short contests with wide margins. `npm run bench:strength` has the long ones.
import { compare, randomBot, searchBot, simulate } from 'tapete/bots';
import { knock } from 'tapete/knock';
import { trumps } from 'tapete/trumps';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { fireworks } from '../../docs/examples/games/fireworks';
import { cardCounter, shedder } from '../bench/opponents.js';
import { GALLERY } from '../support/gallery';
import { range } from '../support/play';
import { firstView, roads } from './toys';

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** The reports on the same deals with `bot` in each seat in turn, each cut down to that seat. */
function contest(game, options, bot, rival, games) {
  const reports = range(options.players).map((seat) => {
    const bots = Array(options.players).fill(rival).with(seat, bot);
    const { wins, scores } = simulate(game, options, { games, seed: 1, bots });
    return { share: wins[seat] / games, score: scores[seat] };
  });
  return { share: mean(reports.map((it) => it.share)), score: mean(reports.map((it) => it.score)) };
}

test.each([
  ['Whist 22', whist22, { startingPoints: 2 }, cardCounter(), 80],
  ['Knock', knock, { lastTurns: true }, shedder(), 25],
])(
  'in %s a short search beats its share against rule-based players',
  (_, game, options, rival, deals) => {
    const bot = searchBot(game, { seed: 1, iterations: 60 });
    expect(contest(game, { players: 4, ...options }, bot, rival, deals).share).toBeGreaterThan(
      0.25,
    );
  },
);

describe('the gallery is played better than at random', () => {
  // Deals, iterations, and whether to compare scores: in some games a win is rare, or mostly luck.
  const SIZES = {
    blackjack: [15, 40, 'score'],
    klondike: [2, 4, 'score'],
    euchre: [10, 4, 'share'],
    hearts: [3, 4, 'share'],
    spades: [20, 4, 'share'],
    golf: [3, 4, 'share'],
  };

  test.each(GALLERY.filter(({ name }) => name !== 'fireworks'))(
    '$name',
    ({ name, game, options }) => {
      const [deals, iterations, measure] = SIZES[name] ?? [4, 40, 'share'];
      const bot = searchBot(game, { seed: 1, iterations });
      const chance = contest(game, options, undefined, undefined, measure === 'score' ? 40 : 10);
      const searched = contest(game, options, bot, undefined, deals);
      expect(searched[measure]).toBeGreaterThan(1.2 * chance[measure]);
    },
  );

  // One random partner would blow it up, so the bot takes every seat.
  test.each([2, 4])('fireworks, for %i', (players) => {
    const bots = [
      searchBot(fireworks, { seed: 1, iterations: 2 }),
      randomBot(fireworks, { seed: 1 }),
    ];
    const { lead } = compare(fireworks, { players }, { bots, deals: 2, seed: 1 });
    expect(lead.score.mean).toBeGreaterThan(8);
  });
});

describe('levels', () => {
  const at = (game, level, iterations) => level && searchBot(game, { seed: 1, level, iterations });

  test.each([
    ['easy', undefined],
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('in Trumps and Whist 22, %s beats %s', (level, below) => {
    for (const [game, options, deals] of [
      [trumps, { players: 2, variant: 2, tricksToWin: 12 }, 15],
      [whist22, { players: 2, startingPoints: 8 }, 12],
    ]) {
      const { share } = contest(game, options, at(game, level, 60), at(game, below, 60), deals);
      expect(share).toBeGreaterThan(0.55);
    }
  });

  test('in Knock hard beats easy, which beats random play', () => {
    const share = (level, below, deals) =>
      contest(knock, { players: 2 }, at(knock, level, 100), at(knock, below, 100), deals).share;
    expect(share('hard', 'easy', 200)).toBeGreaterThan(0.55);
    expect(share('easy', undefined, 40)).toBeGreaterThan(0.55);
  });

  test('a weak level takes a lesser action, but never one of the worst', () => {
    const game = roads(
      range(10).map(() => ({ after: 9 })),
      {
        horizon: () => true,
        reward: ({ road }) => -road,
      },
    );
    const view = firstView(game);
    const picks = (level) =>
      new Set(
        range(100).map(
          (seed) => searchBot(game, { seed, level, iterations: 20 }).choose(view).road,
        ),
      );
    expect(['hard', 'medium', 'easy'].map(picks)).toEqual([1, 4, 7].map((n) => new Set(range(n))));
  });

  test('analyse is the same at every level', () => {
    const view = firstView(whist22);
    expect(at(whist22, 'easy', 50).analyse(view)).toEqual(at(whist22, 'hard', 50).analyse(view));
  });
});
