/** Whichever runs out first ends a search. Those that do not apply are infinite. */
export interface Limits {
  readonly playouts: number;
  readonly ms: number;
  /** In the units of `PolicyPlay.work`. Unlike time, it is the same on every machine. */
  readonly work: number;
}

/** On a typical machine. It serves only to plan a search, which the clock then ends. */
const WORK_IN_A_MS = 700;

/** How much of what one decision may spend has gone. Its clock starts when it is made. */
export class Budget {
  readonly limits: Limits;
  /** From 0, and at least 1 once it has run out. It is 0 until the first playout. */
  spent = 0;
  private playouts = 0;
  private work = 0;
  private readonly start: number;

  constructor(limits: Limits) {
    this.limits = limits;
    this.start = Number.isFinite(limits.ms) ? performance.now() : 0;
  }

  /** Counts one playout. */
  charge(work: number): void {
    this.playouts++;
    this.work += work;
    const { limits } = this;
    this.spent = Math.max(
      this.playouts / limits.playouts,
      this.work / limits.work,
      this.timeSpent(),
    );
  }

  /** The part of the budget that so many more playouts are likely to take. */
  costOf(playouts: number): number {
    return this.playouts > 0 ? (playouts * this.spent) / this.playouts : 0;
  }

  /** Counts work that went before the playouts, but always leaves them half. */
  setAside(work: number): void {
    this.work += Math.min(work, this.limits.work / 2);
  }

  /** About how many playouts there is room for, if each takes this much work. */
  playoutsOf(work: number): number {
    const { limits } = this;
    return Math.min(
      limits.playouts,
      Math.min(limits.work - this.work, limits.ms * WORK_IN_A_MS) / work,
    );
  }

  /** Allows as many playouts again, but no more time. */
  renew(): void {
    this.playouts = 0;
    this.work = 0;
    this.spent = this.timeSpent();
  }

  private timeSpent(): number {
    const { ms } = this.limits;
    if (!Number.isFinite(ms)) return 0;
    return ms > 0 ? (performance.now() - this.start) / ms : 1;
  }
}
