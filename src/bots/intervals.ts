// 95% confidence intervals.

/** A measured mean, with its 95% interval. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;
/** Student's t at 95%, for one to four degrees of freedom. */
const FEW_DEGREES = [12.706, 4.303, 3.182, 2.776];

function studentsT(degrees: number): number {
  // The start of its series, which is within 0.01 from five degrees up.
  return FEW_DEGREES[degrees - 1] ?? Z_95 + 2.372 / degrees + 3.4 / (degrees * degrees);
}

/** The interval of a proportion. */
export function wilsonInterval(successes: number, trials: number): Omit<Estimate, 'mean'> {
  const share = successes / trials;
  const pull = (Z_95 * Z_95) / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const spread = pull * Math.max(0, share * (1 - share)) + (pull * pull) / 4;
  const margin = Math.sqrt(spread) / (1 + pull);
  return { low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

/** The mean and the scatter of a series of numbers, which are not kept. */
export class RunningMean {
  count = 0;
  /** It stays exact while nothing varies, so that equal series tie whatever their lengths. */
  mean = 0;
  /** The sum of the squares of the numbers' distances from their mean. */
  scatter = 0;

  add(value: number): void {
    const surprise = value - this.mean;
    this.count++;
    this.mean += surprise / this.count;
    this.scatter += surprise * (value - this.mean);
  }

  /** Needs two numbers at least. */
  estimate(): Estimate {
    const { count, mean, scatter } = this;
    const margin = studentsT(count - 1) * Math.sqrt(scatter / (count - 1) / count);
    return { mean, low: mean - margin, high: mean + margin };
  }

  /**
   * For numbers that lie within bounds. The interval counts one more number at each bound, or else
   * a few wins in a row would seem to prove that a bot always wins.
   */
  estimateWithin(least: number, most: number): Estimate {
    const padded = Object.assign(new RunningMean(), this);
    padded.add(least);
    padded.add(most);
    const { low, high } = padded.estimate();
    return { mean: this.mean, low: Math.max(least, low), high: Math.min(most, high) };
  }
}
