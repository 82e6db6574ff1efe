import { defineGame } from 'tapete';
import { compare, randomBot, searchBot, train } from 'tapete/bots';
import { describe, expect, test } from 'vitest';
import { thrown } from '../support/errors';
import { GALLERY } from '../support/gallery';
import { json, playout, range } from '../support/play';
import { TABLES } from '../support/tables';
import { auction, goofspiel } from './own-games';
import { kuhn, leduc } from './poker';
import { firstView, hearing, roads } from './toys';

const TWO = { players: 2 };
const LITTLE = { seed: 1, effort: 0.002 };

test('the same seed gives the same policy, as plain JSON, and progress is reported', () => {
  const reports = [];
  const policy = train(leduc, TWO, { ...LITTLE, onProgress: (report) => reports.push(report) });
  expect(json(train(leduc, TWO, LITTLE))).toStrictEqual(policy);
  expect(train(leduc, TWO, { ...LITTLE, seed: 2 }).weights).not.toBe(policy.weights);
  expect(reports.map(({ done }) => done)).toEqual(range(100, 1).map((step) => step / 100));
  expect(reports[99].episodes).toBeGreaterThan(reports[0].episodes);
});

test.each([...TABLES, ...GALLERY])('a policy plays $name legally, from the view alone', (table) => {
  const { game, options } = table;
  const policy = train(game, options, { seed: 1, effort: 0.001 });
  expect(JSON.stringify(policy).length).toBeLessThanOrEqual(100_000);
  const steps = playout(game, { seed: 1, ...options });
  const stride = Math.ceil(steps.length / 3);
  for (const settings of [{ play: 'best' }, { play: 'mixed' }, { iterations: 4 }]) {
    const bot = searchBot(game, { seed: 1, policy, ...settings });
    for (const { state, action, legal } of steps.filter((_, at) => at % stride === 0)) {
      const view = game.view(state, action.player);
      const choice = bot.choose(view);
      expect(legal).toContainEqual(choice);
      expect(bot.choose(json(game.view(game.sample(view, 7), action.player)))).toEqual(choice);
    }
  }
});

describe('a little training learns', () => {
  const best = (game, options, effort = 0.002) =>
    searchBot(game, { seed: 1, play: 'best', policy: train(game, options, { seed: 1, effort }) });

  test('which road wins most, with no hints', () => {
    const game = roads([20, 80, 40].map((chance) => ({ chance, after: 3 })));
    expect(best(game, TWO).choose(firstView(game)).road).toBe(1);
  });

  test('what a reward prefers', () => {
    const game = roads([{ chance: 100 }, { chance: 0 }], { reward: ({ road }) => road });
    expect(best(game, TWO).choose(firstView(game)).road).toBe(1);
  });

  test.each([
    [{ safe: 80, objection: 60 }, 'object'],
    [{ safe: 20, objection: 40 }, undefined],
  ])('whether to take an optional action, at odds of %j', (odds, type) => {
    const game = hearing(odds);
    expect(best(game, TWO).consider(firstView(game, 2, 1))?.type).toBe(type);
  });

  test.each([
    ['Goofspiel', goofspiel, TWO, 0.5],
    ['an auction', auction, { players: 3 }, 1 / 3],
  ])('to beat random play at %s', (_, game, options, even) => {
    const bots = [best(game, options, 0.01), randomBot(game, { seed: 1 })];
    expect(compare(game, options, { bots, deals: 25, seed: 1 }).bots[0].share.low).toBeGreaterThan(
      even,
    );
  });
});

describe('self-play does not get stuck', () => {
  const trained = (name, effort) => {
    const { game, options } = GALLERY.find((entry) => entry.name === name);
    const policy = train(game, options, { seed: 2, effort });
    return { game, options, bot: searchBot(game, { seed: 1, policy, play: 'best' }) };
  };

  test('on one bid for every hand of Spades', { timeout: 120_000 }, () => {
    const { game, options, bot } = trained('spades', 0.2);
    const bids = range(60).map((seed) =>
      bot.choose(game.view(game.setup({ ...options, seed }), 0)),
    );
    expect(new Set(bids.map(({ tricks }) => tricks)).size).toBeGreaterThan(1);
  });

  test('in Fireworks, where every early game scores nothing', { timeout: 120_000 }, () => {
    const { game, options, bot } = trained('fireworks', 0.15);
    const bots = [bot, randomBot(game, { seed: 1 })];
    expect(compare(game, options, { bots, deals: 10, seed: 1 }).lead.score.mean).toBeGreaterThan(
      10,
    );
  });
});

describe('searchBot refuses', () => {
  const options = { players: 3 };
  const policy = train(auction, options, { seed: 1, effort: 0.001 });
  const faultOf = (run) => {
    const { code, details } = thrown(run);
    return `${code} ${details.field}`;
  };

  test.each([
    ['game', { game: 'kuhn' }],
    ['version', { version: 2 }],
    ['deck', { deck: '0' }],
    ['format', { format: 0 }],
    ['weights', { weights: policy.weights.slice(0, -1) }],
    ['weights', { weights: `${policy.weights.slice(0, -1)}!` }],
    ['weights', { weights: 'A'.repeat(100_025) }],
    ['format', { format: policy.format + 1 }],
    ['stakes.win', { stakes: { win: -1, steepness: 0 } }],
  ])('a policy with another %s', (field, change) => {
    const run = () => searchBot(auction, { policy: { ...policy, ...change } });
    expect(faultOf(run)).toBe(`invalid-argument policy.${field}`);
  });

  test.each(['search', 'best', 'mixed'])('to play other options by %s', (play) => {
    const run = () => searchBot(auction, { policy, play }).choose(firstView(auction, 4));
    expect(faultOf(run)).toBe('invalid-argument policy.options.players');
  });

  test.each([
    ['policy', { policy: 'strong' }],
    ['play', { play: 'best' }],
    ['play', { policy, play: 'worst' }],
    ['level', { policy, play: 'best', level: 'easy' }],
  ])('a bad %s', (field, settings) => {
    expect(faultOf(() => searchBot(auction, settings))).toBe(`invalid-argument ${field}`);
  });
});

test.each([{ effort: 0 }, { effort: '1' }, { seconds: 1 }, { onProgress: 1 }])(
  'train refuses %j',
  (settings) => {
    expect(thrown(() => train(kuhn, TWO, settings)).code).toBe('invalid-argument');
  },
);

describe('hints.trained', () => {
  const game = roads([20, 80].map((chance) => ({ chance, after: 3 })));
  const policy = train(game, TWO, LITTLE);
  function shipping(schema) {
    const { definition } = game;
    const hints = { trained: () => policy };
    return defineGame({ ...definition, schema: { ...definition.schema, ...schema }, hints });
  }
  const pick = (game, players) =>
    searchBot(game, { seed: 1, play: 'best' }).choose(firstView(game, players));

  test('gives a bot its policy, for any options that its author allows', () => {
    expect([2, 3].map((players) => pick(shipping({}), players).road)).toEqual([1, 1]);
  });

  test('is refused once the rules have another version, and is left out of a house rule', () => {
    const migrations = { 2: {} };
    const { definition } = shipping({});
    const later = defineGame({
      ...definition,
      schema: { ...definition.schema, version: 2 },
      migrations,
    });
    expect(thrown(() => pick(later, 2)).code).toBe('invalid-definition');
    expect(pick(shipping({ id: 'house-roads' }), 2).road).toBe(1);
  });
});
