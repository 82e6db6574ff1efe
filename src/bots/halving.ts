// Sequential halving: try every option, drop the worse half, and spend the rest on those left.

interface Estimate {
  /** The option's place in the list that was searched. */
  readonly index: number;
  readonly value: number;
  readonly visits: number;
}

interface Experiment<World> {
  readonly options: number;
  readonly trials: number;
  sampleWorld(): World;
  /** The reward for one option in one world. */
  measure(world: World, option: number): number;
  outOfTime(): boolean;
}

interface Arm {
  readonly index: number;
  /** After each trial, the sum of the rewards so far. Trial k of every arm has the same world. */
  readonly sums: number[];
}

function mean({ sums }: Arm, trials: number = sums.length): number {
  return sums[trials - 1] / trials;
}

/** Estimates every option, best first. */
export function compareOptions<World>(experiment: Experiment<World>): Estimate[] {
  const arms = Array.from({ length: experiment.options }, (_, index): Arm => ({ index, sums: [] }));
  let alive = arms;
  let left = experiment.trials;
  let lowest = Number.POSITIVE_INFINITY;
  let highest = Number.NEGATIVE_INFINITY;

  // Options are compared in the same worlds, which takes the luck of the deal out of the contest.
  function sweep(): void {
    const world = experiment.sampleWorld();
    for (let place = 0; place < alive.length && left > 0; place++) {
      const { index, sums } = alive[place];
      const reward = experiment.measure(world, index);
      sums.push((sums.at(-1) ?? 0) + reward);
      lowest = Math.min(lowest, reward);
      highest = Math.max(highest, reward);
      left = experiment.outOfTime() ? 0 : left - 1;
    }
  }

  while (left > 0) {
    // How many halvings leave one option.
    const stages = Math.max(1, 32 - Math.clz32(alive.length - 1));
    const sweeps = Math.ceil(left / stages / alive.length);
    for (let done = 0; done < sweeps && left > 0; done++) sweep();
    const tried = alive.filter(({ sums }) => sums.length > 0);
    const common = tried[tried.length - 1].sums.length;
    tried.sort((a, b) => mean(b, common) - mean(a, common));
    alive = tried.slice(0, Math.ceil(tried.length / 2));
  }

  const [best] = alive;
  const estimates = arms.map((arm): Estimate => {
    const visits = arm.sums.length;
    const common = Math.min(visits, best.sums.length);
    // An option dropped early is placed by how far it trailed the best in the worlds that it saw.
    const behind =
      visits > 0 ? Math.max(0, mean(best, common) - mean(arm, common)) : highest - lowest;
    return { index: arm.index, value: Math.max(lowest, mean(best) - behind), visits };
  });
  const isBest = ({ index }: Estimate): number => Number(index === best.index);
  return estimates.sort(
    (a, b) => isBest(b) - isBest(a) || b.value - a.value || b.visits - a.visits,
  );
}
