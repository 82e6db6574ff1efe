// Rearranging a deal until each pile has as many cards of some sets as the viewer was told.
// Sets may overlap, as hearts and sevens do, so a matching alone cannot do it.
import type { Random } from '../base/random';
import type { Flags, Quota } from './quota';
import { QuotaRepair } from './quota-repair';

/** By gap, the card that fills it. */
type Deal = number[];

/** A search that starts badly can take very long, so it starts again, with more steps each time. */
const FIRST_STEPS = 64;
const MOST_STEPS = 16_384;
const STEP_GROWTH = 1.25;
/** A step of the search takes about as long as this many trial swaps. */
const TRIALS_PER_STEP = 64;
const SWAPS_PER_GAP = 4;

function sizeOf(flags: Flags): number {
  return flags.reduce((size, flag) => size + Number(flag), 0);
}

function surplus({ gaps, cards, needed }: Quota, deal: Deal): number {
  let held = 0;
  for (const gap of gaps) if (cards[deal[gap]]) held++;
  return held - needed;
}

/** Gives a gap a card that it allows, by the shortest chain of gaps that pass theirs on. */
function refill(start: number, allowed: readonly Flags[], deal: Deal, random: Random): boolean {
  const spare = deal[start];
  const takerFrom = new Map([[start, start]]);
  const others = random.shuffle([...deal.keys()]);
  // The map grows as it is read, and so serves as the queue.
  for (const taker of takerFrom.keys()) {
    for (const giver of others) {
      if (takerFrom.has(giver) || !allowed[taker][deal[giver]]) continue;
      takerFrom.set(giver, taker);
      if (!allowed[giver][spare]) continue;
      let card = spare;
      for (let gap = giver; gap !== start; gap = takerFrom.get(gap) as number) {
        [deal[gap], card] = [card, deal[gap]];
      }
      deal[start] = card;
      return true;
    }
  }
  return false;
}

export class Quotas {
  /** The smallest set first, as its cards may serve larger ones too. */
  private readonly quotas: readonly Quota[];
  private readonly quotasAt: readonly (readonly Quota[])[];
  /** By gap, the cards that may fill it. Gaps that are alike share one list. */
  private readonly allowed: readonly Flags[];
  private steps = 0;

  constructor(quotas: readonly Quota[], allowed: readonly Flags[]) {
    this.quotas = [...quotas].sort((a, b) => sizeOf(a.cards) - sizeOf(b.cards));
    this.quotasAt = allowed.map((_, gap) => quotas.filter(({ gaps }) => gaps.includes(gap)));
    this.allowed = allowed;
  }

  /** From a deal in which each gap allows its card, one that meets the quotas too, if it finds one. */
  meet(deal: Deal, random: Random): Deal | undefined {
    let repair: QuotaRepair | undefined;
    for (let steps = FIRST_STEPS; steps < MOST_STEPS; steps *= STEP_GROWTH) {
      this.steps = steps + deal.length;
      const found = this.search(this.allowed, deal, random);
      if (found) return this.stir(found, random);
      // With steps to spare, it has tried everything.
      if (this.steps > 0) break;
      repair ??= new QuotaRepair(this.quotas, this.allowed, deal);
      const repaired = repair.goOn(TRIALS_PER_STEP * steps, random);
      if (repaired) return this.stir(repaired, random);
    }
    return undefined;
  }

  /** Reserves one more gap for a quota that is short, and so on, going back if that leads nowhere. */
  private search(allowed: readonly Flags[], deal: Deal, random: Random): Deal | undefined {
    const short = this.quotas.find((quota) => surplus(quota, deal) < 0);
    if (!short) return deal;
    for (const { gap, cards } of gapsToReserve(short, allowed, deal, random)) {
      if (--this.steps <= 0) return undefined;
      const reserved = [...allowed];
      reserved[gap] = cards;
      const next = [...deal];
      const filled = cards[next[gap]] || refill(gap, reserved, next, random);
      const found = filled && this.search(reserved, next, random);
      if (found) return found;
    }
    return undefined;
  }

  /** The search favours deals that only just meet a quota. Random swaps even that out. */
  private stir(deal: Deal, random: Random): Deal {
    const { allowed, quotasAt } = this;
    const isMet = (quota: Quota): boolean => surplus(quota, deal) >= 0;
    for (let swaps = SWAPS_PER_GAP * deal.length; swaps > 0; swaps--) {
      const a = random.below(deal.length);
      const b = random.below(deal.length);
      const first = deal[a];
      const second = deal[b];
      if (!allowed[a][second] || !allowed[b][first]) continue;
      deal[a] = second;
      deal[b] = first;
      if (quotasAt[a].every(isMet) && quotasAt[b].every(isMet)) continue;
      deal[a] = first;
      deal[b] = second;
    }
    return deal;
  }
}

/**
 * One gap of each kind that could be reserved for the quota. Those that would keep the most of
 * their possible cards tend to come first.
 */
function gapsToReserve(
  quota: Quota,
  allowed: readonly Flags[],
  deal: Deal,
  random: Random,
): { gap: number; cards: Flags }[] {
  const serves = (gap: number): number => Number(quota.cards[deal[gap]]);
  const kinds: Flags[] = [];
  const choices: { gap: number; cards: Flags; merit: number }[] = [];
  for (const gap of random.shuffle([...quota.gaps]).sort((a, b) => serves(a) - serves(b))) {
    const own = allowed[gap];
    if (kinds.some((kind) => kind === own || kind.every((flag, at) => flag === own[at]))) continue;
    kinds.push(own);
    const cards = own.map((flag, card) => flag && quota.cards[card]);
    const kept = sizeOf(cards) / sizeOf(own);
    if (kept > 0 && kept < 1) choices.push({ gap, cards, merit: kept * (8 + random.below(16)) });
  }
  return choices.sort((a, b) => b.merit - a.merit);
}
