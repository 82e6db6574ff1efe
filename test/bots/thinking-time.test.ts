import { searchBot } from 'tapete/bots';
import { afterEach, expect, test, vi } from 'vitest';
import { range } from '../support/play';
import { firstView, roads } from './toys';

afterEach(() => vi.restoreAllMocks());

/** The visits of 16 roads, best first, on a clock by which each playout takes a millisecond. */
function visitsWith(settings) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  function reward({ road }) {
    now++;
    return -road;
  }
  const game = roads(
    range(16).map(() => ({ after: 9 })),
    { reward },
  );
  const analysis = searchBot(game, { seed: 1, ...settings }).analyse(firstView(game));
  return { now, visits: analysis.map(({ visits }) => visits) };
}

test.each([{ ms: 2000 }, { ms: 2000, iterations: 10_000_000 }])(
  '%j uses all of its time, and little of it on poor actions',
  (settings) => {
    const { now, visits } = visitsWith(settings);
    expect(now).toBe(2000);
    expect(visits[0]).toBeGreaterThan(10 * visits[15]);
  },
);

test('iterations still end a search that has time left', () => {
  expect(visitsWith({ ms: 2000, iterations: 300 }).now).toBe(300);
});
