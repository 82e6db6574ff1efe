// No deal may repeat another, within a game or between seeds.
import { createMatch } from 'tapete';
import { knock } from 'tapete/knock';
import { whist22 } from 'tapete/whist22';
import { describe, expect, test } from 'vitest';
import { deriveKey, fullRandom } from '../../src/base/keys';
import { arc4 } from '../../src/base/random';
import { firstKey } from '../../src/older-formats/first-deals';
import { legalNow, range } from '../support/play';

function firstStreams(seed) {
  const key = firstKey(seed);
  return (_, number) => arc4(`${key}/${number}\0`);
}

function streams(seed) {
  const key = deriveKey('deal', seed);
  return (use, number) => fullRandom(key, `${use}/${number}`);
}

const dealOf = (streamOf, number) => String(streamOf('shuffle', number).shuffle(range(22)));
const repeats = (deals) => deals.length - new Set(deals).size;

const TWINS = [
  ['東京大会決勝戦第一卓-1789', '東京大会決勝戦第一卓-1879'],
  [`${'x'.repeat(100)}177`, `${'x'.repeat(100)}186`],
];

describe.each([
  { name: 'the first derivation repeats deals', derive: firstStreams, sound: false },
  { name: 'SHA-256 keys repeat none', derive: streams, sound: true },
])('$name', ({ derive, sound }) => {
  test.each([
    ['game-23496', 17, 26],
    ['game-24146', 27, 36],
  ])('seed %s, in shuffles %i and %i', (seed, first, second) => {
    expect(dealOf(derive(seed), first) !== dealOf(derive(seed), second)).toBe(sound);
  });

  test.each(TWINS)('the seeds %s and %s', (first, second) => {
    expect(dealOf(derive(first), 0) !== dealOf(derive(second), 0)).toBe(sound);
  });

  test('among the first 100 shuffles of 300 seeds', () => {
    const deals = range(300, 23_300).flatMap((seed) => {
      const streamOf = derive(`game-${seed}`);
      return range(100).map((number) => dealOf(streamOf, number));
    });
    expect(repeats(deals) === 0).toBe(sound);
  });

  test('among 2,000 seeds that differ only at the end', () => {
    const deals = range(2000).map((number) => dealOf(derive(`${'x'.repeat(100)}${number}`), 0));
    expect(repeats(deals) === 0).toBe(sound);
  });
});

test('a game deals from those streams', () => {
  const { stock } = whist22.openView(whist22.setup({ players: 2, seed: 'game-1' }));
  const { cards } = whist22.definition.schema;
  expect(stock).toEqual(
    streams('game-1')('shuffle', 0)
      .shuffle([...cards])
      .slice(0, 4),
  );
});

test.each([
  [{ players: 4, startingPoints: 200, seed: 'game-23496' }, 18, 27],
  [{ players: 2, startingPoints: 200, seed: 'game-24146' }, 28, 37],
])('%j does not deal round %i again in round %i', (options, first, second) => {
  const stocks = [];
  for (let state = whist22.setup(options); stocks.length <= second; ) {
    const { round, stock } = whist22.openView(state);
    stocks[round] = stock;
    state = whist22.reduce(state, legalNow(whist22, state)[0]);
  }
  expect(stocks[second].slice(0, 4)).not.toEqual(stocks[first].slice(0, 4));
});

test.each(TWINS)('the seeds %s and %s give two games', (...seeds) => {
  const [first, second] = seeds.map((seed) => knock.openView(knock.setup({ players: 2, seed })));
  expect(first.stock).not.toEqual(second.stock);
});

test("a match made from another's options has another deal", () => {
  const match = createMatch(knock, { players: 2, seed: 'once' });
  const again = createMatch(knock, match.options);
  expect(match.options).not.toHaveProperty('seed');
  expect(knock.openView(again.state).stock).not.toEqual(knock.openView(match.state).stock);
});
