// The policy while it is being trained.
import type { Random } from '../../base/random';
import { RECTIFIED_UNITS, rowLength } from '../policy/format';
import type { Inputs } from '../policy/inputs';
import { HIDDEN_UNITS, Network, partsOfActions, ROW, slopeOf } from '../policy/network';
import { drawBy, oddsOf } from '../policy/odds';
import { Descent, type FirstWeights } from './descent';
import type { Schedule } from './schedule';

/** Actions must differ from the start, or nothing in the situation could favour one over another. */
const FIRST_WEIGHTS: Readonly<Record<'situation' | 'action', FirstWeights>> = {
  situation: { rectified: 0.06, multiplied: 0.02 },
  action: { rectified: 0.12, multiplied: 0.2 },
};
const LEAST_PUSH = 0.08;
const MULTIPLIED_UNITS = HIDDEN_UNITS - RECTIFIED_UNITS;

/** An action that was drawn, with all that it takes to learn from it later. */
export interface Choice {
  readonly inputs: Inputs;
  readonly ratings: readonly number[];
  readonly odds: readonly number[];
  readonly chosen: number;
  /** By action: the rectified units that were active. */
  readonly active: readonly number[];
  /** Part after part: the sums of the units that multiply. */
  readonly factors: readonly number[];
}

export class Actor {
  readonly network: Network;
  readonly descent: Descent;
  private readonly random: Random;
  private slopes = new Float64Array(ROW);

  constructor(rows: number, random: Random) {
    this.network = new Network(rows, RECTIFIED_UNITS);
    this.descent = new Descent(this.network.weights, RECTIFIED_UNITS);
    this.random = random;
  }

  startRow(row: number, part: number): void {
    this.descent.startRow(row, FIRST_WEIGHTS[part === 0 ? 'situation' : 'action'], this.random);
  }

  choose(inputs: Inputs): Choice {
    const { network } = this;
    const ratings = network.rate(inputs);
    const odds = oddsOf(ratings);
    const { sums, active } = network;
    const parts = partsOfActions(inputs);
    const factors = new Array<number>(parts * MULTIPLIED_UNITS);
    for (let part = 0, at = 0; part < parts; part++) {
      for (let unit = RECTIFIED_UNITS; unit < HIDDEN_UNITS; unit++) {
        factors[at++] = sums[part * ROW + unit];
      }
    }
    return { inputs, ratings, odds, chosen: drawBy(odds, this.random), active, factors };
  }

  /** Leans towards the chosen action if things then went better than expected, and else away. */
  correct(choice: Choice, surprise: number, { rates, variety, curiosity }: Schedule): void {
    const { inputs, ratings, odds, chosen } = choice;
    const parts = partsOfActions(inputs);
    if (this.slopes.length < parts * ROW) this.slopes = new Float64Array(2 * parts * ROW);
    let mean = 0;
    for (let at = 0; at < odds.length; at++) mean += odds[at] * ratings[at];
    let isPushed = false;
    for (let at = 0; at < odds.length; at++) {
      const push = this.thinned(
        surprise * (Number(at === chosen) - odds[at]) +
          variety * odds[at] * (mean - ratings[at]) +
          curiosity * (1 / odds.length - odds[at]),
      );
      if (push === 0) continue;
      if (!isPushed) this.slopes.fill(0, 0, parts * ROW);
      isPushed = true;
      this.addSlopes(choice, at, push);
    }
    for (let part = 0; isPushed && part < parts; part++) {
      this.descent.step(inputs, part, this.slopes, part * ROW, rates);
    }
  }

  /** By row: about what it would cost the policy to lose it, for each character that it takes. */
  merits(): number[] {
    const { index, weights } = this.network;
    const { directSquares, hiddenSquares } = this.descent;
    return index.features.map((feature, row) => {
      let hidden = 0;
      for (let at = row * ROW; at < row * ROW + HIDDEN_UNITS; at++) {
        hidden += weights[at] * weights[at];
      }
      const direct = weights[row * ROW + HIDDEN_UNITS];
      const loss = hidden * hiddenSquares[row] + direct * direct * directSquares[row];
      return loss / rowLength(feature);
    });
  }

  /** Adds what it takes to raise one action's rating. The situation's direct weights raise all alike. */
  private addSlopes({ inputs, active, factors }: Choice, action: number, push: number): void {
    const { slopes } = this;
    const own = inputs.actions[action];
    for (let unit = 0; unit < RECTIFIED_UNITS; unit++) {
      const slope = push * slopeOf(unit, active[action]);
      slopes[unit] += slope;
      for (let at = 0; at < own.length; at++) slopes[own[at] * ROW + unit] += slope;
    }
    for (let at = 0; at < own.length; at++) {
      const part = own[at];
      for (let factor = 0; factor < MULTIPLIED_UNITS; factor++) {
        const unit = RECTIFIED_UNITS + factor;
        slopes[unit] += push * factors[part * MULTIPLIED_UNITS + factor];
        slopes[part * ROW + unit] += push * factors[factor];
      }
      slopes[part * ROW + HIDDEN_UNITS] += push;
    }
  }

  /** Most pushes are tiny. To drop them, but for a few that make up for the rest, saves much work. */
  private thinned(push: number): number {
    if (Math.abs(push) >= LEAST_PUSH) return push;
    return this.random.below(2 ** 20) < (2 ** 20 * Math.abs(push)) / LEAST_PUSH
      ? Math.sign(push) * LEAST_PUSH
      : 0;
  }
}
