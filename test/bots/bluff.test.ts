// `play: 'mixed'` against an exact best response.
import { searchBot, train } from 'tapete/bots';
import { expect, test } from 'vitest';
import { Adviser, loadPolicy } from '../../src/bots/policy/adviser';
import { oddsOf } from '../../src/bots/policy/odds';
import { engineOf } from '../../src/game/engine-of';
import { range } from '../support/play';
import { exploitability, kuhn, leduc } from './poker';

const TWO = { players: 2 };

/** The exact odds by which a bot draws. */
function oddsBy(game, policy) {
  const engine = engineOf(game);
  const adviser = new Adviser(engine, TWO, loadPolicy(engine, policy, 'policy'));
  return (view) => oddsOf(adviser.rate(view, view.legalActions));
}

test.each([
  ['Kuhn', kuhn, 0.458333],
  ['Leduc', leduc, 2.373611],
])('the best response to uniform play in %s poker wins what is known', (_, game, chips) => {
  const uniform = ({ legalActions }) => legalActions.map(() => 1 / legalActions.length);
  expect(exploitability(game, uniform)).toBeCloseTo(chips, 5);
});

test('in Kuhn poker a little training loses under 0.05 chips a hand, and the bot draws by its odds', () => {
  const policy = train(kuhn, TWO, { seed: 1, effort: 0.1 });
  const odds = oddsBy(kuhn, policy);
  expect(exploitability(kuhn, odds)).toBeLessThan(0.05);

  const view = kuhn.view(kuhn.setup({ ...TWO, stack: [['J']] }), 0);
  const draws = range(400).map((seed) =>
    searchBot(kuhn, { seed, policy, play: 'mixed' }).choose(view),
  );
  const bluffs = draws.filter(({ type }) => type === 'bet').length / draws.length;
  expect(bluffs).toBeGreaterThan(0.05);
  expect(Math.abs(bluffs - odds(view)[1])).toBeLessThan(0.07);
});

test('in Leduc poker default training loses under 0.5 chips a hand', { timeout: 300_000 }, () => {
  const policy = train(leduc, TWO, { seed: 1 });
  expect(exploitability(leduc, oddsBy(leduc, policy))).toBeLessThan(0.5);
});
