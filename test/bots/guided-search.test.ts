// How a search weighs a policy against its playouts.
import { searchBot, train } from 'tapete/bots';
import { expect, test } from 'vitest';
import { range } from '../support/play';
import { firstView, roads } from './toys';

const TWO = { players: 2 };
const ROADS = range(12).map(() => ({ after: 3 }));
const rewarding = (worthOf) => roads(ROADS, { reward: ({ road }) => worthOf(road) });
/** It likes a road the better the lower its number. */
const policy = train(
  rewarding((road) => -road),
  TWO,
  { seed: 1, effort: 0.001 },
);
const pick = (game, settings) =>
  searchBot(game, { seed: 1, policy, ...settings }).choose(firstView(game)).road;

test.each([0.001, 1, 1000])(
  'short playouts overrule a policy on any action, in units of %d',
  (unit) => {
    const game = rewarding((road) => unit * Number(road === 9));
    expect([pick(game, { play: 'best' }), pick(game, {})]).toEqual([0, 9]);
  },
);

test('where playouts cannot tell, the policy decides', () => {
  expect(pick(rewarding(() => 0))).toBe(0);
});

test.each([1, 2, 3])('%i playouts are enough to choose by', (iterations) => {
  const game = rewarding((road) => -road);
  expect(pick(game, { iterations })).toBe(0);
});
