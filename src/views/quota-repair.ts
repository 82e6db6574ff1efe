// Meeting quotas by swaps. Where many overlap, this finds a deal far sooner than a full search does,
// but it can never show that there is none.
import type { Random } from '../base/random';
import type { Flags, Quota } from './quota';

/** A quota, with how a deal stands against it. */
interface Tally {
  readonly quota: Quota;
  /** How many more cards it needs. Below 0, it has some to spare. */
  lacking: number;
  /** It rises while the quota stays short, which leads the swaps out of a dead end. */
  weight: number;
}

export class QuotaRepair {
  /** By gap, the card that fills it. */
  private readonly deal: number[];
  private readonly allowed: readonly Flags[];
  private readonly tallies: readonly Tally[];
  private readonly talliesAt: readonly (readonly Tally[])[];

  /** Each gap allows its card in `deal`, and goes on doing so. */
  constructor(quotas: readonly Quota[], allowed: readonly Flags[], deal: readonly number[]) {
    this.deal = [...deal];
    this.allowed = allowed;
    this.tallies = quotas.map((quota) => {
      const held = quota.gaps.filter((gap) => quota.cards[deal[gap]]).length;
      return { quota, lacking: quota.needed - held, weight: 1 };
    });
    this.talliesAt = deal.map((_, gap) =>
      this.tallies.filter(({ quota }) => quota.gaps.includes(gap)),
    );
  }

  /** Goes on for about that many trial swaps, and gives the deal if it then meets every quota. */
  goOn(trials: number, random: Random): number[] | undefined {
    for (let left = trials; ; left -= this.deal.length) {
      const short = this.tallies.filter(({ lacking }) => lacking > 0);
      if (short.length === 0) return this.deal;
      if (left <= 0) return undefined;
      const tally = random.pick(short);
      if (!this.improve(tally.quota, random)) tally.weight++;
    }
  }

  /** Swaps a card that is of no use to the quota for one that is, unless all such swaps do harm. */
  private improve({ gaps, cards }: Quota, random: Random): boolean {
    const { deal, allowed } = this;
    const useless = gaps.filter((gap) => !cards[deal[gap]]);
    if (useless.length === 0) return false;
    const taker = random.pick(useless);
    let best: number | undefined;
    let mostGain = 0;
    for (let giver = 0; giver < deal.length; giver++) {
      const fits = allowed[taker][deal[giver]] && allowed[giver][deal[taker]];
      if (!fits || !cards[deal[giver]] || gaps.includes(giver)) continue;
      const gain = this.swap(taker, giver);
      this.swap(taker, giver);
      if (gain <= mostGain) continue;
      best = giver;
      mostGain = gain;
    }
    if (best !== undefined) this.swap(taker, best);
    return best !== undefined;
  }

  /** Gives how much nearer the swap has brought the quotas, by their weights. */
  private swap(a: number, b: number): number {
    const first = this.deal[a];
    return this.put(a, this.deal[b]) + this.put(b, first);
  }

  private put(gap: number, card: number): number {
    const before = this.deal[gap];
    this.deal[gap] = card;
    let gain = 0;
    for (const tally of this.talliesAt[gap]) {
      const { quota, lacking, weight } = tally;
      tally.lacking += Number(quota.cards[before]) - Number(quota.cards[card]);
      gain += weight * (Math.max(0, lacking) - Math.max(0, tally.lacking));
    }
    return gain;
  }
}
