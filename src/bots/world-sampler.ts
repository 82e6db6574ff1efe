import type { Random } from '../base/random';
import { bySeat } from '../base/seats';
import type { AnyPosition } from '../definition/erased';
import type { Engine } from '../engine/engine';
import { firstBroken, Sampler } from '../views/sampler';

const PROBING_DEALS = 8;

/** A sampler for a search, which needs many worlds in a row. */
export class WorldSampler extends Sampler {
  /** The invariants that some deal has been seen to break. */
  private binding: Engine['invariants'] = undefined;

  /** As `sample`, but it skips the invariants that hold however the cards lie. */
  likely(random: Random): AnyPosition {
    if (!this.binding) {
      const facts = Object.entries(this.engine.invariants ?? {});
      const deals = bySeat(facts.length > 0 ? PROBING_DEALS : 0, () => this.deal(random));
      const binds = ([name, holds]: (typeof facts)[number]): boolean =>
        deals.some((position) => firstBroken({ [name]: holds }, position) !== undefined);
      this.binding = Object.fromEntries(facts.filter(binds));
    }
    return this.sample(random, this.binding);
  }
}
