import type { Random } from '../../base/random';

/** For numbers up to 0. `Math.exp` differs between runtimes, and a seeded bot must not. */
function exp(exponent: number): number {
  let value = 1 - exponent / 64 + (exponent * exponent) / 8_192;
  for (let squarings = 0; squarings < 6; squarings++) value *= value;
  return 1 / value;
}

export function highest(ratings: readonly number[]): number {
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < ratings.length; at++) if (ratings[at] > most) most = ratings[at];
  return most;
}

/** The chance of each action. A `sharpness` above 1 favours the better ones further. */
export function oddsOf(ratings: readonly number[], sharpness = 1): number[] {
  const most = highest(ratings);
  const odds: number[] = [];
  let total = 0;
  for (let at = 0; at < ratings.length; at++) {
    odds.push(exp((ratings[at] - most) * sharpness));
    total += odds[at];
  }
  for (let at = 0; at < odds.length; at++) odds[at] /= total;
  return odds;
}

/** An index, drawn by these odds. */
export function drawBy(odds: readonly number[], random: Random): number {
  let ticket = random.below(2 ** 30) / 2 ** 30;
  for (let at = 0; at < odds.length; at++) {
    ticket -= odds[at];
    if (ticket < 0) return at;
  }
  return odds.indexOf(highest(odds));
}
